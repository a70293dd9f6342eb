type Step = () => void;

/** A socket whose reading can be stopped. */
interface Source {
  pause(): void;
  resume(): void;
}

/** What is read from one socket. */
interface Reader {
  /** Like the batcher's `later`, for a frame of this size. */
  later(step: Step, bytes: number): void;
  /** From now on the socket is neither paused nor resumed. */
  release(): void;
}

/** One address's part of a batch ends at whichever of these comes first, so another's key is never behind a flood. */
const FAIR = { ms: 1, writes: 64 };
/** Past either, none of an address's sockets is read until its queue is empty. The rest of a flood stays out of the heap. */
const FULL = { steps: 1024, bytes: 1024 * 1024 };

/** An address has one while it has a socket that is read, or steps that wait. */
interface Queue {
  readonly address: string;
  readonly sources: Set<Source>;
  readonly steps: Step[];
  /** Since it was last empty. */
  readBytes: number;
  isFull: boolean;
}

/**
 * Runs what was read in one turn of the event loop as a batch: first the game's steps, with the addresses taking turns,
 * and then all their socket writes. A write after each step would push the game's code out of the processor's caches.
 */
export class IoBatcher {
  /** By address. */
  readonly #queues = new Map<string, Queue>();
  /** The queues that have steps: those that have had no turn yet, and the others, those with the fewest turns first. */
  #new: Queue[] = [];
  #unfinished: Queue[] = [];
  #isScheduled = false;
  #writes: Step[] | null = null;
  #isTurnOver = false;

  constructor(private readonly nowMs = () => performance.now()) {}

  /** One address's steps run in the order given. They must not throw. */
  later(address: string, step: Step): void {
    this.#add(this.#queueOf(address), step);
  }

  /** Until it is released, the socket is paused whenever its address's queue is full. */
  readFrom(address: string, source: Source): Reader {
    let queue: Queue | null = this.#queueOf(address);
    queue.sources.add(source);
    if (queue.isFull) source.pause();
    return {
      later: (step, bytes) => this.#addRead(queue ?? this.#queueOf(address), source, step, bytes),
      release: () => {
        queue?.sources.delete(source);
        if (queue) this.#forgetIfUnused(queue);
        queue = null;
      },
    };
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

  #queueOf(address: string): Queue {
    const queue = this.#queues.get(address) ?? { address, sources: new Set(), steps: [], readBytes: 0, isFull: false };
    this.#queues.set(address, queue);
    return queue;
  }

  #forgetIfUnused({ address, sources, steps }: Queue): void {
    if (sources.size === 0 && steps.length === 0) this.#queues.delete(address);
  }

  #add(queue: Queue, step: Step): void {
    if (queue.steps.push(step) > 1) return;
    this.#new.push(queue);
    this.#schedule();
  }

  #addRead(queue: Queue, source: Source, step: Step, bytes: number): void {
    this.#add(queue, step);
    queue.readBytes += bytes;
    if (queue.isFull || (queue.steps.length <= FULL.steps && queue.readBytes <= FULL.bytes)) return;
    queue.isFull = true;
    // Sockets are resumed in order, so the one that filled the queue goes last.
    if (queue.sources.delete(source)) queue.sources.add(source);
    for (const each of queue.sources) each.pause();
  }

  #schedule(): void {
    if (!this.#isScheduled) setImmediate(this.#work);
    this.#isScheduled = true;
  }

  readonly #work = (): void => {
    const writes: Step[] = [];
    // Those that have just come go first, so that their writes are not behind a flood's.
    const queues = this.#new.concat(this.#unfinished);
    this.#new = [];
    this.#unfinished = [];
    this.#isScheduled = false;
    this.#writes = writes;
    for (const queue of queues) this.#takeTurn(queue, writes);
    this.#writes = null;
    for (const write of writes) write();
  };

  #takeTurn(queue: Queue, writes: readonly Step[]): void {
    const { steps } = queue;
    const endMs = this.nowMs() + FAIR.ms;
    const mostWrites = writes.length + FAIR.writes;
    let done = 0;
    this.#isTurnOver = false;
    do steps[done++]?.();
    while (done < steps.length && !this.#isTurnOver && writes.length < mostWrites && this.nowMs() < endMs);
    if (done < steps.length) {
      steps.splice(0, done);
      this.#unfinished.push(queue);
      this.#schedule();
      return;
    }
    const wasFull = queue.isFull;
    steps.length = 0;
    queue.readBytes = 0;
    queue.isFull = false;
    if (wasFull) for (const source of queue.sources) source.resume();
    this.#forgetIfUnused(queue);
  }
}
