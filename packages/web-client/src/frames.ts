import { type App, type Screen, screenOf } from "@wellduel/client-core";

/** All that can change on a screen by the passing of time alone. */
function movingParts(screen: Screen): unknown[] {
  const panels = "panels" in screen ? screen.panels : screen.kind === "options" && screen.trial ? [screen.trial] : [];
  const parts = panels.flatMap(({ picture, banner, callOut }) => [picture, banner, callOut?.number]);
  return [...parts, "clock" in screen && screen.clock];
}

/** Turns any number of changes into one drawing. A match looks at every frame, and draws those in which something moved. */
export class Frames {
  #isScheduled = false;
  #isStale = false;
  #drawn: unknown[] = [];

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
    const screen = screenOf(app);
    const parts = movingParts(screen);
    if (this.#isStale || parts.some((part, index) => part !== this.#drawn[index])) {
      this.#isStale = false;
      this.#drawn = parts;
      this.draw(screen);
    }
    if (app.isAnimating) this.#schedule();
  }
}
