import { type BoardField, type SmallPanel, VISIBLE_ROWS, WIDTH } from "@wellduel/client-core";
import type { Pen } from "./blocks.ts";
import { GARBAGE_COLOUR } from "./well.ts";

/** In cells, without a name: a column for waiting garbage, the well, and a gap to the right and below. */
export const TILE = { columns: WIDTH + 2, rows: VISIBLE_ROWS + 1 };

const WELL_COLOUR = 0x080a15;
const OUT_COLOUR = 0x2b3048;

export interface Grid {
  /** A cell's side in device pixels. */
  readonly size: number;
  /** In boards. */
  readonly columns: number;
  readonly rows: number;
  /** In cells, with the name above the well. */
  readonly tileRows: number;
}

/** Opaque, as the four bytes of a pixel are read in one number. */
function pixelOf(colour: number): number {
  return new Uint32Array(Uint8Array.of(colour >> 16, colour >> 8, colour, 255).buffer)[0] ?? 0;
}

const [WELL, OUT, WAITING] = [pixelOf(WELL_COLOUR), pixelOf(OUT_COLOUR), pixelOf(GARBAGE_COLOUR)];
const EMPTY = ".".charCodeAt(0);

/** Every small board on one canvas, at one pixel for each cell. The style sheet enlarges it, so the cost is the same at any size. */
export function paintSmallBoards(
  pen: Pen,
  boards: readonly SmallPanel[],
  { columns, tileRows }: Grid,
  colourOf: BoardField["colourOf"],
): void {
  const { width, height } = pen.canvas;
  const image = pen.createImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const byLetter = new Uint32Array(128);
  for (const [index, { rows, waiting, isOut }] of boards.entries()) {
    const floor = (Math.floor(index / columns) + 1) * tileRows - 2;
    for (let y = 0; y < VISIBLE_ROWS; y++) {
      const start = (floor - y) * width + (index % columns) * TILE.columns + 1;
      const row = rows[y] ?? "";
      if (y < waiting) pixels[start - 1] = WAITING;
      for (let x = 0; x < WIDTH; x++) {
        const letter = x < row.length ? row.charCodeAt(x) : EMPTY;
        byLetter[letter] ||= pixelOf(colourOf(row.charAt(x)));
        pixels[start + x] = letter === EMPTY ? WELL : isOut ? OUT : (byLetter[letter] ?? 0);
      }
    }
  }
  pen.putImageData(image, 0, 0);
}
