import type { Board } from "../board/board.ts";
import type { PracticeOptions } from "../rules/rules.ts";
import { itemAt } from "../units.ts";
import type { Dealer } from "./dealer.ts";
import type { RowsArrival } from "./log.ts";
import type { Match } from "./match.ts";
import type { Position } from "./position.ts";

/** In a dig race, on the board and waiting together. */
const DIG_ROWS = 10;
/** In practice, under rules that set no lower bound. */
const MOST_WAITING_ROWS = 40;

export const EMPTY_POSITION: Position = { rows: [], queue: "" };

/** What the player of a practice game can ask for. */
export type PracticeRequest =
  | { readonly kind: "undo" | "redo" }
  | { readonly kind: "position"; readonly position: Position }
  | { readonly kind: "options"; readonly options: PracticeOptions; readonly level: number }
  | { readonly kind: "garbage"; readonly rows: number };

/** The part of a referee that logs what a lone board gets from nobody: a dig race's rows, and all that is practice. */
export class Solo {
  readonly #board: Board;

  constructor(
    private readonly match: Match,
    private readonly dealer: Dealer,
  ) {
    this.#board = itemAt(match.boards, 0);
  }

  /** The options are logged from the start, since a recovered match is given the rules that its room has by then. */
  start(position: Position): void {
    const { practice, startLevel } = this.match.rules;
    if (!practice) return;
    this.request({ kind: "options", options: practice, level: startLevel });
    this.request({ kind: "position", position });
  }

  /** Does nothing if there is nothing to undo or redo. */
  request(request: PracticeRequest): void {
    const { match } = this;
    const { practice } = match;
    const delta = match.deltaOf(0);
    if (!practice) return;
    if (request.kind === "position") match.apply(["position", 0, delta, request.position]);
    else if (request.kind === "options") match.apply(["options", 0, delta, request.options, request.level]);
    else if (request.kind === "garbage") this.#attack(request.rows, "waiting");
    else if (request.kind === "undo" ? practice.canUndo : practice.canRedo) match.apply([request.kind, 0, delta]);
  }

  /** After the board has moved. */
  look(): void {
    const { match } = this;
    const { practice } = match;
    const { rules, lastFault, garbageCleared } = this.#board;
    if (practice?.isPlacementOver)
      match.apply([rules.practice?.trainer && lastFault ? "takeBack" : "placed", 0, match.deltaOf(0)]);
    if (practice) this.#attack(practice.timedRowsDue, "timed");
    if (rules.goal.garbage === undefined) return;
    // Later rows wait as an attack does, so that a client hears of them before they can move a piece.
    const dealt = itemAt(match.received, 0);
    this.#send(Math.min(garbageCleared + DIG_ROWS, rules.goal.garbage) - dealt, dealt === 0 ? "stacked" : "waiting");
  }

  #attack(rows: number, how: RowsArrival): void {
    const { rules, incoming } = this.#board;
    const most = Math.min(MOST_WAITING_ROWS, rules.mostWaitingRows ?? MOST_WAITING_ROWS);
    this.#send(Math.min(rows, most - incoming.length), how);
  }

  #send(rows: number, how: RowsArrival): void {
    const { match } = this;
    if (rows > 0 && !this.#board.end) match.apply(["rows", 0, match.deltaOf(0), this.dealer.garbage(rows), how]);
  }
}
