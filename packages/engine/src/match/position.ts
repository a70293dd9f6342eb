import type { Board } from "../board/board.ts";
import { levelOf } from "../board/gravity.ts";
import type { Deal } from "../piece/movement.ts";
import type { Spin } from "../rules/rule-set.ts";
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
