import type { Duplex } from "node:stream";

/**
 * The reads of one turn of the event loop, their game steps and their writes each run in a shift of their own. Taken
 * message by message, every system call pushes the game's code out of the processor's caches.
 */
export class Shifts {
  #steps: (() => void)[] = [];
  #corked: Duplex[] | null = null;

  /** Steps run in the order given. They must not throw. */
  later(step: () => void): void {
    if (this.#steps.push(step) === 1) setImmediate(this.#work);
  }

  /** During a shift, what is written to the stream goes out at the shift's end. */
  hold(stream: Duplex): void {
    if (!this.#corked || stream.writableCorked > 0) return;
    stream.cork();
    this.#corked.push(stream);
  }

  readonly #work = (): void => {
    const [steps, corked]: [(() => void)[], Duplex[]] = [this.#steps, []];
    this.#steps = [];
    this.#corked = corked;
    for (const step of steps) step();
    this.#corked = null;
    for (const stream of corked) stream.uncork();
  };
}
