// The terminal client's start-up, its time from a key to a write, the size of a step, and what an idle one costs.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type IPty, spawn } from "@lydell/node-pty";
import { median, percentile, report } from "../common/figures.ts";
import { cpuMsOf } from "../common/process-usage.ts";
import { scratchFolder, startServer } from "../common/server.ts";

const STARTS = 21;
const STEPS = 2000;
const STEP_GAP_MS = 12;
const IDLE_MS = 10_000;
const FRAME_END = "\x1b[?2026l";
const [LEFT, RIGHT, DOWN] = ["\x1b[D", "\x1b[C", "\x1b[B"];

const env = { PATH: process.env.PATH ?? "", HOME: scratchFolder(), LANG: "en_US.UTF-8", COLORTERM: "truecolor" };
const open = (args: string[], cols = 80, rows = 24) =>
  spawn(process.execPath, args, { name: "xterm-256color", cols, rows, env });
const exit = (pty: IPty) => new Promise((resolve) => pty.onExit(resolve));

/** All that is written until this has been. */
function until(pty: IPty, text: string): Promise<string> {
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
    let startMs = performance.now();
    await exit(open(["-e", ""]));
    bare.push(performance.now() - startMs);
    startMs = performance.now();
    const pty = open(["dist/cli.js", ...args]);
    await until(pty, FRAME_END);
    own.push(performance.now() - startMs);
    pty.kill("SIGKILL");
    await exit(pty);
  }
  const ratio = median(own) / median(bare);
  report(
    ratio < 2.5,
    name,
    `${median(own).toFixed(0)} ms, ${ratio.toFixed(2)} times node -e "" at ${median(bare).toFixed(0)} ms`,
  );
}

async function idle(pty: IPty): Promise<void> {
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

/** Steps to and fro in a solo game, turning and restarting so that every kind is seen at every facing. */
async function steps(pty: IPty): Promise<{ times: number[]; sizes: number[] }> {
  pty.write(`\x1b[?0u${DOWN.repeat(4)}\r`);
  await until(pty, "Start");
  pty.write("\r");
  await sleep(3200);
  const [times, sizes]: [number[], number[]] = [[], []];
  for (let step = 1; step <= STEPS; step++) {
    const key = step % 2 ? LEFT : RIGHT;
    const startMs = performance.now();
    pty.write(`${key}\x1b[1;1:3${key.at(-1)}`);
    const output = await until(pty, FRAME_END);
    times.push(performance.now() - startMs);
    sizes.push(output.indexOf(FRAME_END) + FRAME_END.length);
    if (step % 6 === 0) pty.write(step % 168 === 0 ? "r" : step % 24 === 0 ? " " : "x");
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

const server = await startServer(scratchFolder());
await startUp("to the first screen, offline", []);
await startUp("to the first screen, online", ["play", server.url]);
const pty = open(["--import", `data:text/javascript,${encodeURIComponent(METER)}`, "dist/cli.js", "play", server.url]);
await idle(pty);
const { times, sizes } = await steps(pty);
pty.kill("SIGTERM");
await exit(pty);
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
