import type { Cancel, Clock } from "@wellduel/protocol";
import { TokenBucket } from "../support/token-bucket.ts";

const WRONG_GUESSES_PER_SECOND = 1;

interface Waiter {
  /** Its connection has not guessed wrong yet. */
  readonly isFirstTry: boolean;
  start(): void;
}

/**
 * Holds one address to a rate of wrong guesses, without locking it out. Once its allowance is spent, every guess waits
 * for a turn, right or wrong, since a prompt answer would tell which it was. A right guess gives its turn back.
 */
export class GuessQueue {
  readonly #allowance: TokenBucket;
  #waiters: Waiter[] = [];
  /** Turns alternate: the newest first try, so that a newcomer gets in soon; then the oldest, so that everyone does. */
  #isNewestNext = true;
  #cancelTimer: Cancel | null = null;

  constructor(
    private readonly clock: Clock,
    burst: number,
  ) {
    this.#allowance = new TokenBucket(clock, burst, WRONG_GUESSES_PER_SECOND);
  }

  get length(): number {
    return this.#waiters.length;
  }

  get isIdle(): boolean {
    return this.length === 0 && this.#allowance.isFull;
  }

  /** Takes a turn if there is no need to wait for one. */
  takeTurn(): boolean {
    return this.length === 0 && this.#allowance.take();
  }

  awaitTurn(waiter: Waiter): Cancel {
    this.#waiters.push(waiter);
    this.#startDue();
    return () => {
      this.#waiters = this.#waiters.filter((each) => each !== waiter);
      this.#startDue();
    };
  }

  endTurn(wasWrong: boolean): void {
    if (!wasWrong) this.#allowance.refund(1);
    else if (this.length > 0) this.#isNewestNext = !this.#isNewestNext;
    this.#startDue();
  }

  #startDue(): void {
    this.#cancelTimer?.();
    this.#cancelTimer = null;
    while (this.length > 0 && this.#allowance.take()) {
      const newest = this.#isNewestNext ? this.#waiters.findLastIndex(({ isFirstTry }) => isFirstTry) : -1;
      this.#waiters.splice(Math.max(0, newest), 1)[0]?.start();
    }
    if (this.length > 0)
      this.#cancelTimer = this.clock.after(Math.ceil(this.#allowance.waitMs), () => this.#startDue());
  }
}
