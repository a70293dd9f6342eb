import { type Cancel, type Clock, Refusal } from "@wellduel/protocol";
import { COUNTDOWN_MS, type Rounds, type RunStep } from "./rounds.ts";

/**
 * Others wait for a tournament's series, so its pauses have a limit between them. When that is spent the game goes on,
 * and whoever has walked away loses it. It starts afresh after a recovery, as the time to be ready does.
 */
export class PauseLimit {
  #leftMs: number;
  #pause: { readonly sinceMs: number; readonly cancel: Cancel } | null = null;

  constructor(
    private readonly minutes: number,
    private readonly rounds: Pick<Rounds, "current" | "setPaused">,
    private readonly clock: Clock,
    private readonly run: RunStep,
  ) {
    this.#leftMs = minutes * 60_000;
  }

  checkMayPause(): void {
    if (this.#leftMs <= 0) throw new Refusal("pauses_spent", { max: this.minutes });
  }

  /** Call it after the round changes. */
  reconcile(): void {
    const saved = this.rounds.current?.saved;
    if (!saved?.paused || saved.end) this.stop();
    else
      this.#pause ??= {
        sinceMs: this.clock.now(),
        cancel: this.clock.after(this.#leftMs, () => this.run(() => this.rounds.setPaused(false, undefined))),
      };
  }

  stop(): void {
    if (!this.#pause) return;
    this.#pause.cancel();
    // The countdown counts too, or a run of short pauses could hold the game still for ever.
    this.#leftMs -= this.clock.now() - this.#pause.sinceMs + COUNTDOWN_MS;
    this.#pause = null;
  }
}
