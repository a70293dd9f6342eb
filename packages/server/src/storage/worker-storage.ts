import { Worker } from "node:worker_threads";
import { UnusableData } from "./schema.ts";
import type { AnswerOf, ArgumentsOf, Operation, Storage } from "./storage.ts";

const MOST_WAITING = 2000;
/**
 * Left to V8, the thread's young heap doubles every few minutes up to 32 MB or more, and now and then drops back, which
 * keeps resident size from levelling off. The thread makes little garbage, so a small one costs it almost nothing.
 */
const YOUNG_HEAP_MB = 3;

export type Request = { readonly name: Operation; readonly values: unknown[] } | "close";

export interface Reply {
  readonly value?: unknown;
  readonly problem?: string;
  readonly unusable?: boolean;
}

/**
 * The embedded database, in a thread of its own so that a slow disk never stalls a match. Calls run one at a time and in
 * order, which transactions need and an RPC library does not provide.
 */
export class WorkerStorage implements Storage {
  /** It also resolves if the thread cannot start, which each call then reports. */
  readonly threadStarted: Promise<unknown>;
  readonly #worker: Worker;
  readonly #waiting: { resolve(value: unknown): void; reject(error: Error): void }[] = [];
  /** The thread has ended, as where libsql has no build for this machine. */
  #fatal: Error | null = null;

  /** `entry` is the built worker.ts. */
  constructor(entry: URL, folder: string) {
    this.#worker = new Worker(entry, {
      workerData: folder,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
    });
    this.threadStarted = new Promise((resolve) => this.#worker.once("online", resolve).once("exit", resolve));
    this.#worker.on("message", ({ value, problem, unusable }) => {
      const asker = this.#waiting.shift();
      if (problem === undefined) asker?.resolve(value);
      else asker?.reject(unusable ? new UnusableData(problem) : new Error(problem));
    });
    this.#worker.on("error", (error) => {
      this.#fatal = error;
      for (const { reject } of this.#waiting.splice(0)) reject(error);
    });
  }

  call<Name extends Operation>(name: Name, ...values: ArgumentsOf<Name>): Promise<AnswerOf<Name>> {
    // The journal has one write under way at a time, and is never the one to be turned away.
    const isFull = this.#waiting.length >= MOST_WAITING && name !== "writeJournal";
    return isFull
      ? Promise.reject(new Error(`${MOST_WAITING} requests are waiting for the disk`))
      : this.#ask({ name, values });
  }

  async close(): Promise<void> {
    await this.#ask("close").finally(() => this.#worker.terminate());
  }

  #ask<Answer>(request: Request): Promise<Answer> {
    if (this.#fatal) return Promise.reject(this.#fatal);
    this.#worker.postMessage(request);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }
}
