import { FRAME_MS } from "@wellduel/protocol";
import { type KeyEvent, RECORDED_SECONDS, record } from "./recording.ts";
import type { Seat } from "./server-under-test.ts";

const { events } = record(RECORDED_SECONDS);
const NOTHING: readonly KeyEvent[] = [];
const BY_SEAT_AND_FRAME = [0, 1].map((seat) => {
  const frames: KeyEvent[][] = [];
  for (const event of events) if (event.seat === seat) frames[event.frame] = [...(frames[event.frame] ?? []), event];
  return frames;
});

/** Plays the recording for the two seats of one match. */
export class Playback {
  seats: readonly Seat[] = [];
  frame = 0;
  readonly droppedMs: [number[], number[]] = [[], []];
  #started = 0;
  #startMs = Number.POSITIVE_INFINITY;

  /** Playback begins when both seats have been told that the match has. */
  started(): void {
    if (++this.#started === 2) this.#startMs = performance.now();
  }

  /** Returns how late the first frame that it played was, if it played any. */
  play(nowMs: number): number | null {
    const lateMs = nowMs - this.#startMs - (this.frame + 1) * FRAME_MS;
    if (lateMs < 0 || this.seats.length === 0) return null;
    while (nowMs >= this.#startMs + (this.frame + 1) * FRAME_MS) {
      this.frame++;
      for (const [index, seat] of this.seats.entries()) {
        const due = BY_SEAT_AND_FRAME[index]?.[this.frame] ?? NOTHING;
        if (due.at(-1)?.key === "hard") this.droppedMs[index]?.push(performance.now());
        seat.frame(this.frame, due);
      }
    }
    return lateMs;
  }
}
