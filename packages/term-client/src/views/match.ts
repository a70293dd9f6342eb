import { type Panel, type Text, WIDTH } from "@wellduel/client-core";
import type { CellBuffer } from "../output/cell-buffer.ts";
import { drawFigure } from "./cells.ts";
import { MUTED } from "./parts.ts";
import { drawStats } from "./stats.ts";
import { drawWell, type Measures } from "./well.ts";

/** The waiting rows are drawn one column to a cell. */
const GARBAGE_ROWS = 7;

/** The rows that rise next, in the order that they will stand, so that their holes show. */
function drawIncoming(
  out: CellBuffer,
  x: number,
  floor: number,
  rows: Panel["picture"]["incoming"],
  freeRows: number,
): void {
  if (freeRows < 1) return;
  const shown = rows.slice(0, Math.min(GARBAGE_ROWS, freeRows - 1));
  const top = floor - shown.length;
  if (rows.length > shown.length)
    out.putIn(x, top - 1, WIDTH - 1, `+${rows.length - shown.length}`, { fg: "danger" }, "right");
  for (const [row, cells] of shown.entries())
    out.put(x, top + row, cells.map((filled) => (filled ? "#" : " ")).join(""), { fg: "danger" });
}

export function drawPanel(out: CellBuffer, x: number, panel: Panel, { match }: Text, measures: Measures): void {
  const { scale, side, preview, nameRow, floor, columns } = measures;
  const { hold, next, incoming } = panel.picture;
  const brush = { cells: panel.skin.cells, patterned: panel.skin.patterned, scale };
  const previewX = x + columns - preview;
  const top = 1 + scale;
  if (panel.wins) out.putIn(x + 1, nameRow, side - 2, match.wins(panel.wins), { fg: "warning" }, "right");
  out.putIn(previewX, nameRow, preview, panel.ping ?? "", MUTED, "right");
  drawWell(out, x + side, panel, measures);

  if (hold) out.putIn(x, top, side - 1, match.hold, MUTED, "right");
  if (hold?.figure)
    drawFigure(out, x + side - 1 - 2 * scale * hold.figure.width, top + 1, hold.figure, {
      ...brush,
      isFaded: hold.used,
    });
  const statsArea = { x, y: top + (hold ? 1 + 3 * scale : 0), width: side - 1 };
  const statsEnd = drawStats(out, statsArea, panel.stats, Math.min(1, scale - 1));
  drawIncoming(out, x + side - WIDTH, floor, incoming, floor - statsEnd);

  out.putIn(previewX, top, preview, match.next, MUTED, "centre");
  for (const [index, figure] of next.entries())
    drawFigure(out, previewX + preview / 2 - scale * figure.width, top + 1 + 3 * scale * index, figure, brush);
}
