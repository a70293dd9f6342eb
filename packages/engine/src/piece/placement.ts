import { type Cell, type Kind, WIDTH } from "../units.ts";
import { cellsOf, type Piece, type Shapes, shapeOf } from "./movement.ts";

interface Placement {
  readonly kind: Kind;
  readonly cells: readonly Cell[];
}

/** Weak, because each replay that holds its own rules brings new shapes. */
const byShape = new WeakMap<readonly Cell[], Map<number, Placement>>();

/** A piece's cells on a board. There are only a few thousand, so all boards share them, which saves 4% of a match's heap. */
export function placementOf(shapes: Shapes, piece: Piece): Placement {
  const shape = shapeOf(shapes, piece);
  const made = byShape.get(shape) ?? new Map<number, Placement>();
  // A piece's box may reach past a wall, but by less than half the well.
  const place = 2 * WIDTH * piece.y + piece.x;
  const known = made.get(place);
  if (known) return known;
  const placement = { kind: piece.kind, cells: cellsOf(shapes, piece) };
  byShape.set(shape, made.set(place, placement));
  return placement;
}
