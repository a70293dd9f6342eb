// How long a 3-minute duel takes to review, and what that costs the browser's page.
import { dirname, join } from "node:path";
import { Worker } from "node:worker_threads";
import { gzipSync } from "node:zlib";
import { analystOver, type ReviewProgress } from "@wellduel/client-core";
import { FRAMES_PER_SECOND, RULE_SETS, rulesFor } from "@wellduel/engine";
import { launchChromium } from "../common/chromium.ts";
import { report } from "../common/figures.ts";
import { CLI } from "../common/processes.ts";
import { startServer } from "../common/server.ts";
import { fileOf, playField } from "./field-replay.ts";
import { MARK_FRAMES, traceFrames } from "./page-frames.ts";

const FRAMES = 3 * 60 * FRAMES_PER_SECOND;
const MOST_MS = { review: 10_000, firstFinding: 2000, frame: 50 };

/** Its players look at no preview, so far more of their moves need the deep search than a good player's do. */
function record(): Buffer {
  const ruleSet = { ...RULE_SETS.modern, levels: { solo: null, versus: null } };
  const match = playField(rulesFor(ruleSet, 2, { garbagePercent: [50, 50] }), FRAMES);
  if (match.result?.reason !== "time") throw new Error("The duel ended before 3 minutes");
  return gzipSync(JSON.stringify(fileOf(match)));
}

/** CPU time is of all threads, the compiler's and the collector's included, so it is what one core would take. */
function stopwatch() {
  const [usage, startMs] = [process.cpuUsage(), performance.now()];
  return () => {
    const { user, system } = process.cpuUsage(usage);
    const cpuMs = (user + system) / 1000;
    const seconds = (ms: number) => `${(ms / 1000).toFixed(2)} s`;
    return { cpuMs, text: `${seconds(cpuMs)} of CPU, ${seconds(performance.now() - startMs)} by the clock` };
  };
}

/** As the terminal does it, with the start of a new thread. */
async function timeInThread(replay: Buffer): Promise<void> {
  const analyst = analystOver((onReply) => {
    const thread = new Worker(join(dirname(CLI), "analysis-worker.mjs")).on("message", onReply);
    return { send: (request) => thread.postMessage(request), close: () => void thread.terminate() };
  });
  const read = stopwatch();
  let first: ReturnType<typeof read> | undefined;
  const reviewOf = (seat: number) =>
    new Promise<ReviewProgress>((resolve, reject) => {
      const onProgress = (progress: ReviewProgress) => {
        if (progress.findings.length > 0) first ??= read();
        if (progress.isFinished) resolve(progress);
      };
      analyst.review(replay, seat, onProgress, reject);
    });
  const own = await reviewOf(0);
  const one = read();
  const other = await reviewOf(1);
  const both = read();
  report(first !== undefined && first.cpuMs < MOST_MS.firstFinding, "the first finding", first?.text ?? "none");
  report(one.cpuMs < MOST_MS.review, "one player", `${own.judged} placements: ${one.text}`);
  report(both.cpuMs < MOST_MS.review, "both players", `${own.judged + other.judged} placements: ${both.text}`);
}

async function timeInBrowser(replay: Buffer): Promise<void> {
  const [server, browser] = await Promise.all([startServer(), launchChromium()]);
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    await page.goto(server.url);
    await page.getByRole("button", { name: "Leaderboard" }).click();
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      page.getByRole("button", { name: "Open a replay file" }).click(),
    ]);
    await chooser.setFiles({ name: "duel.json.gz", mimeType: "application/gzip", buffer: replay });
    const button = page.getByRole("button", { name: "Review" }).first();
    await button.waitFor();
    await page.evaluate(MARK_FRAMES);
    const frames = await traceFrames(browser, page, async () => {
      await button.click();
      await page.getByText(/\d+ mistakes in/).waitFor({ timeout: 300_000 });
    });
    const longest = (field: "cpuMs" | "wallMs") => Math.max(...frames.map((frame) => frame[field]));
    report(
      frames.length > 0 && longest("cpuMs") < MOST_MS.frame,
      "the page's longest frame",
      `of ${frames.length}: ${longest("cpuMs").toFixed(1)} ms of CPU, ${longest("wallMs").toFixed(1)} ms by the clock`,
    );
  } finally {
    await Promise.all([browser.close(), server.stop("SIGTERM")]);
  }
}

const replay = record();
await timeInThread(replay);
await timeInBrowser(replay);
