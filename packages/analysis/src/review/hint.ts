import type { Board } from "@wellduel/engine";
import { deepen, firstMoves } from "../search/beam.ts";
import { searchPositionOf } from "../search/position.ts";
import { Tree } from "../search/tree.ts";
import type { Line } from "./finding.ts";
import { lineTo } from "./line.ts";
import { passesFor } from "./settings.ts";

/** The best move from where the board's piece is, and the moves after it. Null if it has no piece. */
export function hintFor(board: Board): Line | null {
  const { piece } = board.motion;
  if (!piece) return null;
  const tree = new Tree(searchPositionOf(board, piece), passesFor(board.rules).deep);
  const [best] = deepen(tree, firstMoves(tree));
  return best ? lineTo(board, best) : null;
}
