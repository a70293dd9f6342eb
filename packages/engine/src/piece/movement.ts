import type { RuleSet } from "../rules/rule-set.ts";
import { type Cell, itemAt, type Kind, VISIBLE_ROWS, WIDTH } from "../units.ts";

/** Locked cells, floor first: bit x of a row is set where column x is filled. */
export type Terrain = readonly number[];
export type Shapes = RuleSet["shapes"];

/** A piece as it is dealt and previewed. */
export interface Deal {
  readonly kind: Kind;
  readonly facing: number;
}

export interface Piece extends Deal {
  readonly x: number;
  readonly y: number;
}

export type QuarterTurns = 1 | 2 | 3;

export function shapeOf(shapes: Shapes, { kind, facing }: Deal): readonly Cell[] {
  return itemAt(shapes[kind].facings, facing);
}

export function cellsOf(shapes: Shapes, piece: Piece): Cell[] {
  return shapeOf(shapes, piece).map((cell) => [piece.x + cell[0], piece.y + cell[1]]);
}

export function bottomOf(shapes: Shapes, piece: Piece): number {
  let lowest = Number.POSITIVE_INFINITY;
  for (const cell of shapeOf(shapes, piece)) lowest = Math.min(lowest, cell[1]);
  return piece.y + lowest;
}

/** Walls and the floor are solid; the sky is open. */
export function isSolid(terrain: Terrain, x: number, y: number): boolean {
  if (x < 0 || x >= WIDTH || y < 0) return true;
  return y < terrain.length && (((terrain[y] ?? 0) >> x) & 1) === 1;
}

export function fitsAt(terrain: Terrain, cells: readonly Cell[], x: number, y: number): boolean {
  for (const cell of cells) if (isSolid(terrain, x + cell[0], y + cell[1])) return false;
  return true;
}

export function fits(shapes: Shapes, terrain: Terrain, piece: Piece): boolean {
  return fitsAt(terrain, shapeOf(shapes, piece), piece.x, piece.y);
}

/** Moves a piece by up to `most` steps of (dx, dy), stopping at the first obstacle. A blocked piece is returned itself. */
export function slide(shapes: Shapes, terrain: Terrain, piece: Piece, dx: number, dy: number, most = Infinity): Piece {
  const cells = shapeOf(shapes, piece);
  let steps = 0;
  while (steps < most && fitsAt(terrain, cells, piece.x + dx * (steps + 1), piece.y + dy * (steps + 1))) steps++;
  return steps === 0
    ? piece
    : { kind: piece.kind, facing: piece.facing, x: piece.x + dx * steps, y: piece.y + dy * steps };
}

export function isResting(shapes: Shapes, terrain: Terrain, piece: Piece): boolean {
  return !fitsAt(terrain, shapeOf(shapes, piece), piece.x, piece.y - 1);
}

export interface Turned {
  readonly piece: Piece;
  /** The index of the offset that fitted; 0 is no kick. */
  readonly kick: number;
  /** A quarter rotation that needed its last kick offset, which also moved it up or down. */
  readonly farKick: boolean;
  readonly isDownward?: boolean;
}

export function turn(shapes: Shapes, terrain: Terrain, piece: Piece, quarters: QuarterTurns): Turned | null {
  const { facings, kicks } = shapes[piece.kind];
  const facing = (piece.facing + quarters) % facings.length;
  const offsets = itemAt(itemAt(kicks, piece.facing), quarters - 1);
  const kick = offsets.findIndex(([dx, dy]) => fitsAt(terrain, itemAt(facings, facing), piece.x + dx, piece.y + dy));
  if (kick < 0) return null;
  const [dx, dy] = itemAt(offsets, kick);
  const farKick = quarters !== 2 && dy !== 0 && kick === offsets.length - 1;
  return { piece: { kind: piece.kind, facing, x: piece.x + dx, y: piece.y + dy }, kick, farKick, isDownward: dy < 0 };
}

/** Centred, rounding left, with its lowest cell just above the visible rows. */
export function spawnPosition(shapes: Shapes, deal: Deal): Piece {
  const cells = shapeOf(shapes, deal);
  const xs = cells.map(([x]) => x);
  const left = Math.min(...xs);
  const width = Math.max(...xs) - left + 1;
  const bottom = Math.min(...cells.map(([, y]) => y));
  return { kind: deal.kind, facing: deal.facing, x: ((WIDTH - width) >> 1) - left, y: VISIBLE_ROWS - bottom };
}
