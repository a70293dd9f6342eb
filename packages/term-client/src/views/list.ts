import type { ListScreen } from "@wellduel/client-core";
import type { Menu } from "../input/menu.ts";
import type { CellBuffer } from "../output/cell-buffer.ts";
import type { Style } from "../output/colours.ts";
import { COLUMNS, drawButtons, drawControl, FOCUSED, MUTED } from "./parts.ts";

const LEFT = 2;
const WIDTH = COLUMNS - 2 * LEFT;
const HEAD_ROW = 6;
const CELLS = [
  { x: 1, width: 10, align: "left" },
  { x: 13, width: 36, align: "left" },
  { x: 50, width: 12, align: "right" },
  { x: 63, width: 12, align: "right" },
] as const;

function drawRow(out: CellBuffer, y: number, cells: readonly string[], style: Style): void {
  out.put(LEFT, y, " ".repeat(WIDTH), style);
  for (const [index, { x, width, align }] of CELLS.entries())
    out.putIn(LEFT + x, y, width, cells[index] ?? "", style, align);
}

export function drawList(out: CellBuffer, screen: ListScreen, menu: Menu): void {
  out.putIn(LEFT + 1, 0, WIDTH, screen.title, { fg: "accent", bold: true });
  for (const [row, line] of screen.lines.entries()) out.putIn(LEFT + 1, 1 + row, WIDTH, line);
  for (const [index, choice] of screen.choices.entries())
    drawControl(out, LEFT + 48 * index, 4, index === 0 ? 44 : 28, choice, menu);
  if (screen.rows.length === 0) out.putIn(LEFT, HEAD_ROW + 3, WIDTH, screen.empty, MUTED, "centre");
  else drawRow(out, HEAD_ROW, screen.head, MUTED);
  for (const [row, { cells, open }] of screen.rows.entries())
    drawRow(out, HEAD_ROW + 1 + row, cells, menu.isFocused(open) ? FOCUSED : {});
  if (screen.field) drawControl(out, (COLUMNS - 36) >> 1, 18, 36, screen.field, menu);
  drawButtons(out, 20, screen.actions, menu);
}
