import type { Terrain } from "../piece/movement.ts";
import { type Cell, type Kind, WIDTH } from "../units.ts";

export const EMPTY_ROW = ".".repeat(WIDTH);
export const FULL_MASK = (1 << WIDTH) - 1;

/** The locked cells, floor first, up to the highest filled row. Never changed in place, so views may share it. */
export interface Stack {
  /** `.` empty, `G` garbage, else the piece's letter. */
  readonly rows: readonly string[];
  readonly terrain: Terrain;
}

export function maskOf(row: string): number {
  let mask = 0;
  for (let x = 0; x < WIDTH; x++) if (row[x] !== ".") mask |= 1 << x;
  return mask;
}

export function garbageRow(mask: number): string {
  return Array.from({ length: WIDTH }, (_, x) => ((mask >> x) & 1 ? "G" : ".")).join("");
}

export function stackOf(rows: readonly string[]): Stack {
  const filled = rows.slice(0, rows.findLastIndex((row) => row !== EMPTY_ROW) + 1);
  return { rows: filled, terrain: filled.map(maskOf) };
}

/** Adds a piece's cells and removes the rows that they fill. `cleared` has those rows' heights from before. */
export function place(stack: Stack, kind: Kind, cells: readonly Cell[]): { stack: Stack; cleared: number[] } {
  const rows = [...stack.rows];
  const terrain = [...stack.terrain];
  for (const [x, y] of cells) {
    while (rows.length <= y) {
      rows.push(EMPTY_ROW);
      terrain.push(0);
    }
    const row = rows[y] ?? EMPTY_ROW;
    rows[y] = row.slice(0, x) + kind + row.slice(x + 1);
    terrain[y] = (terrain[y] ?? 0) | (1 << x);
  }
  if (!terrain.includes(FULL_MASK)) return { stack: { rows, terrain }, cleared: [] };
  const cleared = terrain.flatMap((mask, y) => (mask === FULL_MASK ? [y] : []));
  return { stack: stackOf(rows.filter((_, y) => terrain[y] !== FULL_MASK)), cleared };
}

export function raise(stack: Stack, row: string): Stack {
  return stackOf([row, ...stack.rows]);
}
