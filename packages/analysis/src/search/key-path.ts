import {
  bottomOf,
  type Key,
  type Piece,
  type Rules,
  type Spin,
  shapeOf,
  slide,
  spinOf,
  type Terrain,
  turn,
  WIDTH,
} from "@wellduel/engine";
import { turnsOf } from "./placements.ts";

interface Pose {
  readonly piece: Piece;
  readonly spin: Spin;
}

export interface Step extends Pose {
  /** The key that leads to this pose. */
  readonly key: Key;
}

const SLIDES: readonly (readonly [key: Key, dx: number, dy: number, most: number])[] = [
  ["left", -1, 0, 1],
  ["right", 1, 0, 1],
  ["wallLeft", -1, 0, Infinity],
  ["wallRight", 1, 0, Infinity],
  ["floor", 0, -1, Infinity],
  ["soft", 0, -1, 1],
];

const SPINS_BEST_FIRST: readonly Spin[] = ["full", "mini", "none"];

/** The same number for the same pose. */
export function poseOf({ facing, x, y }: Piece): number {
  return ((y + 4) * 16 + x + 3) * 4 + facing;
}

/** The same number for the same cells, whichever facing covers them. */
function footprintOf(rules: Rules, piece: Piece): number {
  const bottom = bottomOf(rules.shapes, piece);
  let footprint = bottom * 2 ** (4 * WIDTH);
  for (const cell of shapeOf(rules.shapes, piece))
    footprint += (1 << (piece.x + cell[0])) * (ROW_WEIGHTS[piece.y + cell[1] - bottom] ?? 0);
  return footprint;
}
const ROW_WEIGHTS = [0, 1, 2, 3].map((row) => 2 ** (row * WIDTH));

function stepsFrom(rules: Rules, terrain: Terrain, piece: Piece): Step[] {
  const steps: Step[] = [];
  for (const [key, quarters] of turnsOf(rules)) {
    const turned = turn(rules.shapes, terrain, piece, quarters);
    if (turned) steps.push({ key, piece: turned.piece, spin: spinOf(rules, terrain, turned) });
  }
  for (const [key, dx, dy, most] of SLIDES) {
    const moved = slide(rules.shapes, terrain, piece, dx, dy, most);
    if (moved !== piece) steps.push({ key, piece: moved, spin: "none" });
  }
  return steps;
}

function shortest(rules: Rules, terrain: Terrain, from: Pose, footprint: number, wanted: Spin): Step[] | null {
  const stateOf = ({ piece, spin }: Pose) => poseOf(piece) * 3 + SPINS_BEST_FIRST.indexOf(spin);
  const seen = new Set([stateOf(from)]);
  const queue: (readonly [Pose, Step[]])[] = [[from, []]];
  for (const [{ piece, spin }, path] of queue) {
    const landed = slide(rules.shapes, terrain, piece, 0, -1);
    if (footprintOf(rules, landed) === footprint && (landed === piece ? spin : "none") === wanted) return path;
    for (const step of stepsFrom(rules, terrain, piece)) {
      if (!seen.has(stateOf(step))) queue.push([step, [...path, step]]);
      seen.add(stateOf(step));
    }
  }
  return null;
}

/** The fewest keys after which a drop locks the piece on the target's cells, with the best spin that can be had there. */
export function keyPath(rules: Rules, terrain: Terrain, from: Pose, target: Piece): Step[] | null {
  if (from.piece.kind !== target.kind) return null;
  const maySpin = spinOf(rules, terrain, { piece: target, kick: 0, farKick: false }) !== "none";
  const best = !maySpin ? "none" : target.kind === rules.spins ? "full" : "mini";
  for (const spin of SPINS_BEST_FIRST.slice(SPINS_BEST_FIRST.indexOf(best))) {
    const path = shortest(rules, terrain, from, footprintOf(rules, target), spin);
    if (path) return path;
  }
  return null;
}
