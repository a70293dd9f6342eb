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

/** Reads a time as players write it, `7.5`, `7,5 f` or `125 ms`, as frames to the nearest tenth. */
export function framesIn(text: string): number | undefined {
  const [, digits, ms] = /^(\d+[.,。]?\d*|[.,。]\d+)\s*(?:(ms|毫秒)|f|frames?|帧)?$/i.exec(text.trim()) ?? [];
  if (digits === undefined) return undefined;
  const frames = Number(digits.replace(/[,。]/, ".")) / (ms ? FRAME_MS : 1);
  // Only 0 itself means instant.
  return frames > 0 ? Math.max(1, Math.round(10 * frames)) / 10 : 0;
}
