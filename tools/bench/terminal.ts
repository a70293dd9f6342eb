// The terminal client's start-up, its time from a key to a write, the size of a step, and what an idle one costs.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { median, percentile, report } from "../common/figures.ts";
import { cpuMsOf } from "../common/process-usage.ts";
import { CLI, scratchFolder } from "../common/processes.ts";
import { startServer } from "../common/server.ts";
import { DRAWING, KEYS, openPty, type Terminal } from "../common/terminal.ts";

const STARTS = 21;
const STEPS = 2000;
const STEP_GAP_MS = 12;
const IDLE_MS = 10_000;

const env = { PATH: process.env.PATH ?? "", HOME: scratchFolder(), LANG: "en_US.UTF-8", COLORTERM: "truecolor" };
/** The terminal answers no query, so that only the keys reach the client. */
const open = (args: string[]) => openPty(process.execPath, args, { env, answer: () => "" });

/** All output from now until this text. */
function outputUntil({ pty }: Terminal, text: string): Promise<string> {
  let output = "";
  return new Promise((resolve) => {
    const listener = pty.onData((data) => {
      output += data;
      if (!output.includes(text)) return;
      listener.dispose();
      resolve(output);
    });
  });
}

async function startUp(name: string, args: string[]): Promise<void> {
  const [bare, own]: [number[], number[]] = [[], []];
  for (let run = 0; run < STARTS; run++) {
    const node = open(["-e", ""]);
    await node.exited;
    bare.push(performance.now() - node.startedMs);
    const terminal = open([CLI, ...args]);
    await outputUntil(terminal, DRAWING.end);
    own.push(performance.now() - terminal.startedMs);
    await terminal.stop();
  }
  const ratio = median(own) / median(bare);
  report(
    ratio < 2.5,
    name,
    `${median(own).toFixed(0)} ms, ${ratio.toFixed(2)} times node -e "" at ${median(bare).toFixed(0)} ms`,
  );
}

async function idle({ pty }: Terminal): Promise<void> {
  await sleep(3000);
  let bytes = 0;
  const listener = pty.onData(({ length }) => {
    bytes += length;
  });
  const beforeMs = cpuMsOf(pty.pid);
  await sleep(IDLE_MS);
  const share = (cpuMsOf(pty.pid) - beforeMs) / IDLE_MS;
  listener.dispose();
  report(bytes === 0 && share < 0.01, "an idle menu", `${bytes} bytes, and ${(100 * share).toFixed(2)}% of a core`);
}

/** Moves left and right in a solo game, rotating and restarting so that every piece is seen in every rotation. */
async function steps(terminal: Terminal): Promise<{ times: number[]; sizes: number[] }> {
  terminal.type(`\x1b[?0u${KEYS.down.repeat(4)}\r`);
  await outputUntil(terminal, "Start");
  terminal.type("\r");
  await sleep(3200);
  const [times, sizes]: [number[], number[]] = [[], []];
  for (let step = 1; step <= STEPS; step++) {
    const key = step % 2 ? KEYS.left : KEYS.right;
    const startMs = performance.now();
    terminal.type(`${key}\x1b[1;1:3${key.at(-1)}`);
    const output = await outputUntil(terminal, DRAWING.end);
    times.push(performance.now() - startMs);
    sizes.push(output.indexOf(DRAWING.end) + DRAWING.end.length);
    if (step % 6 === 0) terminal.type(step % 168 === 0 ? "r" : step % 24 === 0 ? " " : "x");
    await sleep(step % 168 === 0 ? 1300 : STEP_GAP_MS);
  }
  return { times, sizes };
}

/** Runs inside the client. It notes how long after each read of a key the next write returns. */
const TIMES_FILE = join(scratchFolder(), "times.json");
const METER = `
  import { writeFileSync } from "node:fs";
  const [times, { write }] = [[], process.stdout];
  let readMs = null;
  process.stdin.on("data", (bytes) => { readMs = /1:3[CD]$/.test(bytes) ? performance.now() : null; });
  process.stdout.write = function (text) {
    write.call(this, text);
    if (readMs !== null) times.push(performance.now() - readMs);
    readMs = null;
  };
  process.on("exit", () => writeFileSync(${JSON.stringify(TIMES_FILE)}, JSON.stringify(times)));
`;

const server = await startServer();
await startUp("to the first screen, offline", []);
await startUp("to the first screen, online", ["play", server.url]);
const terminal = open(["--import", `data:text/javascript,${encodeURIComponent(METER)}`, CLI, "play", server.url]);
await idle(terminal);
const { times, sizes } = await steps(terminal);
await terminal.stop("SIGTERM");
const inside: number[] = JSON.parse(readFileSync(TIMES_FILE, "utf8"));
const spread = (values: number[]) =>
  `median ${median(values).toFixed(2)} ms, p99 ${percentile(values, 99).toFixed(2)} ms`;
report(
  inside.length === STEPS && percentile(inside, 99) < 2,
  "from a key to its write",
  `${spread(inside)}. From outside, through the pty: ${spread(times)}`,
);
report(
  Math.max(...sizes) < 300,
  "one step",
  `median ${median(sizes)} bytes, p99 ${percentile(sizes, 99)}, most ${Math.max(...sizes)}`,
);
await server.stop("SIGTERM");
