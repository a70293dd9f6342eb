type Step = () => void;

/** A socket whose reading can be stopped. */
interface Source {
  pause(): void;
  resume(): void;
}

/** One address's part of a batch ends at whichever of these comes first, so another's key is never behind a flood. */
const FAIR = { ms: 1, writes: 64 };
/** While this many of an address's steps wait, each of its sockets is paused once it has been read. */
const MOST_WAITING = 1024;

interface Queue {
  readonly steps: Step[];
  readonly paused: Set<Source>;
}

/**
 * Runs what was read in one turn of the event loop as a batch: first the game's steps, with the addresses taking turns,
 * and then all their socket writes. A write after each step would push the game's code out of the processor's caches.
 */
export class IoBatcher {
  /** By address. */
  readonly #queues = new Map<string, Queue>();
  #writes: Step[] | null = null;
  #isTurnOver = false;

  constructor(private readonly nowMs = () => performance.now()) {}

  /** One address's steps run in the order given. They must not throw. */
  later(address: string, step: Step, source?: Source): void {
    if (this.#queues.size === 0 && !this.#writes) setImmediate(this.#work);
    const queue = this.#queues.get(address) ?? { steps: [], paused: new Set() };
    this.#queues.set(address, queue);
    if (queue.steps.push(step) <= MOST_WAITING || !source || queue.paused.has(source)) return;
    queue.paused.add(source);
    source.pause();
  }

  /** During a batch, it waits for the batch's end. Writes keep their order. */
  write(step: Step): void {
    if (this.#writes) this.#writes.push(step);
    else step();
  }

  /** The address whose step is running has no more steps in this batch. */
  endTurn(): void {
    this.#isTurnOver = true;
  }

  readonly #work = (): void => {
    const writes: Step[] = [];
    this.#writes = writes;
    for (const [address, { steps, paused }] of this.#queues) {
      const [endMs, mostWrites] = [this.nowMs() + FAIR.ms, writes.length + FAIR.writes];
      let done = 0;
      this.#isTurnOver = false;
      do steps[done++]?.();
      while (done < steps.length && !this.#isTurnOver && writes.length < mostWrites && this.nowMs() < endMs);
      steps.splice(0, done);
      // One in each batch, or their next reads would all come in the same turn.
      const [next] = paused;
      if (next && steps.length < MOST_WAITING && paused.delete(next)) next.resume();
      if (steps.length + paused.size === 0) this.#queues.delete(address);
    }
    if (this.#queues.size > 0) setImmediate(this.#work);
    this.#writes = null;
    for (const write of writes) write();
  };
}
