import { HORIZON_FRAMES } from "@wellduel/engine";
import { type Clock, FRAME_MS, wholeFrames } from "@wellduel/protocol";

/** A running match's clock is read at least this often. */
const READ_FRAMES = 4;
/** So a gap longer than this means that the server itself stood still. */
const STALL_FRAMES = 6;
/** A longer stall, such as a suspended process, is left out of the match instead of being made up. */
const LONGEST_EXCUSED_FRAMES = 120;
/** After a stall, boards run faster by one frame in this many until they have caught up. A client catches up sooner. */
const PAYBACK_FRAMES = 4;

/** A match's time in frames. It stands still during a countdown and a pause. */
export class MatchClock {
  /** The frame at the last `read`. */
  frame: number;
  /** `frame`, less the frames of the server's own stalls that boards have not made up yet. Lag is measured against this. */
  fairFrame: number;
  readonly #clock: Clock;
  #originMs: number | null = null;

  constructor(clock: Clock, frame: number) {
    this.frame = frame;
    this.fairFrame = frame;
    this.#clock = clock;
  }

  get running(): boolean {
    return this.#originMs !== null;
  }

  start(): void {
    this.#originMs = this.#clock.now() - this.frame * FRAME_MS;
    this.fairFrame = this.frame;
  }

  stop(): void {
    this.#originMs = null;
  }

  /** When it is next to be read, if nothing is due before this frame. In whole milliseconds, rounded down. */
  nextReadMs(dueFrame: number): number {
    return Math.floor((this.#originMs ?? 0) + Math.min(dueFrame, this.frame + READ_FRAMES) * FRAME_MS);
  }

  /** It has "slipped" if a long stall was left out, so that the clients' clocks are ahead of it. */
  read(): "kept" | "slipped" {
    if (this.#originMs === null) return "kept";
    const reached = wholeFrames((this.#clock.now() - this.#originMs) / FRAME_MS);
    // Echoing clients played on as far as the horizon.
    const frame = reached - this.frame > LONGEST_EXCUSED_FRAMES ? this.frame + HORIZON_FRAMES : reached;
    this.#originMs += (reached - frame) * FRAME_MS;
    const passed = frame - this.frame;
    const payback = Math.floor(frame / PAYBACK_FRAMES) - Math.floor(this.frame / PAYBACK_FRAMES);
    this.fairFrame = Math.min(frame, this.fairFrame + (passed > STALL_FRAMES ? 1 : passed + payback));
    this.frame = frame;
    return frame === reached ? "kept" : "slipped";
  }
}
