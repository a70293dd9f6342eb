import type { Move, SearchPosition } from "@wellduel/analysis";
import type { AnalysisReply, AnalysisRequest, OpenChannel } from "@wellduel/client-core";
import type { Thinker } from "../thinker.ts";

/** The most that one move may take, and what all the moves that wait for one thread may take together. */
const MOVE_BUDGET_MS = 80;
const QUEUE_BUDGET_MS = 160;
/** A review gives its thread back after the step that passes this. */
const ANALYSIS_BUDGET_MS = 10;

export type Job =
  | { readonly position: SearchPosition; readonly level: number; readonly budgetMs: number }
  | { readonly analysis: number; readonly request: AnalysisRequest; readonly budgetMs: number }
  /** It has no reply. */
  | { readonly forget: number };

/** What the pool needs of a worker thread that runs worker.ts. */
interface Thread {
  postMessage(job: Job): void;
  on(event: "message", listener: (reply: Move[] | AnalysisReply) => void): unknown;
  on(event: "error", listener: (error: Error) => void): unknown;
  unref(): void;
}

interface MoveRequest {
  readonly position: SearchPosition;
  readonly level: number;
  reply(moves: readonly Move[]): void;
}

interface PooledAnalysis {
  readonly id: number;
  /** The one that holds its state, once it has started. */
  worker: PoolWorker | null;
  reply(reply: AnalysisReply): void;
}

interface PoolWorker {
  readonly thread: Thread;
  job: MoveRequest | PooledAnalysis | null;
}

/**
 * A few threads that think for many bots, and analyse when no bot waits. Each bot and each analysis has at most one
 * request queued, which bounds the queues.
 */
export class ThinkerPool {
  readonly #workers = new Set<PoolWorker>();
  readonly #waiting = new Map<Thinker, MoveRequest>();
  readonly #analyses = new Map<PooledAnalysis, AnalysisRequest>();
  #lastId = 0;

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

  readonly openAnalysis: OpenChannel = (reply) => {
    const analysis: PooledAnalysis = { id: ++this.#lastId, worker: null, reply };
    return {
      send: (request) => {
        this.#analyses.set(analysis, request);
        this.#dispatch();
      },
      close: () => {
        this.#analyses.delete(analysis);
        analysis.worker?.thread.postMessage({ forget: analysis.id });
      },
    };
  };

  #dispatch(): void {
    for (const [thinker, request] of this.#waiting) {
      const worker = this.#idleWorker();
      if (!worker) return;
      const budgetMs = Math.min(MOVE_BUDGET_MS, (QUEUE_BUDGET_MS * this.size) / this.#waiting.size);
      this.#waiting.delete(thinker);
      worker.job = request;
      worker.thread.postMessage({ position: request.position, level: request.level, budgetMs });
    }
    for (const [analysis, request] of this.#analyses) {
      // Another thread does not know a review whose own has crashed, and replies that it failed.
      const worker = analysis.worker && this.#workers.has(analysis.worker) ? analysis.worker : this.#idleWorker();
      if (!worker || worker.job) continue;
      this.#analyses.delete(analysis);
      analysis.worker = worker;
      worker.job = analysis;
      worker.thread.postMessage({ analysis: analysis.id, request, budgetMs: ANALYSIS_BUDGET_MS });
    }
  }

  #idleWorker(): PoolWorker | null {
    return [...this.#workers].find((each) => !each.job) ?? this.#startWorker();
  }

  #startWorker(): PoolWorker | null {
    if (this.#workers.size >= this.size) return null;
    const worker: PoolWorker = { thread: this.spawn(), job: null };
    worker.thread.on("message", (reply) => this.#answer(worker, reply));
    worker.thread.on("error", (error) => {
      this.#workers.delete(worker);
      this.reportFault(error);
      this.#answer(worker, { type: "failed" });
    });
    worker.thread.unref();
    this.#workers.add(worker);
    return worker;
  }

  #answer(worker: PoolWorker, reply: Move[] | AnalysisReply): void {
    const { job } = worker;
    worker.job = null;
    if (job && "position" in job) job.reply(Array.isArray(reply) ? reply : []);
    else if (!Array.isArray(reply)) job?.reply(reply);
    this.#dispatch();
  }
}
