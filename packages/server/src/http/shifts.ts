type Step = () => void;

/** One address's steps in one shift. The rest wait for the next, so another address's key is never behind a flood. */
const FAIR_STEPS = 32;
/** If more than this many shifts' worth wait, shifts take more: reading does not stop, so this is the queue's bound. */
const MOST_SHIFTS_BEHIND = 128;

/**
 * The reads of one turn of the event loop, their game steps and their writes each run in a shift of their own. Taken
 * message by message, every system call pushes the game's code out of the processor's caches.
 */
export class Shifts {
  /** By address. */
  readonly #steps = new Map<string, Step[]>();
  #writes: Step[] | null = null;

  /** One address's steps run in the order given. They must not throw. */
  later(address: string, step: Step): void {
    if (this.#steps.size === 0) setImmediate(this.#work);
    if (!this.#steps.get(address)?.push(step)) this.#steps.set(address, [step]);
  }

  /** During a shift, it waits for the shift's end. Writes keep their order. */
  write(step: Step): void {
    if (this.#writes) this.#writes.push(step);
    else step();
  }

  readonly #work = (): void => {
    const writes: Step[] = [];
    this.#writes = writes;
    for (const [address, steps] of this.#steps) {
      for (const step of steps.splice(0, Math.max(FAIR_STEPS, steps.length / MOST_SHIFTS_BEHIND))) step();
      if (steps.length === 0) this.#steps.delete(address);
    }
    if (this.#steps.size > 0) setImmediate(this.#work);
    this.#writes = null;
    for (const write of writes) write();
  };
}
