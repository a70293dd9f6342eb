import {
  bottomOf,
  FULL_MASK,
  isResting,
  type Piece,
  type QuarterTurns,
  type Rules,
  type Spin,
  shapeOf,
  slide,
  spinOf,
  type Terrain,
  turn,
  WIDTH,
} from "@wellduel/engine";

export interface Placement {
  readonly piece: Piece;
  spin: Spin;
}

const TURN_KEYS = [
  ["cw", 1],
  ["ccw", 3],
  ["flip", 2],
] as const;

const SPIN_RANKS: Readonly<Record<Spin, number>> = { none: 0, mini: 1, full: 2 };

export function turnsOf(rules: Rules) {
  return TURN_KEYS.filter(([key]) => rules.keys.includes(key));
}

/** The same number for the same pose. */
export function poseOf({ facing, x, y }: Piece): number {
  return ((y + 4) * 16 + x + 3) * 4 + facing;
}

/** The same number for the same cells, whichever facing covers them. */
export function footprintOf(rules: Rules, piece: Piece): number {
  const bottom = bottomOf(rules.shapes, piece);
  let footprint = bottom * 2 ** (4 * WIDTH);
  for (const cell of shapeOf(rules.shapes, piece))
    footprint += (1 << (piece.x + cell[0])) * (ROW_WEIGHTS[piece.y + cell[1] - bottom] ?? 0);
  return footprint;
}
const ROW_WEIGHTS = [0, 1, 2, 3].map((row) => 2 ** (row * WIDTH));

/** The highest row with an empty cell that has a filled one above it, or -1. */
function highestCovered(terrain: Terrain): number {
  let above = 0;
  for (let y = terrain.length - 1; y >= 0; y--) {
    const row = terrain[y] ?? 0;
    if (above & ~row & FULL_MASK) return y;
    above |= row;
  }
  return -1;
}

/** Every pose that a piece reaches by rotating in place and then shifting. */
function posesAboveStack(rules: Rules, terrain: Terrain, start: Piece): Piece[] {
  const { shapes } = rules;
  const facings = [start];
  for (const from of facings) {
    for (const [, quarters] of turnsOf(rules)) {
      const turned = turn(shapes, terrain, from, quarters)?.piece;
      if (turned && facings.every(({ facing }) => facing !== turned.facing)) facings.push(turned);
    }
  }
  const poses: Piece[] = [];
  for (const piece of facings) {
    const last = slide(shapes, terrain, piece, 1, 0).x;
    // Through empty rows there is nothing to test.
    const y = piece.y - Math.max(0, bottomOf(shapes, piece) - terrain.length);
    for (let x = slide(shapes, terrain, piece, -1, 0).x; x <= last; x++)
      poses.push({ kind: piece.kind, facing: piece.facing, x, y });
  }
  return poses;
}

/** Where a piece can lock, by the engine's own movement: dropped from above, then tucked or twisted any number of times. */
export function placementsOf(rules: Rules, terrain: Terrain, start: Piece): Placement[] {
  const { shapes } = rules;
  const quarterTurns: QuarterTurns[] = turnsOf(rules).map(([, quarters]) => quarters);
  // From above the stack, a drop reaches all that is not under an overhang. A piece that is already below the top is moved step by step.
  const crawlBelow = bottomOf(shapes, start) < terrain.length ? Infinity : highestCovered(terrain) + 1;
  const byFootprint = new Map<number, Placement>();
  const seen = new Set<number>();
  const toExplore: Piece[] = [];

  function land(moved: Piece, spin: Spin): void {
    const piece = slide(shapes, terrain, moved, 0, -1);
    const pose = poseOf(piece);
    if (seen.has(pose) && spin === "none") return;
    if (!seen.has(pose) && crawlBelow > 0 && bottomOf(shapes, piece) <= crawlBelow) toExplore.push(piece);
    seen.add(pose);
    const footprint = footprintOf(rules, piece);
    const known = byFootprint.get(footprint);
    if (!known) byFootprint.set(footprint, { piece, spin });
    else if (SPIN_RANKS[spin] > SPIN_RANKS[known.spin]) known.spin = spin;
  }

  for (const piece of posesAboveStack(rules, terrain, start)) land(piece, "none");
  for (const piece of toExplore) {
    for (const direction of [-1, 1]) {
      const shifted = slide(shapes, terrain, piece, direction, 0, 1);
      if (shifted !== piece) land(shifted, "none");
    }
    for (const quarters of quarterTurns) {
      const turned = turn(shapes, terrain, piece, quarters);
      if (turned)
        land(turned.piece, isResting(shapes, terrain, turned.piece) ? spinOf(rules, terrain, turned) : "none");
    }
  }
  return [...byFootprint.values()];
}
