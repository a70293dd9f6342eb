import { type Board, changeStanding, createBoard, endBoard, NOTHING } from "../board/board.ts";
import { advanceTo } from "../board/deadlines.ts";
import { queueGarbage } from "../board/garbage.ts";
import { applyKey, dealTo, releaseAll, setHandling } from "../board/keys.ts";
import { garbageRow, raise } from "../board/stack.ts";
import { type BoardView, BoardViews, type PredictionState, predictionStateOf } from "../board/view.ts";
import type { Rules } from "../rules/rules.ts";
import { HORIZON_FRAMES, itemAt } from "../units.ts";
import { finesseTable } from "./finesse-table.ts";
import { handlingIn, type LogEntry, type RowsArrival } from "./log.ts";
import { Practice } from "./practice.ts";
import type { Result } from "./result.ts";
import { Standings } from "./standings.ts";

interface Viewer {
  /** The seats that this viewer plays with local echo. */
  readonly echoes: readonly number[];
  /** The seats that are wanted. By default, all that play. */
  readonly seats?: readonly number[];
}

interface SeatView {
  readonly board: BoardView;
  readonly prediction: PredictionState | null;
  /** @deprecated Use `prediction`. */
  readonly workings: PredictionState | null;
}

/** From 1 to 100 boards, as a function of the rules and of the log entries applied so far. */
export class Match {
  /** By seat, those that do not play included. */
  readonly boards: readonly Board[];
  readonly standings: Standings;
  /** By seat: the rows that it has been sent, and the seat that sent the last of them. */
  readonly received: number[];
  readonly lastAttackers: (number | undefined)[] = [];
  /** By seat: the rows of its attacks that arrived. */
  readonly sent: number[];
  /** Only in a practice game. */
  readonly practice: Practice | null;
  readonly log: LogEntry[] = [];
  result: Result | null = null;
  readonly #views: readonly BoardViews[];
  readonly #loggedFrames: number[];

  constructor(readonly rules: Rules) {
    this.boards = Array.from({ length: rules.seats }, (_, seat) => createBoard(rules, seat));
    const finesse = finesseTable(rules);
    for (const board of this.boards) Object.assign(board, { finesse, faults: 0 });
    this.practice = rules.practice ? new Practice(itemAt(this.boards, 0)) : null;
    this.standings = new Standings(rules, this.boards);
    this.received = this.boards.map(() => 0);
    this.sent = this.boards.map(() => 0);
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
    const boards = viewer.seats?.map((seat) => itemAt(this.boards, seat)) ?? this.standings.playing;
    return boards.map((board) => {
      const prediction = viewer.echoes.includes(board.seat) ? predictionStateOf(board) : null;
      return { board: itemAt(this.#views, board.seat).current, prediction, workings: prediction };
    });
  }

  /** By seat: null until it is settled, and for a seat that does not play. */
  get places(): (number | null)[] {
    return this.boards.map(({ standing }) => standing.place);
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
        setHandling(this.#reach(entry[1], entry[2]), handlingIn(entry));
        break;
      case "deal": {
        const deals = entry[1].map(([kind, facing]) => ({ kind, facing }));
        for (const board of this.boards) if (!board.end) dealTo(board, deals);
        this.practice?.noteDeal(deals);
        break;
      }
      case "attack":
        for (const board of this.#reachAll(entry[1]))
          this.#deliver(itemAt(this.boards, 1 - board.seat), board, itemAt(entry[2], board.seat));
        break;
      case "send":
        this.#deliver(this.#reach(entry[1], entry[2]), this.#reach(entry[3], entry[4]), entry[5]);
        break;
      case "target": {
        const [, seat, delta, target, by] = entry;
        const how = by === "player" ? { isTargetChosen: true } : { isTargetChosen: false, strategy: by };
        changeStanding(this.#reach(seat, delta), { target, ...how });
        break;
      }
      case "leave": {
        const board = this.#reach(entry[1], entry[2]);
        endBoard(board, "left");
        board.revision++;
        break;
      }
      case "out":
        this.standings.settle(entry[1].map((seat, index) => this.#reach(seat, itemAt(entry[2], index))));
        break;
      case "pause":
        for (const board of this.#reachAll(entry[1])) releaseAll(board);
        break;
      case "end":
        this.#reachAll(entry[1]);
        this.standings.finish(entry[2]);
        this.result = { winner: entry[2], reason: entry[3] };
        break;
      case "rows":
        this.#addRows(this.#reach(entry[1], entry[2]), entry[3], entry[4]);
        break;
      default:
        this.#reach(entry[1], entry[2]);
        this.practice?.apply(entry);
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

  #addRows(board: Board, masks: readonly number[], how: RowsArrival): void {
    const { delayFrames = HORIZON_FRAMES } = this.rules.garbage;
    const rows = masks.map(garbageRow);
    if (how === "stacked") board.stack = rows.reduce(raise, board.stack);
    else queueGarbage(board, rows, board.frame + delayFrames);
    if (how === "timed") this.practice?.noteTimedRows();
    board.revision++;
    this.received[board.seat] = itemAt(this.received, board.seat) + rows.length;
  }

  #deliver(sender: Board, victim: Board, masks: readonly number[]): void {
    sender.outgoing = 0;
    sender.outgoingStarts = NOTHING;
    if (masks.length === 0) return;
    const { delayFrames = HORIZON_FRAMES } = this.rules.garbage;
    queueGarbage(victim, masks.map(garbageRow), Math.max(sender.frame, victim.frame) + delayFrames, sender.seat);
    this.sent[sender.seat] = itemAt(this.sent, sender.seat) + masks.length;
    this.received[victim.seat] = itemAt(this.received, victim.seat) + masks.length;
    this.lastAttackers[victim.seat] = sender.seat;
  }
}
