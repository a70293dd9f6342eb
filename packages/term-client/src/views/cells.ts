import type { Block, Figure, Skin } from "@wellduel/client-core";
import type { CellBuffer } from "../output/cell-buffer.ts";
import type { Style } from "../output/colours.ts";

interface Brush extends Pick<Skin, "cells" | "patterned"> {
  /** A cell is this many rows, and twice as many columns. */
  readonly scale: number;
  /** For a cell of some other number of columns. */
  readonly cellWidth?: number;
  readonly isFaded?: boolean;
}

export const FADED = 0x4a5270;
const MARKS: Readonly<Record<string, string>> = {
  I: "==",
  O: "()",
  T: "/\\",
  S: "//",
  Z: "\\\\",
  J: "oo",
  L: "++",
  G: "##",
};

/** Fills a cell from its top left with a pair of characters. */
export function fillCell(
  out: CellBuffer,
  x: number,
  y: number,
  { scale, cellWidth }: Brush,
  pair: string,
  style: Style,
): void {
  const line = pair.repeat(scale).slice(0, cellWidth);
  for (let row = 0; row < scale; row++) out.put(x, y + row, line, style);
}

/** Coloured spaces, since block characters are twice as wide in some East Asian set-ups. */
export function drawCell(out: CellBuffer, x: number, y: number, block: Block, brush: Brush): void {
  const { cells, patterned, isFaded } = brush;
  const colour = isFaded ? FADED : block.colour;
  const mark = patterned ? MARKS[block.letter] : undefined;
  const isOutline = cells === "hollow" || out.scheme.depth === 1;
  const style: Style = isOutline ? { fg: colour, bg: "well", highlight: cells !== "hollow" } : { fg: 0, bg: colour };
  const outline = brush.cellWidth === 1 ? "#" : "[]";
  fillCell(out, x, y, brush, mark ?? (isOutline ? outline : "  "), style);
}

/** From its top left. */
export function drawFigure(out: CellBuffer, x: number, y: number, { blocks, height }: Figure, brush: Brush): void {
  const { scale } = brush;
  for (const block of blocks) drawCell(out, x + 2 * scale * block.x, y + scale * (height - 1 - block.y), block, brush);
}
