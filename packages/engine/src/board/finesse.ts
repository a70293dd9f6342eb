import { isResting, type Piece, type Terrain } from "../piece/movement.ts";
import { type Cell, type Input, VISIBLE_ROWS } from "../units.ts";
import type { Board } from "./board.ts";

export const finesseIndex = ({ facing, x }: Piece) => 4 * x + facing;

/** A higher stack may be in the way of the shortest keys. */
const TALLEST_JUDGED = VISIBLE_ROWS - 4;

const isUncounted = (key: Input) => key === "soft" || key === "floor" || key === "hard" || key === "hold";

/** Call it before a press acts. A piece that is steered after it has landed is not judged. */
export function countPress(board: Board, key: Input): void {
  const { piece } = board.motion;
  if (board.steered === null || !piece || isUncounted(key)) return;
  board.steered = isResting(board.rules.shapes, board.stack.terrain, piece) ? null : board.steered + 1;
}

function isCovered(terrain: Terrain, [x, y]: Cell): boolean {
  return terrain.some((mask, above) => above > y && (mask >> x) & 1);
}

/** Call it before the piece's cells join the stack. Only a piece that could have been dropped straight there is judged. */
export function judgeFinesse(board: Board, piece: Piece, cells: readonly Cell[]): void {
  const { dealt, steered: pressed, stack } = board;
  const shortest = dealt && board.finesse?.[dealt.kind]?.[dealt.facing]?.get(finesseIndex(piece));
  board.lastFault = null;
  if (!shortest || pressed === null || pressed <= shortest.length) return;
  if (stack.rows.length > TALLEST_JUDGED || cells.some((cell) => isCovered(stack.terrain, cell))) return;
  board.faults = (board.faults ?? 0) + pressed - shortest.length;
  board.lastFault = { kind: piece.kind, cells, pressed, shortest };
}
