import { hasManySeats } from "@wellduel/engine";
import { figuresOf } from "@wellduel/engine/match";
import type { Playback } from "../state/playback.ts";
import { detailsOf } from "./details.ts";
import type { Dialog } from "./dialogs.ts";
import type { Parts } from "./parts.ts";
import { replayedPlayer } from "./replay-field.ts";

/** Those of the whole match, for the seats that are shown large. */
export function replayDetails(parts: Parts<"settings">, playback: Playback, large: readonly number[]): Dialog {
  const { match, resultFrames } = playback;
  const boards = large.flatMap((seat) => match.boards[seat] ?? []);
  const players = boards.map(({ seat, pieces, lines, attack, end, frame }) => ({
    ...{ pieces, lines, attack },
    name: replayedPlayer(parts.text, playback, seat).name,
    frames: hasManySeats(match.rules.seats) ? (end?.frame ?? frame) : resultFrames,
    figures: figuresOf(match, seat, resultFrames),
  }));
  const details = detailsOf(parts, match.rules, players);
  return { id: "details", title: details.labels.show, lines: [], table: [], details, actions: [] };
}
