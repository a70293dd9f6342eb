import { type Block, type Panel, type Text, VISIBLE_ROWS, WIDTH } from "@wellduel/client-core";
import type { CellBuffer } from "../output/cell-buffer.ts";
import type { Style } from "../output/colours.ts";
import { drawCell, drawFigure, fillCell } from "./cells.ts";
import { FRAMES, MUTED } from "./parts.ts";

/** The waiting rows are drawn one column to a cell. */
const GARBAGE_ROWS = 7;
const EMPTY: Style = { fg: 0x4a5270, bg: "well" };
const BANNER: Style = { fg: "background", bg: "warning", highlight: true };

/** A panel is hold, counts and waiting garbage; the well in its frame; and the preview. At a scale of 1 that is 40 by 23. */
export function measuresAt(scale: number) {
  const [side, well, preview] = [8 * scale + 2, 2 * scale * WIDTH, 8 * scale];
  // One hidden row fits above the visible ones, under the names.
  const floor = 1 + scale * (VISIBLE_ROWS + 1);
  return { scale, side, well, preview, floor, columns: side + well + 2 + preview, rows: floor + 1 };
}
type Measures = ReturnType<typeof measuresAt>;

function drawWell(out: CellBuffer, left: number, panel: Panel, { scale, well, floor }: Measures): void {
  const { picture, skin, out: lost, banner, callOut } = panel;
  const { side, level, corners } = FRAMES[skin.doubleFrame ? "double" : "single"];
  const frame: Style = { fg: picture.danger && !lost ? "danger" : skin.frame };
  const x = left + 1;
  const [blank, dotted] = [" ".repeat(well), ".".padStart(2 * scale).repeat(WIDTH)];
  for (let line = 0; line < scale * (VISIBLE_ROWS + 1); line++) {
    const y = floor - 1 - line;
    const isVisible = line < scale * VISIBLE_ROWS;
    out.put(x, y, skin.grid && isVisible && line % scale === 0 ? dotted : blank, EMPTY);
    if (!isVisible) continue;
    // The left wall is the meter: one marked cell for each waiting row.
    if (line < scale * picture.incoming.length) out.put(left, y, "!", { ...BANNER, bg: "danger" });
    else out.put(left, y, side, frame);
    out.put(x + well, y, side, frame);
  }
  out.put(left, floor, corners[2] + level.repeat(well) + corners[3], frame);

  const brush = { cells: skin.cells, patterned: skin.patterned, scale, isFaded: lost };
  const each = (blocks: readonly Block[], draw: (column: number, row: number, block: Block) => void) => {
    for (const block of blocks)
      if (block.y <= VISIBLE_ROWS) draw(x + 2 * scale * block.x, floor - scale * (block.y + 1), block);
  };
  each(picture.ghost, (column, row, { colour }) => fillCell(out, column, row, scale, "::", { fg: colour, bg: "well" }));
  for (const blocks of [picture.stack, picture.piece])
    each(blocks, (column, row, block) => drawCell(out, column, row, block, brush));
  if (banner) out.putIn(x, floor - 14 * scale, well, ` ${banner} `, BANNER, "centre");
  // On the floor's own line, where it hides no cell.
  if (callOut)
    out.putIn(left - 8, floor, well + 18, ` ${callOut.lines.join(" ")} `, { fg: "warning", bold: true }, "centre");
}

/** The rows that rise next, in the order that they will stand, so that their holes show. */
function drawIncoming(out: CellBuffer, x: number, floor: number, rows: Panel["picture"]["incoming"]): void {
  const shown = rows.slice(0, GARBAGE_ROWS);
  const top = floor - shown.length;
  if (rows.length > shown.length)
    out.putIn(x, top - 1, WIDTH - 1, `+${rows.length - shown.length}`, { fg: "danger" }, "right");
  for (const [row, cells] of shown.entries())
    out.put(x, top + row, cells.map((filled) => (filled ? "#" : " ")).join(""), { fg: "danger" });
}

export function drawPanel(out: CellBuffer, x: number, panel: Panel, { match }: Text, measures: Measures): void {
  const { scale, side, well, preview, floor, columns } = measures;
  const { hold, next, incoming } = panel.picture;
  const brush = { cells: panel.skin.cells, patterned: panel.skin.patterned, scale };
  const previewX = x + columns - preview;
  const top = 1 + scale;
  out.putIn(x + side, 0, well + 2, panel.name, { fg: panel.own ? "accent" : "text", bold: true }, "centre");
  if (panel.wins) out.putIn(x + 1, 0, side - 2, match.wins(panel.wins), { fg: "warning" }, "right");
  out.putIn(previewX, 0, preview, panel.ping ?? "", MUTED, "right");
  drawWell(out, x + side, panel, measures);

  if (hold) out.putIn(x, top, side - 1, match.hold, MUTED, "right");
  if (hold?.figure)
    drawFigure(out, x + side - 1 - 2 * scale * hold.figure.width, top + 1, hold.figure, {
      ...brush,
      isFaded: hold.used,
    });
  for (const [index, { label, value }] of panel.stats.entries()) {
    const y = top + (hold ? 1 + 3 * scale : 0) + (1 + scale) * index;
    out.putIn(x, y, side - 1, label, MUTED, "right");
    out.putIn(x, y + 1, side - 1, value, { bold: true }, "right");
  }
  drawIncoming(out, x + side - WIDTH, floor, incoming);

  out.putIn(previewX, top, preview, match.next, MUTED, "centre");
  for (const [index, figure] of next.entries())
    drawFigure(out, previewX + preview / 2 - scale * figure.width, top + 1 + 3 * scale * index, figure, brush);
}

/** From the buffer's origin. */
export function drawMatch(
  out: CellBuffer,
  panels: readonly Panel[],
  clock: string,
  text: Text,
  measures: Measures,
): void {
  const { columns, preview, floor } = measures;
  for (const [index, panel] of panels.entries()) drawPanel(out, columns * index, panel, text, measures);
  out.putIn(columns - preview, floor - 2, preview, text.match.time, MUTED, "centre");
  out.putIn(columns - preview, floor - 1, preview, clock, { bold: true }, "centre");
}
