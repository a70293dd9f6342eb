/** No task waits longer than four frames at 60 Hz, however busy they are. */
const LONGEST_WAIT_MS = 58;
/** About what a sound, an effect or a well takes. */
const USUAL_COST_MS = 0.3;

/** Work that can wait a frame or two. It runs in order, in frames that have time to spare. */
export class DeferredWork {
  readonly #waiting = new Map<unknown, { run: () => void; readonly costMs: number; readonly dueMs: number }>();

  constructor(
    private readonly now: () => number,
    private readonly askForFrame: () => void,
  ) {}

  get areWaiting(): boolean {
    return this.#waiting.size > 0;
  }

  /** A task with the same subject as a waiting one replaces it, and keeps its place. */
  add(run: () => void, subject: unknown = run, costMs = USUAL_COST_MS): void {
    const earlier = this.#waiting.get(subject);
    if (earlier) earlier.run = run;
    else this.#waiting.set(subject, { run, costMs, dueMs: this.now() + LONGEST_WAIT_MS });
    this.askForFrame();
  }

  drop(subject: unknown): void {
    this.#waiting.delete(subject);
  }

  /** Runs the tasks that should finish by `endMs`, and any that are overdue. Tasks added meanwhile wait for the next frame. */
  runUntil(endMs: number): void {
    for (const [subject, task] of [...this.#waiting]) {
      const nowMs = this.now();
      if (nowMs + task.costMs > endMs && nowMs < task.dueMs) continue;
      if (this.#waiting.delete(subject)) task.run();
    }
  }
}
