import { DeferredWork } from "./deferred-work.ts";

/** Deferred work may fill a frame up to this. Some tasks overrun their estimate, and the aim is to stay under 2 ms. */
const BUDGET_MS = 1.4;
/** About what the message or key behind a change has cost, before its frame starts. */
const CHANGE_MS = 0.35;

interface Animation {
  /** Advances to the present. Returns the values that move with time: if none has changed, nothing is drawn. */
  tick(): readonly unknown[];
  isRunning(): boolean;
  draw(): void;
}

/** Turns any number of changes into one drawing. During a match it checks every frame, and draws only if something moved. */
export class FrameLoop {
  readonly deferred = new DeferredWork(
    () => performance.now(),
    () => this.#schedule(),
  );
  #isScheduled = false;
  #changes = 0;
  #drawn: readonly unknown[] = [];

  constructor(private readonly animation: Animation) {}

  request(): void {
    this.#changes++;
    this.#schedule();
  }

  #schedule(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    requestAnimationFrame(() => this.#frame());
  }

  #frame(): void {
    const { animation } = this;
    const endMs = performance.now() + BUDGET_MS - this.#changes * CHANGE_MS;
    this.#isScheduled = false;
    const parts = animation.tick();
    if (this.#changes > 0 || parts.some((part, index) => part !== this.#drawn[index])) {
      this.#changes = 0;
      this.#drawn = parts;
      animation.draw();
    }
    this.deferred.runUntil(endMs);
    if (animation.isRunning() || this.deferred.areWaiting) this.#schedule();
  }
}
