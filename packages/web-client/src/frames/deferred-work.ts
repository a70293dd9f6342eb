/** No task waits longer than four frames at 60 Hz, however busy they are. */
const LONGEST_WAIT_MS = 58;
/** About what a sound, an effect or a well takes. */
const USUAL_COST_MS = 0.3;

/** Work that nobody will miss for a frame or two. It is done in turn, in frames that have time to spare. */
export class DeferredWork {
  readonly #waiting = new Map<unknown, { run: () => void; readonly costMs: number; readonly dueMs: number }>();

  constructor(
    private readonly now: () => number,
    private readonly askForFrame: () => void,
  ) {}

  get areWaiting(): boolean {
    return this.#waiting.size > 0;
  }

  /** It takes the place in line of one that waits with the same subject. */
  add(run: () => void, subject: unknown = run, costMs = USUAL_COST_MS): void {
    const earlier = this.#waiting.get(subject);
    if (earlier) earlier.run = run;
    else this.#waiting.set(subject, { run, costMs, dueMs: this.now() + LONGEST_WAIT_MS });
    this.askForFrame();
  }

  drop(subject: unknown): void {
    this.#waiting.delete(subject);
  }

  /** Does those that should end by this time, and those that are overdue. Any that are added meanwhile are for the next frame. */
  runUntil(endMs: number): void {
    for (const [subject, task] of [...this.#waiting]) {
      const nowMs = this.now();
      if (nowMs + task.costMs > endMs && nowMs < task.dueMs) continue;
      if (this.#waiting.delete(subject)) task.run();
    }
  }
}
