import { itemAt } from "@wellduel/engine";
import { FRAME_MS } from "@wellduel/protocol";
import { type KeyEvent, type Move, RECORDED_SECONDS, record, type Track } from "./recording.ts";
import type { Seat } from "./server-under-test.ts";

const STEADY_PLAY = record(RECORDED_SECONDS).tracks;
const NOTHING: readonly KeyEvent[] = [];

export interface MadeMove {
  readonly move: Move;
  readonly madeMs: number;
}

/** Plays the recording for the two seats of one match. */
export class Playback {
  seats: readonly Seat[] = [];
  frame = 0;
  /** By seat, the moves so far. */
  readonly made: [MadeMove[], MadeMove[]] = [[], []];
  #started = 0;
  #startMs = Number.POSITIVE_INFINITY;

  constructor(private readonly tracks: readonly Track[] = STEADY_PLAY) {}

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
        const [{ keys, moves }, made] = [itemAt(this.tracks, index), itemAt(this.made, index)];
        const move = moves[made.length];
        const hasMoved = move?.frame === this.frame;
        if (hasMoved) made.push({ move, madeMs: performance.now() });
        seat.frame(this.frame, keys.get(this.frame) ?? NOTHING, hasMoved);
      }
    }
    return lateMs;
  }
}
