import { FRAME_MS } from "@wellduel/protocol";

const WINDOW_MS = 5000;

/** Estimates the server's frame from the least delayed state of the last 5 s. */
export class ServerClock {
  /** Oldest first, each with a smaller offset than the one before. */
  #samples: { readonly atMs: number; readonly offset: number }[] = [];

  observe(frame: number, nowMs: number): void {
    const offset = frame - nowMs / FRAME_MS;
    const better = this.#samples.filter((sample) => sample.offset > offset && nowMs - sample.atMs <= WINDOW_MS);
    this.#samples = [...better, { atMs: nowMs, offset }];
  }

  /** In frames, with their fraction. */
  at(nowMs: number): number {
    return nowMs / FRAME_MS + (this.#samples[0]?.offset ?? Number.NEGATIVE_INFINITY);
  }
}
