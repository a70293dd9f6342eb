import { fitsAt, shapeOf } from "../piece/movement.ts";
import type { Board, Motion } from "./board.ts";
import { rowTicks, TICKS_PER_FRAME } from "./gravity.ts";

/** With a factor, soft drop counts gravity as at least 0.05 rows a frame. */
const SLOWEST_ROW_TICKS = 20 * TICKS_PER_FRAME;

/** For a time of the handling, which is to a tenth of a frame. */
export const ticksOf = (frames: number) => Math.round(10 * frames) * (TICKS_PER_FRAME / 10);

/** The held direction that was pressed last: -1, 1, or 0 for none. */
export function heldDirection({ held }: Motion): number {
  const key = held.findLast((each) => each !== "soft");
  if (key === undefined) return 0;
  return key === "left" ? -1 : 1;
}

/** The held direction next repeats this many ticks from now, on the first frame that is not earlier. */
export function repeatAfter({ motion, frame }: Board, ticks: number): void {
  const frames = Math.ceil(ticks / TICKS_PER_FRAME);
  motion.repeatFrame = frame + frames;
  motion.repeatLead = frames * TICKS_PER_FRAME - ticks;
}

/** 0 if it is charged and ARR is 0. */
export function ticksUntilRepeat({ motion, frame }: Board): number {
  return motion.repeatFrame === null ? 0 : (motion.repeatFrame - frame) * TICKS_PER_FRAME - motion.repeatLead;
}

/** Call it before the piece turns or is replaced. It delays a direction that is held against a wall or the stack. */
export function cutCharge(board: Board): void {
  const { piece, handling } = board.motion;
  const direction = handling.dasCut ? heldDirection(board.motion) : 0;
  if (!piece || direction === 0) return;
  if (!fitsAt(board.stack.terrain, shapeOf(board.rules.shapes, piece), piece.x + direction, piece.y))
    repeatAfter(board, Math.max(ticksUntilRepeat(board), ticksOf(handling.dasCut ?? 0)));
}

export const isSoftDropInstant = ({ handling }: Motion) => handling.soft === 0 && !handling.softFactor;

/** The time that a row of soft drop takes. */
export function softTicks(board: Board): number {
  const { soft, softFactor } = board.motion.handling;
  return softFactor ? Math.ceil(Math.min(rowTicks(board), SLOWEST_ROW_TICKS) / softFactor) : ticksOf(soft);
}

export function softDropAfter({ motion, frame }: Board, ticks: number): void {
  const frames = Math.ceil(ticks / TICKS_PER_FRAME);
  motion.softFrame = frame + frames;
  motion.softLead = frames * TICKS_PER_FRAME - ticks;
}
