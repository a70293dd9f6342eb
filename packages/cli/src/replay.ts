import { createReadStream } from "node:fs";
import { Readable } from "node:stream";
import {
  english,
  fetchBytes,
  modeText,
  parseAddress,
  stopwatchText,
  verdict,
  withPassword,
} from "@wellduel/client-core";
import { Playback, playersOf } from "@wellduel/client-core/playback";
import { hasManySeats, isRace } from "@wellduel/engine";
import { printable, Refusal, readBounded, systemClock } from "@wellduel/protocol";
import { type ReplayFile, readReplay, verifyReplay } from "@wellduel/protocol/replay";
import { givenPassword } from "./arguments.ts";
import { requestsTo } from "./dial.ts";
import { codeOf, messageOf, UserError } from "./user-error.ts";

const FILE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "you may not read it",
};

async function bytesOf(source: string): Promise<Uint8Array> {
  const address = /^\s*(https?|wss?):\/\//i.test(source) ? parseAddress(source) : null;
  if (address && !address.match)
    throw new UserError("That is not a replay's link. One looks like http://host:7420/m/ID.");
  try {
    if (address)
      return await fetchBytes(withPassword({ request: requestsTo(address.serverUrl) }, givenPassword), {
        path: `matches/${address.match}/replay`,
      });
    return await readBounded(Readable.toWeb(createReadStream(source)));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const why = address
      ? "no Wellduel server answered there"
      : (FILE_PROBLEMS[codeOf(error) ?? ""] ?? messageOf(error));
    throw new UserError(`Cannot read ${printable(source)}: ${why}.`);
  }
}

/** The best first. Names come last, so that a wide character moves no column. */
function standingsLines({ players }: ReplayFile, { standings }: Playback["match"]): string[] {
  const rows = standings.playing
    .map((board, index) => ({ board, player: players[index] }))
    .sort((a, b) => (a.board.standing.place ?? 0) - (b.board.standing.place ?? 0))
    .map(({ player, board: { seat, standing, lines, end, frame } }) => {
      const team = english.teams.names[player?.team ?? -1];
      const { name = "", bot } = player ?? {};
      const who = printable(bot ? english.bots.marked(name) : name) + (team ? ` (${english.teams.full(team)})` : "");
      return [standing.place, seat, standing.knockouts, lines, stopwatchText(end?.frame ?? frame), who];
    });
  const widths = [5, 4, 3, 5, 9];
  return [["Place", "Seat", "KOs", "Lines", "Time", "Player"], ...rows].map((cells) =>
    cells.map((cell, column) => String(cell).padStart(widths[column] ?? 0)).join("  "),
  );
}

async function verify(bytes: Uint8Array): Promise<void> {
  const file = await readReplay(bytes);
  const match = verifyReplay(file);
  const { result, standings } = match;
  const [title, reason] = result ? verdict(english, { ...result, players: playersOf(file, match) }) : [];
  console.log(printable(`${title}. ${reason}`.trimEnd()));
  const isMany = hasManySeats(match.rules.seats);
  if (isMany) console.log(standingsLines(file, match).join("\n"));
  const { seats, goal } = match.rules;
  if (seats === 1 && isRace(goal))
    console.log(modeText(english, { mode: file.rules.mode, goal: goal.garbage ?? goal.lines ?? undefined }));
  // A duel is over at its first end, however far the other board has got.
  const frames = (isMany ? Math.max : Math.min)(...standings.playing.map(({ end, frame }) => end?.frame ?? frame));
  console.log(
    `Verified: ${file.rules.name}${"custom" in file.rules ? " (custom)" : ""}, ${stopwatchText(frames)}, winner ${result?.winner ?? "none"}, reason ${result?.reason}, hash ${file.hash}`,
  );
}

export interface ReplayFlags {
  readonly verify?: boolean;
  readonly review?: boolean;
  readonly seat?: string;
  readonly json?: boolean;
}

export async function runReplay(source: string, flags: ReplayFlags): Promise<void> {
  if (!flags.review && (flags.json || flags.seat !== undefined))
    throw new UserError("--json and --seat are for a review. Add --review.");
  if (flags.review && flags.verify) throw new UserError("A review verifies the replay too. Leave out --verify.");
  try {
    const bytes = await bytesOf(source);
    if (flags.review) return await (await import("./replay-review.ts")).printReview(bytes, flags);
    if (flags.verify) return await verify(bytes);
    const playback = await Playback.open(bytes, systemClock);
    (await import("./terminal/play.ts")).watchReplay(playback);
  } catch (error) {
    throw error instanceof Refusal ? new UserError(error.message) : error;
  }
}
