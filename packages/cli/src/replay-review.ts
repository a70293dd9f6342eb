import { type Finding, type Play, type ReviewProgress, review } from "@wellduel/analysis";
import { stopwatchText } from "@wellduel/client-core";
import { reasonText } from "@wellduel/client-core/analysis-texts";
import { viewOf, WIDTH } from "@wellduel/engine";
import { printable } from "@wellduel/protocol";
import { type ReplayFile, readReplay, verifyInSteps } from "@wellduel/protocol/replay";
import { UserError } from "./user-error.ts";

/** A duel is reviewed for both players. With more, that would take minutes, so one is chosen. */
const MOST_PLAYERS_AT_ONCE = 2;
const BOARD_COLUMNS = 2 * WIDTH + 6;

interface Player {
  readonly seat: number;
  readonly name: string;
}

type Review = Player & ReviewProgress;

function playersFor({ players }: ReplayFile, wanted: string | undefined): Player[] {
  const all = players.map(({ name, seat }, index) => ({ seat: seat ?? index, name }));
  if (wanted === undefined && all.length <= MOST_PLAYERS_AT_ONCE) return all;
  const chosen = all.find(({ seat }) => String(seat) === wanted) ?? all.find(({ name }) => name === wanted);
  if (chosen) return [chosen];
  const problem = wanted === undefined ? `This match has ${all.length} players` : `It has no player "${wanted}"`;
  const choices = all.map(({ seat, name }) => `${seat} (${name})`).join(", ");
  throw new UserError(printable(`${problem}. Give --seat one of: ${choices}.`));
}

function reviewOf(file: ReplayFile, player: Player): Review {
  const { stderr } = process;
  let shown = "";
  for (const progress of review(verifyInSteps(file), player.seat)) {
    const line = progress.isFinished ? "" : `Reviewing seat ${player.seat}: ${Math.floor(100 * progress.done)}%`;
    if (stderr.isTTY && line !== shown) stderr.write(`\r\x1b[K${line}`);
    shown = line;
    if (progress.isFinished) return { ...player, ...progress };
  }
  throw new Error("A review ended before it was finished");
}

/** Top first. The piece is drawn with its letter. */
function boardLines({ rows, cells, kind }: Play, height: number): string[] {
  const cell = (x: number, y: number) => {
    if (cells.some((each) => each[0] === x && each[1] === y)) return kind + kind;
    return (rows[y]?.[x] ?? ".") === "." ? " ." : "[]";
  };
  const row = (y: number) => `|${Array.from({ length: WIDTH }, (_, x) => cell(x, y)).join("")}|`;
  return [...Array.from({ length: height }, (_, index) => row(height - 1 - index)), `+${"--".repeat(WIDTH)}+`];
}

const moveText = ({ hold, kind }: Play) => (hold ? `hold, ${kind}` : kind);

function findingLines({ piece, frame, board, played, better: [better, ...rest], cost, reason }: Finding, rank: number) {
  const { next, hold, incoming } = viewOf(board);
  const height = Math.max(played.rows.length, ...[...played.cells, ...better.cells].map(([, y]) => y + 1));
  const left = [`Played: ${moveText(played)}`, ...boardLines(played, height)];
  const right = [`Better: ${moveText(better)}`, ...boardLines(better, height)];
  const seen = [
    `Piece ${board.motion.piece?.kind}`,
    hold && `hold ${hold}`,
    next && `next ${next}`,
    incoming.length > 0 && `waiting garbage ${incoming.length}`,
  ];
  return [
    "",
    `${rank}. ${reasonText("en", reason)}`,
    `   Placement ${piece}, at ${stopwatchText(frame)}. Cost ${cost.toFixed(1)} rows.`,
    `   ${seen.filter(Boolean).join(", ")}`,
    ...left.map((line, index) => `   ${line.padEnd(BOARD_COLUMNS)}${right[index]}`),
    ...(rest.length > 0 ? [`   ${" ".repeat(BOARD_COLUMNS)}Then: ${rest.map(({ kind }) => kind).join(" ")}`] : []),
  ];
}

function reviewLines({ seat, name, placements, judged, mistakes, findings }: Review): string[] {
  const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
  const of = judged < placements ? `${judged} of ${placements} placements` : counted(placements, "placement");
  return [
    printable(`${name} (seat ${seat}): ${counted(mistakes, "mistake")} in ${of}.`),
    ...findings.flatMap((finding, index) => findingLines(finding, index + 1)),
  ];
}

/** docs/review.md describes it. */
function dataOf({ seat, name, placements, judged, mistakes, findings }: Review) {
  const listed = findings.map(({ board, ...finding }) => {
    const { piece, next, hold, incoming } = viewOf(board);
    return { ...finding, text: reasonText("en", finding.reason), seen: { piece: piece?.kind, next, hold, incoming } };
  });
  return { seat, name, placements, judged, mistakes, findings: listed };
}

export async function printReview(bytes: Uint8Array, flags: { readonly seat?: string; readonly json?: boolean }) {
  const file = await readReplay(bytes);
  const reviews = playersFor(file, flags.seat).map((player) => reviewOf(file, player));
  if (flags.json) console.log(JSON.stringify({ match: file.match, players: reviews.map(dataOf) }));
  else console.log(reviews.map((each) => reviewLines(each).join("\n")).join("\n\n"));
}
