import { FRAMES_PER_SECOND } from "@wellduel/engine";

export const FRAME_MS = 1000 / FRAMES_PER_SECOND;

export type Cancel = () => void;

/** Injected into everything that waits, so that tests and the simulator can run on virtual time. */
export interface Clock {
  /** Monotonic milliseconds. */
  now(): number;
  after(ms: number, run: () => void): Cancel;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  after(ms, run) {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  },
};

/** The margin keeps a sum of frame times from rounding down to the frame before. */
export function wholeFrames(frames: number): number {
  return Math.floor(frames + 1e-6);
}
