import type { ListScreen } from "@wellduel/client-core";
import type { Menu } from "../input/menu.ts";
import type { CellBuffer } from "../output/cell-buffer.ts";
import type { Style } from "../output/colours.ts";
import { widthOf } from "../output/text-width.ts";
import { drawChart } from "./chart.ts";
import { COLUMNS, drawButtons, drawControl, FOCUSED, MUTED } from "./parts.ts";

const LEFT = 2;
const WIDTH = COLUMNS - 2 * LEFT;
const CHOICE_ROW = 4;
const HEAD_ROW = 6;
const NOTE_ROW = 18;
const HALF = WIDTH >> 1;
const TOTAL_LABEL_WIDTH = 15;
const CELLS = [
  { x: 1, width: 10, align: "left" },
  { x: 13, width: 36, align: "left" },
  { x: 50, width: 12, align: "right" },
  { x: 63, width: 12, align: "right" },
] as const;
/** The last holds a winner's name. */
const TOURNAMENT_CELLS = [
  { x: 1, width: 10, align: "left" },
  { x: 13, width: 30, align: "left" },
  { x: 44, width: 8, align: "right" },
  { x: 54, width: 21, align: "right" },
] as const;

function drawRow(out: CellBuffer, { id }: ListScreen, y: number, cells: readonly string[], style: Style): void {
  out.put(LEFT, y, " ".repeat(WIDTH), style);
  for (const [index, { x, width, align }] of (id === "tournaments" ? TOURNAMENT_CELLS : CELLS).entries())
    out.putIn(LEFT + x, y, width, cells[index] ?? "", style, align);
}

/** The totals in two columns, and the charts side by side in the rows that are left. */
function drawOverview(out: CellBuffer, { totals, charts, note }: NonNullable<ListScreen["overview"]>): void {
  for (const [index, { label, value, detail }] of totals.entries()) {
    const [x, y] = [LEFT + 1 + HALF * (index % 2), HEAD_ROW + (index >> 1)];
    out.putIn(x, y, TOTAL_LABEL_WIDTH - 1, label, MUTED);
    const end = out.put(x + TOTAL_LABEL_WIDTH, y, value, { bold: true });
    const aside = detail && ` (${detail})`;
    if (end + widthOf(aside) < x + HALF) out.put(end, y, aside, MUTED);
  }
  const y = HEAD_ROW + Math.ceil(totals.length / 2) + 1;
  const step = Math.floor(WIDTH / charts.length);
  for (const [index, chart] of charts.entries())
    drawChart(out, { x: LEFT + 1 + step * index, y, width: step - 2, height: NOTE_ROW - y }, chart);
  out.putIn(LEFT + 1, NOTE_ROW, WIDTH - 1, note, MUTED);
}

/** The page is on the right, and the others are one above the other. */
function drawChoices(out: CellBuffer, { choices }: ListScreen, menu: Menu): void {
  let y = CHOICE_ROW;
  for (const choice of choices) {
    if (choice.id === "page") drawControl(out, LEFT + 48, CHOICE_ROW, 28, choice, menu);
    else drawControl(out, LEFT, y++, 44, choice, menu);
  }
}

export function drawList(out: CellBuffer, screen: ListScreen, menu: Menu): void {
  out.putIn(LEFT + 1, 0, WIDTH, screen.title, { fg: "accent", bold: true });
  for (const [row, line] of [...screen.lines, screen.answer].entries()) out.putIn(LEFT + 1, 1 + row, WIDTH, line);
  drawChoices(out, screen, menu);
  if (screen.overview) drawOverview(out, screen.overview);
  if (screen.rows.length > 0) drawRow(out, screen, HEAD_ROW, screen.head, MUTED);
  else if (screen.empty) out.putIn(LEFT, HEAD_ROW + 3, WIDTH, screen.empty, MUTED, "centre");
  for (const [row, { cells, open }] of screen.rows.entries())
    drawRow(out, screen, HEAD_ROW + 1 + row, cells, menu.isFocused(open) ? FOCUSED : {});
  if (screen.field) drawControl(out, (COLUMNS - 36) >> 1, NOTE_ROW + 1, 36, screen.field, menu);
  drawButtons(out, NOTE_ROW + 3, screen.actions, menu);
}
