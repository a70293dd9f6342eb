import { type BoardField, type SmallPanel, type Text, VISIBLE_ROWS } from "@wellduel/client-core";
import type { CellBuffer } from "../output/cell-buffer.ts";
import type { Style } from "../output/colours.ts";
import { widthOf, wrap } from "../output/text-width.ts";
import { ATTACKER, byImportance, drawTeamMark, nameStyle, TARGET } from "./field-marks.ts";
import { MUTED } from "./parts.ts";

const BAR = { cells: 5, leastListWidth: 22 };
/** The news may take this share of the height, and more if the list leaves it free. */
const NEWS_SHARE = 1 / 5;

const heightOf = ({ rows, waiting }: SmallPanel) => rows.length + waiting;

/** The stack, and after it the garbage that waits. */
function drawBar(out: CellBuffer, x: number, y: number, board: SmallPanel): void {
  const cellsFor = (rows: number) => Math.min(BAR.cells, Math.ceil((rows * BAR.cells) / VISIBLE_ROWS));
  const stack = cellsFor(board.rows.length);
  out.put(x, y, ".".repeat(BAR.cells), { fg: "faint" });
  out.put(x, y, "+".repeat(cellsFor(heightOf(board))), { fg: "danger" });
  out.put(x, y, "━".repeat(stack), { fg: board.danger ? "danger" : "good" });
}

function drawRow(out: CellBuffer, y: number, width: number, board: SmallPanel): void {
  const { label, team, name, rows, danger, isOut } = board;
  if (board.targetsYou) out.put(0, y, ATTACKER.mark, ATTACKER.style);
  if (board.isTarget) out.put(1, y, TARGET.mark, TARGET.style);
  const x = team ? drawTeamMark(out, 2, y, team) + 1 : 2;
  const hasBar = label === null && width >= BAR.leastListWidth;
  const figure = label ?? String(rows.length).padStart(2);
  const right = width - widthOf(figure) - (hasBar ? BAR.cells + 1 : 0);
  out.putIn(x, y, right - x - 1, name, { ...nameStyle(board), highlight: board.own });
  if (hasBar) drawBar(out, right, y, board);
  out.putIn(0, y, width, figure, danger ? { fg: "danger" } : isOut ? MUTED : {}, "right");
}

/** Returns the first free row. It does not move as attackers come and go. */
function drawHead(out: CellBuffer, width: number, field: BoardField, text: Text): number {
  const { left, teams, strategy, attackers, status, boards } = field;
  let y = 0;
  const line = (words: string, style: Style) => out.putIn(0, y++, width, words, style);
  const knockouts = boards.find(({ own }) => own)?.knockouts;
  const score = knockouts ? `${text.field.knockouts} ${knockouts}` : "";
  if (widthOf(`${left} ${score}`) <= width) out.putIn(0, y, width, score, { fg: "good" }, "right");
  line(left, { bold: true });
  let x = 0;
  for (const team of teams) x = out.put(drawTeamMark(out, x, y, team), y, ` ${team.left} `);
  if (teams.length > 0) y++;
  if (strategy) {
    const valueX = out.put(0, y, `${strategy.label} `, MUTED);
    out.putIn(valueX, y++, width - valueX, strategy.value, TARGET.style);
    line(attackers ? `${ATTACKER.mark} ${attackers}` : "", ATTACKER.style);
  }
  for (const words of status ? wrap(status, width) : []) line(words, { fg: "warning" });
  return y + 1;
}

/** Whole items only, the latest first. */
function newsLines({ news }: BoardField, width: number, rows: number): { words: string; style: Style }[] {
  const lines: { words: string; style: Style }[] = [];
  for (const [index, { words }] of news.entries()) {
    const parts = widthOf(words) <= width ? [words] : wrap(words, width - 1);
    if (index > 0 && lines.length + parts.length > rows) break;
    const style = index === 0 ? {} : MUTED;
    lines.push(...parts.map((part, row) => ({ words: row > 0 ? ` ${part}` : part, style })));
  }
  return lines.slice(0, rows);
}

/** The leaders of a race, or else the highest stacks. */
const interest = (board: SmallPanel) => board.lines ?? heightOf(board);

/** All of them in their own order, or if they do not fit, those that matter most. */
function listed(boards: readonly SmallPanel[], rows: number): readonly SmallPanel[] {
  if (boards.length <= rows) return boards;
  return boards.toSorted((a, b) => byImportance(a, b) || interest(b) - interest(a)).slice(0, Math.max(0, rows - 1));
}

/** A column from the origin: how the match stands, a line for each board, and the latest knockouts. */
export function drawFieldList(out: CellBuffer, width: number, height: number, field: BoardField, text: Text): void {
  const { boards } = field;
  const top = drawHead(out, width, field, text);
  const newsRows = Math.max(Math.floor(height * NEWS_SHARE), height - top - boards.length - 1);
  const listRows = height - top - newsRows - 1;
  const shown = listed(boards, listRows);
  for (const [row, board] of shown.entries()) drawRow(out, top + row, width, board);
  if (shown.length < boards.length) out.put(2, top + shown.length, `+${boards.length - shown.length}`, MUTED);
  for (const [row, { words, style }] of newsLines(field, width, newsRows).entries())
    out.put(0, height - newsRows + row, words, style);
}
