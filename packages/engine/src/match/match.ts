import { type Board, createBoard } from "../board/board.ts";
import { advanceTo } from "../board/deadlines.ts";
import { queueGarbage } from "../board/garbage.ts";
import { applyKey, dealTo, releaseAll, setHandling } from "../board/keys.ts";
import { garbageRow } from "../board/stack.ts";
import { type BoardView, BoardViews, type PredictionState, predictionStateOf } from "../board/view.ts";
import type { Rules } from "../rules/rules.ts";
import { HORIZON_FRAMES, itemAt } from "../units.ts";
import type { LogEntry } from "./log.ts";
import type { Result } from "./result.ts";

interface Viewer {
  /** The seats that this viewer plays with local echo. */
  readonly echoes: readonly number[];
}

interface SeatView {
  readonly board: BoardView;
  readonly prediction: PredictionState | null;
  /** @deprecated Use `prediction`. */
  readonly workings: PredictionState | null;
}

/** One or two boards, as a function of the rules and of the log entries applied so far. */
export class Match {
  readonly boards: readonly Board[];
  readonly log: LogEntry[] = [];
  result: Result | null = null;
  readonly #views: readonly BoardViews[];
  readonly #loggedFrames: number[];

  constructor(readonly rules: Rules) {
    this.boards = Array.from({ length: rules.seats }, (_, seat) => createBoard(rules, seat));
    this.#views = this.boards.map((board) => new BoardViews(board));
    this.#loggedFrames = this.boards.map(() => 0);
  }

  static replay(rules: Rules, log: readonly LogEntry[]): Match {
    const match = new Match(rules);
    for (const entry of log) match.apply(entry);
    return match;
  }

  /** All that a player or a spectator may see of the match. Nothing else is sent to them. */
  viewFor(viewer: Viewer): SeatView[] {
    return this.boards.map((board) => {
      const prediction = viewer.echoes.includes(board.seat) ? predictionStateOf(board) : null;
      return { board: itemAt(this.#views, board.seat).current, prediction, workings: prediction };
    });
  }

  /** The `delta` of an entry for this seat at its board's present frame. */
  deltaOf(seat: number): number {
    return itemAt(this.boards, seat).frame - itemAt(this.#loggedFrames, seat);
  }

  apply(entry: LogEntry): void {
    this.log.push(entry);
    switch (entry[0]) {
      case "press":
      case "release":
        applyKey(this.#reach(entry[1], entry[2]), entry[3], entry[0] === "press");
        break;
      case "releaseAll":
        releaseAll(this.#reach(entry[1], entry[2]));
        break;
      case "handling":
        setHandling(this.#reach(entry[1], entry[2]), { das: entry[3], arr: entry[4], soft: entry[5] });
        break;
      case "deal": {
        const deals = entry[1].map(([kind, facing]) => ({ kind, facing }));
        for (const board of this.boards) dealTo(board, deals);
        break;
      }
      case "attack":
        this.#deliver(this.#reachAll(entry[1]), entry[2]);
        break;
      case "pause":
        for (const board of this.#reachAll(entry[1])) releaseAll(board);
        break;
      case "end":
        this.#reachAll(entry[1]);
        this.result = { winner: entry[2], reason: entry[3] };
        break;
    }
  }

  #reach(seat: number, delta: number): Board {
    const board = itemAt(this.boards, seat);
    const frame = itemAt(this.#loggedFrames, seat) + delta;
    this.#loggedFrames[seat] = frame;
    advanceTo(board, frame);
    return board;
  }

  #reachAll(deltas: readonly number[]): Board[] {
    return deltas.map((delta, seat) => this.#reach(seat, delta));
  }

  #deliver(boards: readonly Board[], masks: readonly (readonly number[])[]): void {
    const dueFrame = Math.max(...boards.map(({ frame }) => frame)) + HORIZON_FRAMES;
    for (const board of boards) {
      board.outgoing = 0;
      queueGarbage(board, itemAt(masks, board.seat).map(garbageRow), dueFrame);
    }
  }
}
