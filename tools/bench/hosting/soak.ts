// Matches start and end on one server for a long time, and its heap must stay flat.

import { setTimeout as sleep } from "node:timers/promises";
import { seededDraw } from "@wellduel/engine/testing";
import { LIMITS } from "@wellduel/protocol";
import type { Flags } from "../../commands.ts";
import { median, report } from "../../common/figures.ts";
import { residentKbOf } from "../../common/process-usage.ts";
import { type Server, startServer } from "../../common/server.ts";
import { until } from "../../common/wait.ts";
import { Playback } from "./playback.ts";
import type { Listener } from "./server-under-test.ts";
import { connect, WITH_FIXED_DEAL } from "./wellduel.ts";

const MOST_GROWTH = 1.05;
const SAMPLE_MS = 30_000;
const COLLECT_ON_SIGNAL = 'data:text/javascript,process.on("SIGUSR2", () => gc())';

const draw = seededDraw(1);
const playbacks = new Set<Playback>();
const counts = { begun: 0, results: 0 };

/** Each match has new connections, new profiles and a spectator. It ends by a leave, a top-out, or lost connections. */
async function playOne(url: string): Promise<void> {
  const id = counts.begun++;
  const playback = new Playback();
  const quiet: Listener = { isSampled: false, bytes() {}, started() {}, board() {} };
  const listener = { ...quiet, started: () => playback.started() };
  const host = await connect(url, `Host ${id}`, id, listener, { type: "create", ready: true });
  const guest = await connect(url, `Guest ${id}`, id, listener, { type: "join", code: host.code });
  let isOver = false;
  const spectator = await connect(url, "Fan", id, quiet, { type: "watch", code: host.code }, () => {
    isOver = true;
  });
  guest.send({ type: "ready" });
  spectator.send({ type: "chat", text: `Match ${id}` });
  playbacks.add(Object.assign(playback, { seats: [host.seat, guest.seat] }));
  await sleep(10_000 + draw(50_000));
  playbacks.delete(playback);
  if (id % 3 === 0) guest.send({ type: "leave" });
  else if (id % 3 === 1) for (let drop = 0; drop < 60; drop++) guest.send({ type: "input", key: "hard", down: true });
  else guest.close();
  if (await until(() => isOver, 2 * LIMITS.reclaimMs)) counts.results++;
  for (const each of [host, guest, spectator]) each.close();
}

async function heapMb(server: Server): Promise<number> {
  server.child.kill("SIGUSR2");
  await sleep(200);
  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  return Number(/^wellduel_heap_bytes (\d+)/m.exec(metrics)?.[1]) / 1e6;
}

export async function main({ minutes, matches }: Flags<"soak">): Promise<void> {
  const server = await startServer({ nodeFlags: ["--expose-gc", "--import", COLLECT_ON_SIGNAL, ...WITH_FIXED_DEAL] });
  const endMs = performance.now() + minutes * 60_000;
  setInterval(() => {
    for (const playback of playbacks) playback.play(performance.now());
  }, 8);
  const players = Array.from({ length: matches }, async (_, index) => {
    for (await sleep(index * 100); performance.now() < endMs; ) await playOne(server.url);
  });
  const heapsMb: number[] = [];
  while (performance.now() + SAMPLE_MS < endMs) {
    heapsMb.push(await sleep(SAMPLE_MS).then(() => heapMb(server)));
    console.error(
      `${counts.results} results, heap ${heapsMb.at(-1)?.toFixed(1)} MB, resident ${Math.round(residentKbOf(server.pid) / 1000)} MB`,
    );
  }
  await Promise.all(players);
  await server.stop("SIGTERM");

  // An emptied room is kept for ten minutes, so the heap has reason to grow in the first third of a full run.
  const third = Math.floor(heapsMb.length / 3);
  const [middle, last] = [median(heapsMb.slice(third, -third)), median(heapsMb.slice(-third))];
  report(counts.results === counts.begun, "every match ended", `${counts.results} of ${counts.begun}`);
  report(
    last <= middle * MOST_GROWTH,
    "the heap stays flat",
    `${middle.toFixed(1)} MB in the middle third, ${last.toFixed(1)} MB in the last`,
  );
  process.exit();
}
