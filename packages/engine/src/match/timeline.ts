import { type Board, changeStanding, copyOf, endBoard, FIRST_STANDING, type Standing } from "../board/board.ts";
import { advanceTo } from "../board/deadlines.ts";
import { queueGarbage } from "../board/garbage.ts";
import { applyKey, dealTo, releaseAll, setHandling } from "../board/keys.ts";
import { garbageRow } from "../board/stack.ts";
import { itemAt } from "../units.ts";
import { deltasOf, handlingIn, type LogEntry } from "./log.ts";
import type { Match } from "./match.ts";

/** A seek repeats at most this many steps of a board. A copy for every step would take several times the memory. */
const STEPS_TO_A_COPY = 32;
/** Besides those that lock, a board may take a piece to play and one to hold. */
const PIECES_IN_HAND = 2;

/** What an entry did to one board. Where the entry alone does not say, the step has what it came to. */
type Step =
  | LogEntry
  | readonly [type: "garbage", masks: readonly number[], dueFrame: number]
  | readonly [type: "aim", standing: Standing];

/** A board after so many of its steps. */
interface Position {
  readonly board: Board;
  steps: number;
}

/** How many of the first `length` items, which are in order, have a frame up to this one. */
function countUpTo(frame: number, length: number, frameOf: (index: number) => number): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (frameOf(middle) <= frame) low = middle + 1;
    else high = middle;
  }
  return low;
}

function repeat(board: Board, step: Step): void {
  switch (step[0]) {
    case "press":
    case "release":
      applyKey(board, step[3], step[0] === "press");
      break;
    case "releaseAll":
    case "pause":
      releaseAll(board);
      break;
    case "handling":
      setHandling(board, handlingIn(step));
      break;
    case "deal": {
      const deals = step[1].map(([kind, facing]) => ({ kind, facing }));
      dealTo(board, deals);
      break;
    }
    case "garbage":
      queueGarbage(board, step[1].map(garbageRow), step[2]);
      break;
    case "aim":
      changeStanding(board, step[1]);
      break;
    case "leave":
      endBoard(board, "left");
      board.revision++;
      break;
  }
}

/** One board of a finished match, at any frame and in any order. */
export class Timeline {
  readonly #copies: Position[] = [];
  readonly #steps: Step[] = [];
  readonly #stepFrames: number[] = [];
  #lastFrame = 0;
  /** Where the last look ended, so that playing forward repeats each step once. */
  #cursor: (Position & { readonly from: Position }) | undefined;

  /** Call it after each entry of the log that moves the board. Without the step, it has to keep a copy. */
  record(board: Board, step?: Step): void {
    const last = this.#copies.at(-1);
    this.#lastFrame = board.frame;
    if (step && last && this.#steps.length - last.steps < STEPS_TO_A_COPY) {
      this.#steps.push(step);
      this.#stepFrames.push(board.frame);
      return;
    }
    if (last?.board.frame === board.frame) this.#copies.pop();
    else if (last) {
      // A slow board is dealt thousands of pieces ahead, and a copy needs only those that it shows before the next.
      const needed = board.pieces - last.board.pieces + PIECES_IN_HAND + board.rules.preview;
      last.board.upcoming = last.board.upcoming.slice(0, needed);
    }
    this.#copies.push({ board: copyOf(board), steps: this.#steps.length });
  }

  at(frame: number): Board {
    const copies = this.#copies;
    const passed = countUpTo(frame, copies.length, (index) => itemAt(copies, index).board.frame);
    const from = itemAt(copies, Math.max(0, passed - 1));
    if (this.#cursor?.from !== from || this.#cursor.board.frame > frame)
      this.#cursor = { from, board: copyOf(from.board), steps: from.steps };
    const cursor = this.#cursor;
    for (; (this.#stepFrames[cursor.steps] ?? Number.POSITIVE_INFINITY) <= frame; cursor.steps++) {
      advanceTo(cursor.board, itemAt(this.#stepFrames, cursor.steps));
      repeat(cursor.board, itemAt(this.#steps, cursor.steps));
    }
    advanceTo(cursor.board, Math.min(frame, this.#lastFrame));
    return copyOf(cursor.board);
  }
}

function stepOf(entry: LogEntry, { seat, incoming, standing }: Board): Step | undefined {
  if (entry[0] === "rows") return undefined;
  if (entry[0] === "target") return ["aim", standing];
  const masks = entry[0] === "attack" ? entry[2][seat] : entry[0] === "send" && entry[3] === seat ? entry[5] : null;
  return masks?.length ? ["garbage", masks, itemAt(incoming, incoming.length - 1).dueFrame] : entry;
}

type Outcome = Pick<Standing, "place" | "knockouts" | "knockedOutBy">;

const isSameOutcome = (a: Outcome, b: Outcome) =>
  a.place === b.place && a.knockouts === b.knockouts && a.knockedOutBy === b.knockedOutBy;

/** Every board of a finished match, at any frame and in any order. */
export class MatchTimeline {
  readonly #timelines: Timeline[] = [];
  /** By seat. These are kept apart, since another board's end changes them, on a frame that this one may have passed. */
  readonly #outcomes: (Outcome & { readonly frame: number })[][] = [];

  /** Call it after each entry of the log. */
  record({ boards, log, standings }: Match): void {
    const entry = itemAt(log, log.length - 1);
    if (log.length === 1) {
      for (const board of boards) {
        this.#timelines.push(new Timeline());
        this.#outcomes.push([]);
        this.#record(board);
      }
    } else if (entry[0] === "press" || entry[0] === "release") {
      this.#record(itemAt(boards, entry[1]), entry);
    } else if (entry[0] === "deal") {
      for (const board of boards) if (!board.end) this.#record(board, entry);
    } else {
      for (const [seat] of deltasOf(entry)) this.#record(itemAt(boards, seat), stepOf(entry, itemAt(boards, seat)));
    }
    if (entry[0] === "out")
      this.#recordOutcomes(standings.playing, itemAt(boards, itemAt(entry[1], 0)).end?.frame ?? 0);
    if (entry[0] === "end") this.#recordOutcomes(standings.playing, Math.max(...boards.map(({ frame }) => frame)));
  }

  /** Two of a seat's boards that have the same `revision` look the same. */
  at(seat: number, frame: number): Board {
    const board = itemAt(this.#timelines, seat).at(frame);
    const outcomes = itemAt(this.#outcomes, seat);
    const passed = countUpTo(frame, outcomes.length, (index) => itemAt(outcomes, index).frame);
    const { place, knockouts, knockedOutBy } = outcomes[passed - 1] ?? FIRST_STANDING;
    board.standing = { ...board.standing, place, knockouts, knockedOutBy };
    board.revision += passed;
    return board;
  }

  #record(board: Board, step?: Step): void {
    itemAt(this.#timelines, board.seat).record(board, step);
  }

  #recordOutcomes(boards: readonly Board[], frame: number): void {
    for (const { seat, standing } of boards) {
      const outcomes = itemAt(this.#outcomes, seat);
      if (!isSameOutcome(standing, outcomes.at(-1) ?? FIRST_STANDING)) outcomes.push({ ...standing, frame });
    }
  }
}
