import type { Browser, Page } from "playwright-core";

/** A script that marks each frame in the trace from now on, as one of play or not. */
export const MARK_FRAMES = `(function markFrame() {
  console.timeStamp(document.querySelector(".dialog, .count") ? "waiting" : "playing");
  requestAnimationFrame(markFrame);
})()`;

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** In microseconds: its start, its length, and how much of that its thread was running. */
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
  readonly args?: { readonly data?: { readonly message?: string; readonly functionName?: string } };
}

/** A frame has all the script that ran since the one before: messages, keys, timers and drawing, with any layout or collection in them. */
function framesIn(events: readonly TraceEvent[]): { cpuMs: number; wallMs: number }[] {
  const main = events.find(({ args }) => args?.data?.message === "playing");
  const frames = [];
  let frame = { cpuMs: 0, wallMs: 0 };
  let countedUntil = 0;
  for (const { name, ts, dur = 0, tdur = dur, args } of events
    .filter(({ pid, tid }) => pid === main?.pid && tid === main.tid)
    .sort((a, b) => a.ts - b.ts)) {
    if (name === "TimeStamp") {
      if (args?.data?.message === "playing") frames.push(frame);
      frame = { cpuMs: 0, wallMs: 0 };
    }
    if (
      (name !== "FunctionCall" && name !== "RunMicrotasks") ||
      ts < countedUntil ||
      args?.data?.functionName === "markFrame"
    )
      continue;
    countedUntil = ts + dur;
    frame.cpuMs += tdur / 1000;
    frame.wallMs += dur / 1000;
  }
  return frames;
}

/** The script time of each frame of play, while `act` runs. */
export async function traceFrames(browser: Browser, page: Page, act: () => Promise<unknown>) {
  await browser.startTracing(page, { categories: ["devtools.timeline", "v8.execute"] });
  await act();
  return framesIn(JSON.parse(String(await browser.stopTracing())).traceEvents);
}
