import { type App, movingParts, type Screen, screenOf } from "@wellduel/client-core";
import { DeferredWork } from "./deferred-work.ts";

/** DeferredWork may fill a frame up to this. Some take longer than they say, and the aim is to stay under 2 ms. */
const BUDGET_MS = 1.4;
/** About what the message or key behind a change has cost, before its frame starts. */
const CHANGE_MS = 0.35;

/** Turns any number of changes into one drawing. A match looks at every frame, and draws those in which something moved. */
export class FrameLoop {
  readonly deferred = new DeferredWork(
    () => performance.now(),
    () => this.#schedule(),
  );
  #isScheduled = false;
  #changes = 0;
  #drawn: readonly unknown[] = [];

  constructor(
    private readonly app: App,
    private readonly draw: (screen: Screen) => void,
  ) {}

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
    const { app } = this;
    const endMs = performance.now() + BUDGET_MS - this.#changes * CHANGE_MS;
    this.#isScheduled = false;
    app.tick();
    const parts = movingParts(app);
    if (this.#changes > 0 || parts.some((part, index) => part !== this.#drawn[index])) {
      this.#changes = 0;
      this.#drawn = parts;
      this.draw(screenOf(app));
    }
    this.deferred.runUntil(endMs);
    if (app.isAnimating || this.deferred.areWaiting) this.#schedule();
  }
}
