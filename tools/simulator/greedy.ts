import {
  type BoardView,
  type Cell,
  cellsOf,
  FULL_MASK,
  isSolid,
  maskOf,
  piecesWithCells,
  type Rules,
  slide,
  type Terrain,
  turn,
  WIDTH,
} from "@wellduel/engine";

interface Plan {
  /** Clockwise rotations, made first. */
  readonly turns: number;
  /** Columns to move, negative for left. */
  readonly shift: number;
  readonly toWall: boolean;
}

/** Low, flat and without holes is good, and so is clearing several lines at once. */
function score(terrain: Terrain, cells: readonly Cell[]): number {
  const rows = [...terrain];
  for (const [x, y] of cells) rows[y] = (rows[y] ?? 0) | (1 << x);
  const left = Array.from(rows, (row = 0) => row).filter((row) => row !== FULL_MASK);
  const lines = rows.length - left.length;
  let score = lines * lines * 2 - Math.max(...cells.map(([, y]) => y)) * 1.5;
  let lastHeight: number | undefined;
  for (let x = 0; x < WIDTH; x++) {
    let height = left.length;
    while (!isSolid(left, x, height - 1)) height--;
    for (let y = 0; y < height; y++) if (!isSolid(left, x, y)) score -= 7;
    score -= Math.abs(height - (lastHeight ?? height));
    lastHeight = height;
  }
  return score;
}

/** A quick choice for a new piece, from what a player sees: rotate, shift, drop. Enough to keep garbage flowing. */
export function greedyPlan(rules: Rules, { rows, piece }: BoardView): Plan {
  const { shapes } = rules;
  const terrain = rows.map(maskOf);
  let best = { score: Number.NEGATIVE_INFINITY, plan: { turns: 0, shift: 0, toWall: false } };
  let turned = piece ? piecesWithCells(shapes, piece.kind, piece.cells)[0] : undefined;
  for (let turns = 0; turned && turns < shapes[turned.kind].facings.length; turns++) {
    const [first, last] = [slide(shapes, terrain, turned, -1, 0).x, slide(shapes, terrain, turned, 1, 0).x];
    for (let x = first; x <= last; x++) {
      const value = score(terrain, cellsOf(shapes, slide(shapes, terrain, { ...turned, x }, 0, -1)));
      if (value > best.score)
        best = { score: value, plan: { turns, shift: x - turned.x, toWall: x === first || x === last } };
    }
    turned = turn(shapes, terrain, turned, 1)?.piece;
  }
  return best.plan;
}

/** The plan as single steps, without the drop. */
export function tapsOf({ turns, shift }: Plan): ("cw" | "left" | "right")[] {
  return [
    ...new Array<"cw">(turns).fill("cw"),
    ...new Array<"left" | "right">(Math.abs(shift)).fill(shift < 0 ? "left" : "right"),
  ];
}
