import { isMeantFor, itemAt, type Referee } from "@wellduel/engine";
import type { ClientMessageOf } from "@wellduel/protocol";
import type { MatchClock } from "./match-clock.ts";

/** A client's clock may be this far ahead of the server's through rounding alone. */
const EARLY_FRAMES = 2;

export type StampedKey = ClientMessageOf<"keys">["inputs"][number];

/** A key, or a heartbeat, from the frame that the client was showing. */
type Stamped = StampedKey | number;

const frameOf = (stamped: Stamped) => (typeof stamped === "number" ? stamped : stamped.frame);

/** One epoch of an echoing player: their boards move when their stamps say so, and never ahead of the clock. */
export class InputQueue {
  /** The last `seq` that was applied or dropped for good. */
  seq = 0;
  readonly #waiting: Stamped[] = [];

  constructor(
    private readonly referee: Referee,
    readonly seats: readonly number[],
    private readonly time: MatchClock,
  ) {}

  get frame(): number {
    return this.referee.board(itemAt(this.seats, 0)).frame;
  }

  get waitingCount(): number {
    return this.#waiting.length;
  }

  submit(stamped: Stamped): void {
    if (this.#waiting.length === 0 && this.#isDue(stamped)) this.#apply(stamped);
    else this.#waiting.push(stamped);
  }

  /** Applies, in the order sent, the stamps that the clock has reached. */
  drain(): void {
    for (let next = this.#waiting[0]; next !== undefined && this.#isDue(next); next = this.#waiting[0]) {
      this.#waiting.shift();
      this.#apply(next);
    }
  }

  #isDue(stamped: Stamped): boolean {
    return frameOf(stamped) <= this.time.frame + EARLY_FRAMES;
  }

  #apply(stamped: Stamped): void {
    if (typeof stamped !== "number" && stamped.seq <= this.seq) return;
    this.referee.advance(this.seats, frameOf(stamped));
    if (typeof stamped === "number") return;
    const { seq, seat, key, down, piece } = stamped;
    this.seq = seq;
    if (isMeantFor(this.referee.board(seat), down, piece)) this.referee.key(seat, key, down);
  }
}
