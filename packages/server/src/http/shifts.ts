type Step = () => void;

/**
 * The reads of one turn of the event loop, their game steps and their writes each run in a shift of their own. Taken
 * message by message, every system call pushes the game's code out of the processor's caches.
 */
export class Shifts {
  #steps: Step[] = [];
  #writes: Step[] | null = null;

  /** Steps run in the order given. They must not throw. */
  later(step: Step): void {
    if (this.#steps.push(step) === 1) setImmediate(this.#work);
  }

  /** During a shift, it waits for the shift's end. Writes keep their order. */
  write(step: Step): void {
    if (this.#writes) this.#writes.push(step);
    else step();
  }

  readonly #work = (): void => {
    const [steps, writes]: [Step[], Step[]] = [this.#steps, []];
    this.#steps = [];
    this.#writes = writes;
    for (const step of steps) step();
    this.#writes = null;
    for (const write of writes) write();
  };
}
