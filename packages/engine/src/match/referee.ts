import type { Board, Strategy } from "../board/board.ts";
import { advanceTo, nextDeadline } from "../board/deadlines.ts";
import { type Handling, handlingValues, isSameHandling } from "../board/handling.ts";
import { acceptsKey } from "../board/keys.ts";
import type { Rules } from "../rules/rules.ts";
import { hasManySeats, type Input, itemAt } from "../units.ts";
import { Attacks } from "./attacks.ts";
import type { Dealer } from "./dealer.ts";
import { dealEntry, keyEntry, type LogEntry } from "./log.ts";
import { Match } from "./match.ts";
import type { Position } from "./position.ts";
import type { Result } from "./result.ts";
import { EMPTY_POSITION, type PracticeRequest, Solo } from "./solo.ts";

/** One key or one frame takes one piece, or two with initial hold. With this many beyond the preview, it has them. */
const SPARE_PIECES = 1;

const runsShort = ({ upcoming, rules, end }: Board) => !end && upcoming.length < rules.preview + SPARE_PIECES;
const endFrameOf = ({ end }: Board) => end?.frame ?? Number.POSITIVE_INFINITY;

/** Runs a live match. It turns time, keys and the dealer's values into the log entries that decide it. */
export class Referee {
  readonly match: Match;
  readonly #dealer: Dealer;
  readonly #attacks: Attacks;
  readonly #solo: Solo | null;
  /** Boards that have ended, while another could still end as early. The earliest is first. */
  #unsettled: Board[] = [];
  /** A board in play that had not passed the earliest of those. Until it does, no other needs looking at. */
  #awaited: Board | undefined;

  /**
   * With a log, it resumes that match. The dealer must be unused: it deals the log's values again to reach its position.
   * Without one, a practice game starts from `position`.
   */
  constructor(rules: Rules, dealer: Dealer, log: readonly LogEntry[] = [], position: Position = EMPTY_POSITION) {
    this.match = Match.replay(rules, log);
    this.#dealer = dealer;
    for (const entry of log) {
      if (entry[0] === "deal") dealer.pieces();
      if (entry[0] === "rows") dealer.garbage(entry[3].length);
      const dealt = entry[0] === "attack" ? entry[2] : entry[0] === "send" ? [entry[5]] : [];
      for (const { length } of dealt) if (length > 0) dealer.garbage(length);
    }
    this.#attacks = new Attacks(this.match, dealer);
    this.#solo = rules.seats === 1 ? new Solo(this.match, dealer) : null;
    if (log.length === 0) this.#solo?.start(position);
    for (const board of this.match.standings.left) this.#look(board);
    this.retarget(0);
  }

  board(seat: number): Board {
    return itemAt(this.match.boards, seat);
  }

  /** Advances these boards together, in deadline order, so that attacks on the same frame cancel. */
  advance(seats: readonly number[], frame: number): void {
    let next = -1;
    while (next < frame && !this.match.result) {
      next = frame;
      for (const seat of seats) next = Math.min(next, nextDeadline(this.board(seat)));
      for (const seat of seats) advanceTo(this.board(seat), next);
      for (const seat of seats) this.#look(this.board(seat));
      this.#followUp();
    }
  }

  key(seat: number, key: Input, down: boolean): void {
    if (this.match.result || !acceptsKey(this.board(seat), key, down)) return;
    this.match.apply(keyEntry(down, seat, this.match.deltaOf(seat), key));
    this.#look(this.board(seat));
    this.#followUp();
  }

  releaseAll(seat: number): void {
    const { end, motion } = this.board(seat);
    if (this.match.result || end || motion.held.length + motion.initialKeys.length === 0) return;
    this.match.apply(["releaseAll", seat, this.match.deltaOf(seat)]);
  }

  setHandling(seat: number, handling: Handling): void {
    if (this.match.result || isSameHandling(this.board(seat).motion.handling, handling)) return;
    this.match.apply(["handling", seat, this.match.deltaOf(seat), ...handlingValues(handling)]);
  }

  /** A position must be one with which `problemWith` finds none. */
  practise(request: PracticeRequest): void {
    if (this.match.result) return;
    this.#solo?.request(request);
    this.#look(this.board(0));
    this.#followUp();
  }

  /** Aims at a seat, or by a strategy. Returns false, and changes nothing, if the board cannot do that. */
  aim(seat: number, at: number | Strategy): boolean {
    return !this.match.result && this.#attacks.aim(this.board(seat), at);
  }

  /** Lets strategies pick again where they need to. That looks at every board, so call it by the clock and not for a key. */
  retarget(frame: number): void {
    if (!this.match.result) this.#attacks.retarget(frame);
  }

  pause(): void {
    const { match } = this;
    if (hasManySeats(match.rules.seats)) for (const { seat } of match.standings.left) this.releaseAll(seat);
    else if (!match.result) match.apply(["pause", this.#deltas()]);
  }

  /** Puts these seats out. If too few are then left to play on, the match ends at once, for this reason. */
  forfeit(seats: readonly number[], reason: "forfeit" | "disconnect"): void {
    const { match } = this;
    const others = () => [...match.standings.left].filter(({ seat, end }) => !end && !seats.includes(seat));
    if (!match.standings.goesOnWith(others())) {
      this.#settleAll();
      this.#end({ winner: match.standings.winnerWith(others()), reason });
      return;
    }
    for (const board of seats.map((seat) => this.board(seat))) {
      if (board.end || match.result) continue;
      match.apply(["leave", board.seat, match.deltaOf(board.seat)]);
      this.#look(board);
    }
    this.#followUp();
  }

  /**
   * Ends the match from outside, unless boards have already topped out that end it: that is settled instead. Whoever has
   * already won a race stays its winner.
   */
  stop(result: Result): void {
    this.#settleAll();
    const first = this.match.standings.winnerWith([]);
    const isWon = first !== null && this.board(first).end?.reason === "goal" && result.reason !== "error";
    this.#end(isWon ? { winner: first, reason: "goal" } : result);
  }

  /** After a board has moved. It runs after every key and deadline, and nearly always finds nothing to do. */
  #look(board: Board): void {
    while (runsShort(board)) this.match.apply(dealEntry(this.#dealer.pieces()));
    if (board.outgoing > 0) this.#attacks.add(board);
    if (!this.match.result) this.#solo?.look();
    // It can still be undone.
    if (this.match.practice && board.end?.reason === "topout") return;
    if (!board.end || !this.match.standings.left.has(board) || this.#unsettled.includes(board)) return;
    this.#unsettled = [...this.#unsettled, board].sort((a, b) => endFrameOf(a) - endFrameOf(b) || a.seat - b.seat);
    this.#attacks.boardEnded(board);
  }

  #followUp(): void {
    this.#attacks.deliver();
    while (this.#unsettled.length > 0 && !this.match.result && this.#settleEarliest());
  }

  /** An end stands only once no other board can still end as early. Returns whether it did. */
  #settleEarliest(): boolean {
    const { match } = this;
    const { end } = itemAt(this.#unsettled, 0);
    const isBehind = (board: Board) => !board.end && end !== null && board.frame <= end.frame;
    if (this.#awaited && isBehind(this.#awaited)) return false;
    const left = [...match.standings.left];
    // The one furthest behind, so that the others' keys need not look again.
    this.#awaited = left.filter(isBehind).sort((a, b) => a.frame - b.frame)[0];
    if (this.#awaited || !end) return false;

    const seats = this.#unsettled.filter((board) => endFrameOf(board) === end.frame).map(({ seat }) => seat);
    const others = left.filter(({ seat }) => !seats.includes(seat));
    this.#unsettled = this.#unsettled.slice(seats.length);
    if (match.standings.goesOnWith(others)) match.apply(["out", seats, seats.map((seat) => match.deltaOf(seat))]);
    else
      this.#end({ winner: match.standings.winnerWith(others), reason: end.reason === "left" ? "forfeit" : end.reason });
    return true;
  }

  #settleAll(): void {
    const seats = [...this.match.standings.left].map(({ seat }) => seat);
    for (let [first] = this.#unsettled; first && !this.match.result; [first] = this.#unsettled)
      this.advance(seats, endFrameOf(first) + 1);
  }

  #end({ winner, reason }: Result): void {
    const { match } = this;
    // A race is decided by whoever reached the goal, however its last board ended.
    const isByGoal = winner !== null && this.board(winner).end?.reason === "goal";
    if (!match.result) match.apply(["end", this.#deltas(), winner, isByGoal ? "goal" : reason]);
  }

  #deltas(): number[] {
    return this.match.boards.map(({ seat }) => this.match.deltaOf(seat));
  }
}
