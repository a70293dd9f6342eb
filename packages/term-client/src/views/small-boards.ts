import { type BoardField, type SmallPanel, VISIBLE_ROWS, WIDTH } from "@wellduel/client-core";
import type { CellBuffer } from "../output/cell-buffer.ts";
import type { Colour } from "../output/colours.ts";
import { FADED } from "./cells.ts";
import { ATTACKER, byImportance, drawTeamMark, nameStyle, TARGET } from "./field-marks.ts";
import { FRAMES } from "./parts.ts";
import { BANNER } from "./well.ts";

const LINES = VISIBLE_ROWS / 2;
/** With its name, its walls and its floor. */
export const SMALL_BOARD = { columns: WIDTH + 2, rows: LINES + 2 };

export interface Position {
  readonly x: number;
  readonly y: number;
}

/** Two cells in one character. Null is an empty cell. */
function drawPair(out: CellBuffer, x: number, y: number, upper: number | null, lower: number | null): void {
  const { depth, glyphSet } = out.scheme;
  if (upper === null && lower !== null) out.put(x, y, "▄", { fg: lower, bg: "well" });
  else if (upper === null) return;
  else if (lower === null) out.put(x, y, "▀", { fg: upper, bg: "well" });
  else if (depth === 1 || glyphSet !== "unicode") out.put(x, y, "█", { fg: upper, bg: "well" });
  else out.put(x, y, upper === lower ? " " : "▀", { fg: upper, bg: lower });
}

function drawSmallBoard(out: CellBuffer, { x: left, y: top }: Position, board: SmallPanel, field: BoardField): void {
  const { rows, waiting, isOut, isTarget, targetsYou, danger, label, team } = board;
  const { side, level, corners } = FRAMES.single;
  const frame: Colour = isTarget ? "warning" : danger ? "danger" : isOut ? "faint" : (team?.colour ?? "faint");
  const colourAt = (x: number, y: number) => {
    const letter = rows[y]?.[x] ?? ".";
    return letter === "." ? null : isOut ? FADED : field.colourOf(letter);
  };
  const floor = top + LINES + 1;
  for (let line = 0; line < LINES; line++) {
    const y = floor - 1 - line;
    if (2 * line < waiting) out.put(left, y, "!", { ...BANNER, bg: "danger" });
    else out.put(left, y, side, { fg: frame });
    out.put(left + 1, y, " ".repeat(WIDTH), { bg: "well" });
    out.put(left + WIDTH + 1, y, side, { fg: frame });
    for (let x = 0; x < WIDTH && 2 * line < rows.length; x++)
      drawPair(out, left + 1 + x, y, colourAt(x, 2 * line + 1), colourAt(x, 2 * line));
  }
  out.put(left, floor, corners[2] + level.repeat(WIDTH) + corners[3], { fg: frame });
  if (label) out.putIn(left + 1, floor, WIDTH, label, { bold: true }, "centre");

  let x = drawTeamMark(out, left, top, team);
  if (targetsYou) x = out.put(x, top, ATTACKER.mark, ATTACKER.style);
  if (isTarget) x = out.put(x, top, TARGET.mark, TARGET.style);
  x = Math.max(x, left + 1);
  out.putIn(x, top, left + WIDTH + 1 - x, board.name, nameStyle(board));
}

/**
 * Which board is at each position. If not all fit, they are those that matter most, without the large ones. A board takes the
 * same position whenever that is free, so that one coming or going does not move the rest.
 */
function arranged(boards: readonly SmallPanel[], count: number): (SmallPanel | undefined)[] {
  const others = boards.filter(({ own }) => !own);
  if (others.length <= count) return others;
  const chosen = others
    .filter(({ isLarge }) => !isLarge)
    .sort((a, b) => byImportance(a, b) || a.seat - b.seat)
    .slice(0, count)
    .sort((a, b) => a.seat - b.seat);
  const atHome = Array.from({ length: count }, (_, index) => chosen.find(({ seat }) => seat % count === index));
  const rest = chosen.filter((board) => !atHome.includes(board));
  return atHome.map((board) => board ?? rest.pop());
}

export function drawSmallBoards(out: CellBuffer, positions: readonly Position[], field: BoardField): void {
  const boards = arranged(field.boards, positions.length);
  for (const [index, position] of positions.entries())
    if (boards[index]) drawSmallBoard(out, position, boards[index], field);
}
