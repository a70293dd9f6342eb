import { itemAt } from "@wellduel/engine";
import { dialTo } from "../../common/dial.ts";
import { ENTRANTS, PlayedTournament } from "../../crash/tournament.ts";

/** A round robin of so many would take the whole run. */
const FORMATS = ["single", "double"] as const;
/** An address may make only so many profiles and tournaments. */
const ADDRESSES = 200;

/** A rated tournament with new profiles, from its first entry to its final. */
export async function playTournament(url: string, id: number): Promise<boolean> {
  const dialFor = (number: number) =>
    dialTo(url, { localAddress: `127.0.0.${2 + ((id * ENTRANTS + number) % ADDRESSES)}` });
  const tournament = new PlayedTournament(dialFor, id);
  try {
    await tournament.start(itemAt(FORMATS, id % FORMATS.length));
    await tournament.playOut();
    return tournament.view.phase === "over";
  } finally {
    tournament.stop();
  }
}
