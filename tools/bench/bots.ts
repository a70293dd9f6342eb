// Does thinking delay a match? Times two plain clients' keys on a real server, alone and beside 8 level-5 bots.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { socketUrl } from "@wellduel/client-core";
import { itemAt } from "@wellduel/engine";
import { type ClientMessage, decodeServerMessage, encode, type ServerMessage } from "@wellduel/protocol";
import { WebSocket } from "ws";
import { scratchFolder, startServer } from "../common/server.ts";

const ROUNDS = 3;
const KEYS_A_ROUND = 400;
const BOT_ROOMS = 4;
const MOST_RISE_MS = 10;

setTimeout(() => process.exit(2), 10 * 60_000).unref();
const url = socketUrl(`${(await startServer(scratchFolder())).url}/`);

async function connect() {
  const socket = new WebSocket(url);
  const send = (message: ClientMessage) => socket.send(encode(message));
  /** The first value that `pick` finds in a message from now on. */
  const next = <Value>(pick: (message: ServerMessage | null) => Value | false | undefined) =>
    new Promise<Value>((resolve) => {
      socket.on("message", function listen(text) {
        const value = pick(decodeServerMessage(String(text)));
        if (!value) return;
        socket.off("message", listen);
        resolve(value);
      });
    });
  await once(socket, "open");
  send({ type: "hello", protocol: 1, name: "Bench" });
  const reach = (phase: string) => next((message) => message?.type === "room" && message.phase === phase && message);
  return { socket, send, next, reach };
}

/** From each key to the state that shows it, in milliseconds. */
async function timeKeys(): Promise<number[]> {
  const [ada, bob] = [await connect(), await connect()];
  ada.send({ type: "create", ready: true });
  bob.send({ type: "join", code: (await ada.reach("lobby")).code });
  bob.send({ type: "ready" });
  await ada.reach("playing");
  const times: number[] = [];
  for (let count = 0; count < KEYS_A_ROUND; count++) {
    // Over a frame apart, so that no state waits for the next frame's turn.
    await sleep(35);
    const [player, seat] = count % 2 ? [bob, 1] : [ada, 0];
    const startMs = performance.now();
    for (const down of [true, false]) player.send({ type: "input", key: count % 4 < 2 ? "left" : "right", down });
    await player.next((message) => message?.type === "state" && message.boards.some((board) => board.seat === seat));
    times.push(performance.now() - startMs);
  }
  for (const { send } of [ada, bob]) send({ type: "leave" });
  return times;
}

async function besideBots(): Promise<{ times: number[]; piecesPerSecond: number }> {
  const watchers = await Promise.all(Array.from({ length: BOT_ROOMS }, connect));
  let [locks, frames] = [0, 0];
  for (const { send, next } of watchers) {
    let lastFrame = 0;
    send({ type: "create", bots: [5, 5] });
    next((message) => {
      if (message?.type !== "state") return false;
      locks += message.complete ? 0 : message.boards.filter(({ pieces }) => pieces).length;
      frames += 2 * Math.max(0, message.frame - lastFrame);
      lastFrame = message.frame;
      return false;
    });
  }
  const times = await timeKeys();
  for (const { send } of watchers) send({ type: "leave" });
  return { times, piecesPerSecond: (60 * locks) / frames };
}

const [alone, beside, paces]: [number[], number[], number[]] = [[], [], []];
for (let round = 0; round < ROUNDS; round++) {
  alone.push(...(await timeKeys()));
  const { times, piecesPerSecond } = await besideBots();
  beside.push(...times);
  paces.push(piecesPerSecond);
}
const p99 = (times: number[]) =>
  itemAt(
    times.toSorted((a, b) => a - b),
    Math.floor(times.length * 0.99),
  );
const rise = p99(beside) - p99(alone);
console.log(
  `Key to state, 99th percentile of ${alone.length}: ${p99(alone).toFixed(1)} ms alone, ${p99(beside).toFixed(1)} ms beside 8 level-5 bots.`,
);
console.log(`The bots placed ${paces.map((pace) => pace.toFixed(2)).join(", ")} pieces a second each.`);
console.log(
  `${rise < MOST_RISE_MS ? "ok" : "FAIL"}: it rises by ${rise.toFixed(1)} ms, and must by under ${MOST_RISE_MS}.`,
);
process.exit(rise < MOST_RISE_MS ? 0 : 1);
