import type { SmallPanel } from "@wellduel/client-core";
import { type Grid, TILE } from "../canvas/small-boards.ts";
import { type Box, FULL_COLUMNS, ROWS, SLIM_COLUMNS } from "./layout.ts";

/** The second large board, against the first. The rest of its column is for the counts and the feed. */
const SECOND_SCALE = 0.6;
/** The most that a small board grows to, against the first. */
const SMALL_SCALE = 0.45;
/** Below this cell size, that column is too small for its text. */
const WIDE_CELL_PX = 20;
/** The least that the small boards get: as a share of the width in the wide form, and otherwise in pixels. */
const LEAST = { share: 0.24, width: 140, height: 56 };
/** One who is not playing gives the small boards this share of the room. */
const WATCHING_SHARE = 0.36;
/** With less room than this, the counts and the feed are cut short. */
const ROOMY = { width: 260, height: 400 };
const NAME = { leastCellPx: 3, heightPx: 12 };
/** Boards that are out make way only when the others would grow by this much, since every board then moves. */
const WORTH_MOVING = 1.15;

export interface FieldLayout {
  /** `wide`: two large boards, and then the small ones. Otherwise the second is inset, and the small ones are `beside` or `above`. */
  readonly form: "wide" | "beside" | "above";
  readonly isCramped: boolean;
  /** Cells in device pixels: of the two large boards, and the most for a small one. */
  readonly size: number;
  readonly secondSize: number;
  readonly smallSize: number;
  /** In the wide form, the most width that the small boards can use. */
  readonly smallWidth: number;
}

/** The first board is as large as in a duel, unless that would leave the small ones no room at all. */
export function fieldLayout({ width, height }: Box, boards: number, isPlaying: boolean, density: number): FieldLayout {
  const share = isPlaying ? 0 : WATCHING_SHARE;
  const cellIn = (across: number, down: number) => Math.min(across / FULL_COLUMNS, down / ROWS);
  const wideColumns = FULL_COLUMNS + SECOND_SCALE * SLIM_COLUMNS;
  const beside = cellIn(width - Math.max(LEAST.width, share * width), height);
  const above = cellIn(width, height - Math.max(LEAST.height, share * height));
  const cell = Math.max(beside, above);
  const isWide = cell >= WIDE_CELL_PX && cell * wideColumns <= width * (1 - LEAST.share);
  const form = isWide ? "wide" : beside >= above ? "beside" : "above";
  const size = Math.max(3, Math.floor(cell * density));
  const secondSize = Math.floor(size * SECOND_SCALE);
  const smallSize = Math.floor(size * SMALL_SCALE);
  const isRoomy = form === "beside" && width - cell * FULL_COLUMNS >= ROOMY.width && height >= ROOMY.height;
  const smallWidth = Math.ceil((boards * TILE.columns * smallSize) / density) + 1;
  return { form, isCramped: !isWide && !isRoomy, size, secondSize, smallSize, smallWidth };
}

/** The largest cells, up to `most` device pixels, at which this many small boards fit. */
export function gridOf({ width, height }: Box, count: number, most: number, density: number): Grid {
  // Cells of a whole number of pixels are even, but among the smallest, that step is too large.
  for (let size = most; ; size -= size > 3 ? 1 : 0.25) {
    const cellPx = size / density;
    const nameRows = cellPx >= NAME.leastCellPx ? Math.ceil(NAME.heightPx / cellPx) : 0;
    const tileRows = TILE.rows + nameRows;
    const rows = Math.max(1, Math.ceil(count / Math.max(1, Math.floor(width / cellPx / TILE.columns))));
    const columns = Math.max(1, Math.ceil(count / rows));
    const fits = rows * tileRows * cellPx <= height && columns * TILE.columns * cellPx <= width;
    if (fits || size <= 0.25) return { size, columns, rows, tileRows };
  }
}

/** The seats to draw small. A board that goes out keeps its place among those `before`, until the rest can grow. */
export function seatsToShow(
  before: readonly number[],
  boards: readonly Pick<SmallPanel, "seat" | "isOut">[],
  sizeFor: (count: number) => number,
): number[] {
  const inPlay = boards.filter(({ isOut }) => !isOut);
  const kept = boards.filter(({ seat }) => before.includes(seat));
  const shown = inPlay.every((board) => kept.includes(board)) && kept.length > 0 ? kept : boards;
  const mayGrow = inPlay.length > 0 && sizeFor(inPlay.length) >= WORTH_MOVING * sizeFor(shown.length);
  return (mayGrow ? inPlay : shown).map(({ seat }) => seat);
}
