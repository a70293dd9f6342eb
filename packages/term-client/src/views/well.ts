import { type Block, type Panel, VISIBLE_ROWS, WIDTH } from "@wellduel/client-core";
import type { CellBuffer } from "../output/cell-buffer.ts";
import type { Style } from "../output/colours.ts";
import { truncate, widthOf } from "../output/text-width.ts";
import { drawCell, fillCell } from "./cells.ts";
import { drawTeamMark, TARGET } from "./field-marks.ts";
import { FRAMES } from "./parts.ts";

const EMPTY: Style = { fg: 0x4a5270, bg: "well" };
export const BANNER: Style = { fg: "background", bg: "warning", highlight: true };

/**
 * A panel is hold, counts and waiting garbage; the well in its frame; and the preview. At a scale of 1 that is 40 by 23.
 * A short one leaves its first row empty, and has its name in the hidden row, behind the piece.
 */
export function measuresAt(scale: number, isShort = false) {
  const [side, well, preview] = [8 * scale + 2, 2 * scale * WIDTH, 8 * scale];
  // One hidden row fits above the visible ones, under the names.
  const floor = 1 + scale * (VISIBLE_ROWS + 1);
  return {
    scale,
    side,
    well,
    preview,
    nameRow: Number(isShort),
    floor,
    columns: side + well + 2 + preview,
    rows: floor + 1,
  };
}
export type Measures = ReturnType<typeof measuresAt>;

function drawName(out: CellBuffer, x: number, y: number, width: number, { name, own, team, role }: Panel): void {
  const marks = (role ? 1 : 0) + (team ? 2 : 0);
  const fitted = truncate(name, width - marks);
  let left = x + ((width - marks - widthOf(fitted)) >> 1);
  if (role) left = out.put(left, y, TARGET.mark, TARGET.style);
  if (team) left = drawTeamMark(out, left, y, team) + 1;
  out.put(left, y, fitted, role ? TARGET.style : { fg: own ? "accent" : "text", bold: true });
}

/** If it is too long, its first words go: they name the chain, which is also among the figures. */
function callOutText(lines: readonly string[], columns: number): string {
  const whole = lines.join(" ");
  return widthOf(whole) <= columns || lines.length < 2 ? whole : callOutText(lines.slice(1), columns);
}

/** With the name above it. */
export function drawWell(
  out: CellBuffer,
  left: number,
  panel: Panel,
  { scale, well, nameRow, floor }: Measures,
  nameIndent = 0,
): void {
  const { picture, skin, out: lost, banner, callOut, role } = panel;
  const { side, level, corners } = FRAMES[skin.doubleFrame ? "double" : "single"];
  const frame: Style = { fg: picture.danger && !lost ? "danger" : skin.frame };
  const x = left + 1;
  const cellWidth = well / WIDTH;
  const [blank, dotted] = [" ".repeat(well), ".".padStart(cellWidth).repeat(WIDTH)];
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
  if (role && widthOf(role) + 2 <= well) out.putIn(x, floor, well, ` ${role} `, TARGET.style, "centre");
  drawName(out, left + nameIndent, nameRow, well + 2 - nameIndent, panel);

  const brush = { cells: skin.cells, patterned: skin.patterned, scale, cellWidth, isFaded: lost };
  const each = (blocks: readonly Block[], draw: (column: number, row: number, block: Block) => void) => {
    for (const block of blocks)
      if (block.y <= VISIBLE_ROWS) draw(x + cellWidth * block.x, floor - scale * (block.y + 1), block);
  };
  each(picture.ghost, (column, row, { colour }) => fillCell(out, column, row, brush, "::", { fg: colour, bg: "well" }));
  each(panel.hint ?? [], (column, row, { colour }) =>
    fillCell(out, column, row, brush, "<>", { fg: colour, bg: "well", bold: true }),
  );
  for (const blocks of [picture.stack, picture.piece])
    each(blocks, (column, row, block) => drawCell(out, column, row, block, brush));
  if (banner) out.putIn(x, floor - 14 * scale, well, ` ${banner} `, BANNER, "centre");
  // On the floor's own line, where it hides no cell.
  if (callOut)
    out.putIn(
      left - 8,
      floor,
      well + 18,
      ` ${callOutText(callOut.lines, well + 16)} `,
      { fg: "warning", bold: true },
      "centre",
    );
}
