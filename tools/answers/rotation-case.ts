import {
  cellsOf,
  fits,
  isResting,
  KINDS,
  maskOf,
  piecesWithCells,
  RULE_SET_NAMES,
  RULE_SETS,
  sortedCells,
  spinOf,
  turn,
} from "@wellduel/engine";
import { z } from "zod";
import { readCase } from "./lines.ts";

const QUARTERS = { cw: 1, flip: 2, ccw: 3 } as const;

const rotationCase = z.object({
  id: z.union([z.number(), z.string()]),
  rules: z.enum(RULE_SET_NAMES).default("modern"),
  board: z.array(z.string().regex(/^[.#]{10}$/, "a row is 10 characters, each . or #")),
  piece: z.enum(KINDS),
  facing: z.int().min(0).max(3),
  cells: z.array(z.tuple([z.int(), z.int()])).length(4),
  turn: z.enum(["cw", "flip", "ccw"]),
});

/** Turns the piece of one JSON case. Throws an error that says what is wrong with a bad case. */
export function answer(line: string) {
  const { id, rules: name, board, piece: kind, facing, cells, turn: key } = readCase(rotationCase, line);
  const rules = RULE_SETS[name];
  const terrain = board.toReversed().map(maskOf);
  const piece = piecesWithCells(rules.shapes, kind, cells).find((each) => each.facing === facing);
  if (!piece) throw new Error(`cells: not the shape of ${kind} at facing ${facing}`);
  if (!fits(rules.shapes, terrain, piece)) throw new Error("cells: they overlap the board, a wall or the floor");

  const turned = turn(rules.shapes, terrain, piece, QUARTERS[key]);
  if (!turned) return { id, result: null };
  const result = {
    facing: turned.piece.facing,
    cells: sortedCells(cellsOf(rules.shapes, turned.piece)),
    // Where any piece can spin, the answer is the spin, and not how the piece got there.
    ...(!rules.allSpins && { kick: turned.kick }),
  };
  const judged = (kind === rules.spins || rules.allSpins) && isResting(rules.shapes, terrain, turned.piece);
  return { id, result: judged ? { ...result, spin: spinOf(rules, terrain, turned) } : result };
}
