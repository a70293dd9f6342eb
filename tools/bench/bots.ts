// Does thinking delay a match? Times two plain clients' keys on a real server, alone and beside 8 level-5 bots.

import { setTimeout as sleep } from "node:timers/promises";
import { percentile } from "../common/figures.ts";
import { PlainClient } from "../common/plain-client.ts";
import { startServer } from "../common/server.ts";

const ROUNDS = 3;
const KEYS_A_ROUND = 400;
const BOT_ROOMS = 4;
const MOST_RISE_MS = 10;

setTimeout(() => process.exit(2), 10 * 60_000).unref();
const { url } = await startServer();

async function connect(): Promise<PlainClient> {
  const client = new PlainClient(url);
  await client.hello({ name: "Bench" });
  return client;
}

/** From each key to the state that shows it, in milliseconds. */
async function timeKeys(): Promise<number[]> {
  const [ada, bob] = [await connect(), await connect()];
  const { code } = await ada.ask({ type: "create", ready: true }, "room");
  bob.send({ type: "join", code });
  bob.send({ type: "ready" });
  await ada.next("room", ({ phase }) => phase === "playing");
  const times: number[] = [];
  for (let count = 0; count < KEYS_A_ROUND; count++) {
    // Over a frame apart, so that no state waits for the next frame's turn.
    await sleep(35);
    const [player, seat] = count % 2 ? [bob, 1] : [ada, 0];
    const startMs = performance.now();
    for (const down of [true, false]) player.send({ type: "input", key: count % 4 < 2 ? "left" : "right", down });
    await player.next("state", ({ boards }) => boards.some((board) => board.seat === seat));
    times.push(performance.now() - startMs);
  }
  for (const client of [ada, bob]) client.send({ type: "leave" });
  return times;
}

async function besideBots(): Promise<{ times: number[]; piecesPerSecond: number }> {
  const spectators = await Promise.all(Array.from({ length: BOT_ROOMS }, connect));
  let [locks, frames] = [0, 0];
  for (const client of spectators) {
    let lastFrame = 0;
    client.send({ type: "create", bots: [5, 5] });
    client.on("state", (message) => {
      locks += message.complete ? 0 : message.boards.filter(({ pieces }) => pieces).length;
      frames += 2 * Math.max(0, message.frame - lastFrame);
      lastFrame = message.frame;
    });
  }
  const times = await timeKeys();
  for (const client of spectators) client.send({ type: "leave" });
  return { times, piecesPerSecond: (60 * locks) / frames };
}

const [alone, beside, paces]: [number[], number[], number[]] = [[], [], []];
for (let round = 0; round < ROUNDS; round++) {
  alone.push(...(await timeKeys()));
  const { times, piecesPerSecond } = await besideBots();
  beside.push(...times);
  paces.push(piecesPerSecond);
}
const p99 = (times: number[]) => percentile(times, 99);
const rise = p99(beside) - p99(alone);
console.log(
  `Key to state, 99th percentile of ${alone.length}: ${p99(alone).toFixed(1)} ms alone, ${p99(beside).toFixed(1)} ms beside 8 level-5 bots.`,
);
console.log(`The bots placed ${paces.map((pace) => pace.toFixed(2)).join(", ")} pieces a second each.`);
console.log(
  `${rise < MOST_RISE_MS ? "ok" : "FAIL"}: it rises by ${rise.toFixed(1)} ms, and the target is under ${MOST_RISE_MS}.`,
);
process.exit(rise < MOST_RISE_MS ? 0 : 1);
