import { FULL_MASK, place, stackOf, type Terrain, WIDTH } from "@wellduel/engine";
import type { Play } from "./finding.ts";

const COLUMNS = Array.from({ length: WIDTH }, (_, x) => x);

const isFilled = (row: number, x: number) => ((row >> x) & 1) === 1;
const heightOf = (terrain: Terrain, x: number) => terrain.findLastIndex((row) => isFilled(row, x)) + 1;

export const stackAfter = ({ rows, kind, cells }: Play) => place(stackOf(rows), kind, cells).stack;

/** The lowest column, and how many rows from its floor up lack only that column. */
export function wellOf(terrain: Terrain): { readonly x: number; readonly depth: number } {
  const x = COLUMNS.reduce((low, each) => (heightOf(terrain, each) < heightOf(terrain, low) ? each : low));
  const depth = [...terrain.slice(heightOf(terrain, x)), 0].findIndex((row) => (row | (1 << x)) !== FULL_MASK);
  return { x, depth };
}

/** The differences in height between neighbouring columns, added up. A well is left out. */
export function stepsOf(terrain: Terrain): number {
  const well = wellOf(terrain);
  const heights = COLUMNS.filter((x) => well.depth === 0 || x !== well.x).map((x) => heightOf(terrain, x));
  return heights.reduce((sum, height, index) => sum + Math.abs(height - (heights[index - 1] ?? height)), 0);
}

/** An empty cell that a piece is left lying over. */
export interface CoveredCell {
  readonly x: number;
  readonly y: number;
  /** The filled cells that were over it already. */
  readonly depth: number;
}

/** The empty cells under those of the piece's cells that its own clear does not remove. */
export function cellsCoveredBy({ rows, kind, cells }: Play): CoveredCell[] {
  const stack = stackOf(rows);
  const { cleared } = place(stack, kind, cells);
  return COLUMNS.flatMap((x) => {
    const own = cells.filter((cell) => cell[0] === x).map(([, y]) => y);
    const top = Math.max(0, ...own.filter((y) => !cleared.includes(y)));
    return Array.from({ length: top }, (_, y) => y)
      .filter((y) => !own.includes(y) && !isFilled(stack.terrain[y] ?? 0, x))
      .map((y) => ({ x, y, depth: stack.terrain.slice(y).filter((row) => isFilled(row, x)).length }));
  });
}
