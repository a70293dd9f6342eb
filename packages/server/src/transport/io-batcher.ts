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

/** An address has one only while it has steps that wait. */
interface Queue {
  readonly address: string;
  readonly steps: Step[];
  /** These two count from when the queue was made. */
  readBytes: number;
  turns: number;
  isFull: boolean;
}

/**
 * Runs what was read in one turn of the event loop as a batch: first the game's steps, with the addresses taking turns,
 * and then all their socket writes. A write after each step would push the game's code out of the processor's caches.
 */
export class IoBatcher {
  /** By address. */
  readonly #queues = new Map<string, Queue>();
  readonly #sources = new Map<string, Set<Source>>();
  #writes: Step[] | null = null;
  #isTurnOver = false;

  constructor(private readonly nowMs = () => performance.now()) {}

  /** One address's steps run in the order given. They must not throw. */
  later(address: string, step: Step): void {
    this.#queueOf(address).steps.push(step);
  }

  /** Until it is released, the socket is paused whenever its address's queue is full. */
  readFrom(address: string, source: Source): Reader {
    const sources = this.#sources.get(address) ?? new Set();
    this.#sources.set(address, sources.add(source));
    if (this.#queues.get(address)?.isFull) source.pause();
    return {
      later: (step, bytes) => {
        const queue = this.#queueOf(address);
        queue.steps.push(step);
        queue.readBytes += bytes;
        if (queue.isFull || (queue.steps.length <= FULL.steps && queue.readBytes <= FULL.bytes)) return;
        queue.isFull = true;
        // Sockets are resumed in order, so the one that filled the queue goes last.
        if (sources.delete(source)) sources.add(source);
        for (const each of this.#sources.get(address) ?? []) each.pause();
      },
      release: () => {
        if (sources.delete(source) && sources.size === 0) this.#sources.delete(address);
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
    const known = this.#queues.get(address);
    if (known) return known;
    if (this.#queues.size === 0 && !this.#writes) setImmediate(this.#work);
    const queue = { address, steps: [], readBytes: 0, turns: 0, isFull: false };
    this.#queues.set(address, queue);
    return queue;
  }

  readonly #work = (): void => {
    const writes: Step[] = [];
    this.#writes = writes;
    // Those that have just come go first, so that their writes are not behind a flood's.
    for (const queue of [...this.#queues.values()].sort((a, b) => a.turns - b.turns)) this.#takeTurn(queue, writes);
    if (this.#queues.size > 0) setImmediate(this.#work);
    this.#writes = null;
    for (const write of writes) write();
  };

  #takeTurn(queue: Queue, writes: readonly Step[]): void {
    const { address, steps } = queue;
    const [endMs, mostWrites] = [this.nowMs() + FAIR.ms, writes.length + FAIR.writes];
    let done = 0;
    this.#isTurnOver = false;
    do steps[done++]?.();
    while (done < steps.length && !this.#isTurnOver && writes.length < mostWrites && this.nowMs() < endMs);
    steps.splice(0, done);
    queue.turns++;
    if (steps.length > 0) return;
    this.#queues.delete(address);
    if (queue.isFull) for (const source of this.#sources.get(address) ?? []) source.resume();
  }
}
