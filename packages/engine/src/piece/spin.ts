import { modern } from "../rules/modern.ts";
import type { RuleSet, Spin } from "../rules/rule-set.ts";
import type { Cell } from "../units.ts";
import { fitsAt, isSolid, type Piece, shapeOf, type Terrain, type Turned } from "./movement.ts";

type SpinRules = Pick<RuleSet, "spins" | "allSpins"> & Partial<Pick<RuleSet, "shapes">>;

const SIDES: readonly Cell[] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** Of the four cells that touch a T's centre diagonally: how many are filled, and how many of the two beside its stem. */
function filledCorners(terrain: Terrain, cells: readonly Cell[], piece: Piece): { all: number; front: number } {
  // The bar is even about the centre, so the cells add up to four times the centre, and one step along the stem.
  let [sumX, sumY] = [0, 0];
  for (const cell of cells) [sumX, sumY] = [sumX + cell[0], sumY + cell[1]];
  const [x, y] = [Math.round(sumX / 4), Math.round(sumY / 4)];
  const [stemX, stemY] = [sumX - 4 * x, sumY - 4 * y];
  const isFilled = (dx: number, dy: number) => Number(isSolid(terrain, piece.x + x + dx, piece.y + y + dy));
  const front = isFilled(stemX + stemY, stemY + stemX) + isFilled(stemX - stemY, stemY - stemX);
  return { front, all: front + isFilled(-stemX + stemY, -stemY + stemX) + isFilled(-stemX - stemY, -stemY - stemX) };
}

/** What a piece would count as if it locked where this turn left it. */
export function spinOf(rules: SpinRules, terrain: Terrain, { piece, farKick, isDownward }: Turned): Spin {
  const { spins, allSpins, shapes = modern.shapes } = rules;
  if (piece.kind !== spins && !allSpins) return "none";
  const cells = shapeOf(shapes, piece);
  const corners = piece.kind === spins ? filledCorners(terrain, cells, piece) : null;
  if (corners && corners.all >= 3)
    return corners.front === 2 || (farKick && (isDownward || !allSpins)) ? "full" : "mini";
  return allSpins && !SIDES.some(([dx, dy]) => fitsAt(terrain, cells, piece.x + dx, piece.y + dy)) ? "mini" : "none";
}
