import { type App, movingParts, type Screen, screenOf } from "@wellduel/client-core";

/** Turns any number of changes into one drawing. A match looks at every frame, and draws those in which something moved. */
export class Frames {
  #isScheduled = false;
  #isStale = false;
  #drawn: readonly unknown[] = [];

  constructor(
    private readonly app: App,
    private readonly draw: (screen: Screen) => void,
  ) {}

  request(): void {
    this.#isStale = true;
    this.#schedule();
  }

  #schedule(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    requestAnimationFrame(() => this.#frame());
  }

  #frame(): void {
    const { app } = this;
    this.#isScheduled = false;
    app.tick();
    const parts = movingParts(app);
    if (this.#isStale || parts.some((part, index) => part !== this.#drawn[index])) {
      this.#isStale = false;
      this.#drawn = parts;
      this.draw(screenOf(app));
    }
    if (app.isAnimating) this.#schedule();
  }
}
