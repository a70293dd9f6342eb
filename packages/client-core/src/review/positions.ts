import { advanceTo, type Board, type Deal, POSITION_LIMITS } from "@wellduel/engine";
import { type Match, type Position, positionOf } from "@wellduel/engine/match";
import { type ReplayFile, verifyInSteps } from "@wellduel/protocol/replay";
import type { FumenPage } from "../practice/fumen.ts";

/** With the pieces that the match went on to deal, so that a second try can be compared with the first. */
export function positionIn({ log }: Match, board: Board): Position {
  const dealt = log.flatMap((entry): Deal[] =>
    entry[0] === "deal" ? entry[1].map(([kind, facing]) => ({ kind, facing })) : [],
  );
  const taken = board.pieces + Number(board.hold !== null) + Number(board.motion.piece !== null);
  return positionOf(board, dealt.slice(taken, taken + POSITION_LIMITS.queue));
}

/** Only `motion` is changed in place, so a copy can share the board's other parts. */
const copyOf = (board: Board): Board => ({ ...board, motion: { ...board.motion } });

/** One seat's board after each entry of the log, and after each frame between two entries in which its stack changed. */
function* statesOf(file: ReplayFile, seat: number): Generator<Board | undefined, void> {
  let last: Board | undefined;
  for (const { boards } of verifyInSteps(file)) {
    const board = boards[seat];
    if (!board || (last?.revision === board.revision && last.frame === board.frame)) {
      yield undefined;
      continue;
    }
    // Time is not logged, so any number of pieces may have locked by themselves since the last entry.
    while (last && last.stack !== board.stack && last.frame < board.frame && !last.end) {
      last = copyOf(last);
      advanceTo(last, last.frame + 1);
      yield last;
    }
    last = copyOf(board);
    yield last;
  }
}

/** A page for each placement, on the stack as it then was, and a last one for the board as it ended. For `inParts`. */
export function* pagesOf(file: ReplayFile, seat: number): Generator<void, FumenPage[]> {
  const pages: FumenPage[] = [];
  let [appeared, before]: (Board | undefined)[] = [];
  for (const board of statesOf(file, seat)) {
    yield;
    if (!board) continue;
    if (before && board.pieces > before.pieces && board.lastLock) {
      pages.push({ ...positionOf(appeared ?? before), rows: before.stack.rows, placed: board.lastLock });
      appeared = undefined;
    }
    appeared ??= board.motion.piece ? board : undefined;
    before = board;
  }
  return before ? [...pages, positionOf(before)] : pages;
}
