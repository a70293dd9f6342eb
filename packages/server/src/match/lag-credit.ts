/** A board may trail the server's clock by this much at no cost. */
export const FREE_LAG_FRAMES = 30;
const REFILL_FRAMES = 15;

/** How much longer one player's boards may trail by more than is free. It lasts the match: no new epoch refills it. */
export class LagCredit {
  readonly #most: number;
  #left: number;
  #countedFrame = 0;

  constructor(mostFrames: number) {
    this.#most = mostFrames;
    this.#left = mostFrames;
  }

  /** Counts the frames up to `now`, and returns the frame that a board at `boardFrame` must have reached. */
  account(now: number, boardFrame: number): number {
    let owed = boardFrame;
    while (this.#countedFrame < now) {
      const frame = ++this.#countedFrame;
      if (frame % REFILL_FRAMES === 0) this.#left = Math.min(this.#most, this.#left + 1);
      if (frame - owed <= FREE_LAG_FRAMES) continue;
      if (this.#left > 0) this.#left--;
      else owed = frame - FREE_LAG_FRAMES;
    }
    return owed;
  }
}
