import { type Board, createBoard } from "../board/board.ts";
import { levelOf } from "../board/gravity.ts";
import { FULL_MASK, maskOf, stackOf } from "../board/stack.ts";
import { previewOf } from "../board/view.ts";
import { type Deal, fits, spawnPosition } from "../piece/movement.ts";
import type { Spin } from "../rules/rule-set.ts";
import type { Rules } from "../rules/rules.ts";
import { type Kind, POSITION_LIMITS } from "../units.ts";

/** A board to practise on. What is left out is as at the start of a game. */
export interface Position {
  /** Floor first: `.` empty, `G` garbage, else a piece's letter. */
  readonly rows: readonly string[];
  /** The current piece first. When it runs out, the dealer goes on. */
  readonly queue: string;
  /** A digit for each of the queue's pieces, under rules that deal them in any facing. */
  readonly facings?: string | undefined;
  readonly hold?: Kind | null | undefined;
  readonly holdUsed?: boolean | undefined;
  /** Where the current piece is, and the spin that it would lock as. Without it, the piece has just appeared. */
  readonly pose?:
    | { readonly facing: number; readonly x: number; readonly y: number; readonly spin?: Spin | undefined }
    | undefined;
  /** Waiting garbage, oldest first, and for each row the frames until it is due. */
  readonly incoming?: readonly string[] | undefined;
  readonly dueIn?: readonly number[] | undefined;
  readonly combo?: number | undefined;
  /** Difficult clears since the last other clear. With 1 or more, the next is back-to-back. */
  readonly chain?: number | undefined;
  /** The level and the frame of the match that it is from, which give its gravity and its attack multiplier. */
  readonly level?: number | undefined;
  readonly frame?: number | undefined;
}

/** `later` has the pieces after the current one. By default they are the preview, which is all that the player saw. */
export function positionOf(
  board: Board,
  later: readonly Deal[] = board.upcoming.slice(0, board.rules.preview),
): Position {
  const { rules, motion, frame } = board;
  const { piece, spin, combo } = motion;
  const queue = [...(piece ? [{ kind: piece.kind, facing: 0 }] : []), ...later].slice(0, POSITION_LIMITS.queue);
  const incoming = board.incoming.slice(0, POSITION_LIMITS.incoming);
  return {
    rows: board.stack.rows.slice(0, POSITION_LIMITS.rows),
    queue: queue.map(({ kind }) => kind).join(""),
    facings: queue.some(({ facing }) => facing > 0) ? queue.map(({ facing }) => facing).join("") : undefined,
    hold: board.hold,
    holdUsed: board.holdUsed,
    pose: piece ? { facing: piece.facing, x: piece.x, y: piece.y, spin } : undefined,
    incoming: incoming.map(({ row }) => row),
    dueIn: incoming.map(({ dueFrame }) => Math.max(0, dueFrame - frame)),
    combo,
    chain: board.chain,
    level: levelOf(board),
    frame: rules.practice ? rules.practice.frame : frame,
  };
}

const isFull = (row: string) => maskOf(row) === FULL_MASK;

/**
 * The position as a board at frame 0, with no timer running. Full rows are removed. Without a pose that fits, the current
 * piece has yet to appear.
 */
export function boardAt(rules: Rules, position: Position): Board {
  const { rows, queue, facings = "", pose, incoming = [], dueIn = [], combo = 0, chain = 0 } = position;
  const board = createBoard(rules, 0);
  const deals = previewOf({ next: queue, nextFacings: [...facings].map(Number) });
  const isDealt = ({ kind, facing }: Deal) => facing < rules.shapes[kind].facings.length;
  board.stack = stackOf(rows.filter((row) => !isFull(row)));
  board.upcoming = deals.map((deal) => (isDealt(deal) ? deal : { ...deal, facing: 0 }));
  board.hold = position.hold ?? null;
  board.holdUsed = position.holdUsed ?? false;
  let dueFrame = 0;
  board.incoming = incoming.map((row, index) => {
    dueFrame = Math.max(dueFrame, dueIn[index] ?? 0);
    return { row, dueFrame };
  });
  board.chain = chain;
  Object.assign(board.motion, { combo, backToBack: chain > 0 });
  const piece = pose && deals[0] && { kind: deals[0].kind, facing: pose.facing, x: pose.x, y: pose.y };
  if (piece && isDealt(piece) && fits(rules.shapes, board.stack.terrain, piece)) {
    Object.assign(board.motion, { piece, spin: pose.spin ?? "none" });
    board.upcoming = board.upcoming.slice(1);
  }
  return board;
}

/** What cannot be repaired: a kind that the rules lack, a full row of waiting garbage, or a game that is lost already. */
export type PositionProblem = { readonly is: "kind"; readonly kind: Kind } | { readonly is: "incoming" | "lost" };

export function problemWith(rules: Rules, position: Position): PositionProblem | null {
  const { stack, upcoming, hold, motion } = boardAt(rules, position);
  const kinds = [...upcoming.map(({ kind }) => kind), ...(hold ? [hold] : [])];
  const kind = kinds.find((each) => rules.shapes[each].facings.length === 0);
  if (kind) return { is: "kind", kind };
  if (position.incoming?.some(isFull)) return { is: "incoming" };
  const first = motion.piece ?? (upcoming[0] && spawnPosition(rules.shapes, upcoming[0]));
  const isBlocked = first && !fits(rules.shapes, stack.terrain, first);
  return isBlocked || stack.rows.length > rules.topOut.tallestStack ? { is: "lost" } : null;
}
