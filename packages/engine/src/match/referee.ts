import type { Board } from "../board/board.ts";
import { advanceTo, nextDeadline } from "../board/deadlines.ts";
import type { Handling } from "../board/handling.ts";
import { acceptsKey } from "../board/keys.ts";
import type { Rules } from "../rules/rules.ts";
import { itemAt, type Key } from "../units.ts";
import type { Dealer } from "./dealer.ts";
import { keyEntry, type LogEntry } from "./log.ts";
import { Match } from "./match.ts";
import { firstEndFrame, type Result, settledResult } from "./result.ts";

/** One key or one frame takes at most one piece, so with this many beyond the preview it never runs short. */
const SPARE_PIECES = 1;

const runsShort = ({ upcoming, rules }: Board) => upcoming.length < rules.preview + SPARE_PIECES;
const hasAttack = ({ outgoing }: Board) => outgoing > 0;
const hasEnded = ({ end }: Board) => end !== null;

/** Runs a live match. It turns time, keys and the dealer's values into the log entries that decide it. */
export class Referee {
  readonly match: Match;
  readonly #dealer: Dealer;

  /** With a log, it resumes that match. The dealer must be unused: it deals the log's values again to reach its position. */
  constructor(rules: Rules, dealer: Dealer, log: readonly LogEntry[] = []) {
    this.match = Match.replay(rules, log);
    this.#dealer = dealer;
    for (const entry of log) {
      if (entry[0] === "deal") dealer.pieces();
      if (entry[0] === "attack") for (const { length } of entry[2]) if (length > 0) dealer.garbage(length);
    }
    this.#deal();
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
      this.#followUp();
    }
  }

  key(seat: number, key: Key, down: boolean): void {
    if (this.match.result || !acceptsKey(this.board(seat), key, down)) return;
    this.match.apply(keyEntry(down, seat, this.match.deltaOf(seat), key));
    this.#followUp();
  }

  releaseAll(seat: number): void {
    if (this.match.result || this.board(seat).motion.held.length === 0) return;
    this.match.apply(["releaseAll", seat, this.match.deltaOf(seat)]);
  }

  setHandling(seat: number, { das, arr, soft }: Handling): void {
    const old = this.board(seat).motion.handling;
    if (this.match.result || (old.das === das && old.arr === arr && old.soft === soft)) return;
    this.match.apply(["handling", seat, this.match.deltaOf(seat), das, arr, soft]);
  }

  pause(): void {
    if (!this.match.result) this.match.apply(["pause", this.#deltas()]);
  }

  /** Ends the match from outside, unless a board has already topped out: that is settled instead. */
  stop(result: Result): void {
    const { boards } = this.match;
    const ended = firstEndFrame(boards);
    if (Number.isFinite(ended)) this.advance([...boards.keys()], ended + 1);
    this.#end(result);
  }

  /** It runs after every key and deadline, and nearly always finds nothing to do. */
  #followUp(): void {
    const { boards } = this.match;
    this.#deal();
    if (boards.some(hasAttack)) this.#exchangeAttacks();
    const result = boards.some(hasEnded) ? settledResult(boards) : null;
    if (result) this.#end(result);
  }

  #deal(): void {
    while (this.match.boards.some(runsShort)) {
      this.match.apply(["deal", this.#dealer.pieces().map(({ kind, facing }) => [kind, facing])]);
    }
  }

  #exchangeAttacks(): void {
    const { boards, rules } = this.match;
    const sent = boards.map(({ outgoing }) => outgoing);
    const met = rules.attack.cancels ? Math.min(...sent) : 0;
    const masks = sent.toReversed().map((rows) => (rows > met ? this.#dealer.garbage(rows - met) : []));
    this.match.apply(["attack", this.#deltas(), masks]);
  }

  #end({ winner, reason }: Result): void {
    if (!this.match.result) this.match.apply(["end", this.#deltas(), winner, reason]);
  }

  #deltas(): number[] {
    return this.match.boards.map(({ seat }) => this.match.deltaOf(seat));
  }
}
