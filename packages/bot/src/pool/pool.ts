import type { Move, SearchPosition } from "@wellduel/analysis";
import type { Thinker } from "../thinker.ts";

/** The most that one move may take, and what all the moves that wait for one thread may take together. */
const MOVE_BUDGET_MS = 80;
const QUEUE_BUDGET_MS = 160;

export interface Job {
  readonly position: SearchPosition;
  readonly level: number;
  readonly budgetMs: number;
}

/** What the pool needs of a worker thread that runs worker.ts. */
interface Thread {
  postMessage(job: Job): void;
  on(event: "message", listener: (moves: Move[]) => void): unknown;
  on(event: "error", listener: (error: Error) => void): unknown;
  unref(): void;
}

interface Request extends Omit<Job, "budgetMs"> {
  reply(moves: readonly Move[]): void;
}

interface PoolWorker {
  readonly thread: Thread;
  request: Request | null;
}

/** A few threads that think for many bots. Each bot has at most one request queued, which bounds the queue. */
export class ThinkerPool {
  readonly #workers = new Set<PoolWorker>();
  readonly #waiting = new Map<Thinker, Request>();

  constructor(
    private readonly size: number,
    /** Threads are started when they are first needed. */
    private readonly spawn: () => Thread,
    private readonly reportFault: (error: unknown) => void,
  ) {}

  thinker(level: number): Thinker {
    const thinker: Thinker = {
      think: (position, reply) => {
        this.#waiting.set(thinker, { position, level, reply });
        this.#dispatch();
      },
    };
    return thinker;
  }

  #dispatch(): void {
    for (const [thinker, request] of this.#waiting) {
      const worker = [...this.#workers].find((each) => !each.request) ?? this.#startWorker();
      if (!worker) return;
      const budgetMs = Math.min(MOVE_BUDGET_MS, (QUEUE_BUDGET_MS * this.size) / this.#waiting.size);
      this.#waiting.delete(thinker);
      worker.request = request;
      worker.thread.postMessage({ position: request.position, level: request.level, budgetMs });
    }
  }

  #startWorker(): PoolWorker | null {
    if (this.#workers.size >= this.size) return null;
    const worker: PoolWorker = { thread: this.spawn(), request: null };
    const answer = (moves: readonly Move[]) => {
      const { request } = worker;
      worker.request = null;
      request?.reply(moves);
      this.#dispatch();
    };
    worker.thread.on("message", answer);
    worker.thread.on("error", (error) => {
      this.#workers.delete(worker);
      this.reportFault(error);
      answer([]);
    });
    worker.thread.unref();
    this.#workers.add(worker);
    return worker;
  }
}
