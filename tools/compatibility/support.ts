import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { VirtualClock } from "@wellduel/protocol/testing";
import { serve } from "@wellduel/server";
import { openDatabase, storageOn } from "@wellduel/server/storage";
import { expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { ROOT, scratchFolder } from "../e2e/support/processes.ts";
import * as released from "../fixtures/release-0.1.0/protocol.js";

export { released };
export const FIXTURES = join(ROOT, "tools/fixtures");
export const RELEASE = join(FIXTURES, "release-0.1.0");
export const ADMIN_TOKEN = "fixture-admin-token";

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

export function copyOfDatabase(fixture) {
  const file = join(scratchFolder(), "wellduel.db");
  cpSync(join(fixture, "data/wellduel.db"), file);
  return file;
}

/** Today's server on a loopback port, with a virtual clock. */
export async function virtualServer({ file = ":memory:", ...options } = {}) {
  const [clock, db, faults] = [new VirtualClock(), await openDatabase(file), []];
  const server = await serve({
    ...{ host: "127.0.0.1", port: 0, clock, storage: storageOn(db), adminToken: ADMIN_TOKEN },
    reportFault: (error) => faults.push(error),
    ...options,
  });
  onTestFinished(async () => {
    await server.close();
    await db.destroy();
    expect(faults).toEqual([]);
  });
  return { url: server.localUrl, clock, storage: storageOn(db) };
}

/** Waits for a condition. A virtual clock is moved on meanwhile. */
export function until({ clock }, holds) {
  const step = () => Boolean(holds() || clock?.advance({ ms: 100 }));
  return expect.poll(step, { interval: 2, message: String(holds) }).toBe(true);
}

export function request({ url }, route, { secret = ADMIN_TOKEN, body } = {}) {
  const [method, path] = route.split(" ");
  const headers = { authorization: `Bearer ${secret}`, ...(body && { "content-type": "application/json" }) };
  return fetch(url + path, { method, headers, body: JSON.stringify(body) });
}

/** A client that names no feature, and reads with the release's decoder. The test fails on any message that it cannot read. */
export async function releasedClient(server, hello) {
  const socket = new WebSocket(`${server.url.replace("http", "ws")}/ws`);
  const [memory, unreadable] = [new released.StateMemory(), []];
  const client = {
    socket,
    texts: [],
    messages: [],
    boards: [],
    room: null,
    last: (type) => client.messages.findLast((message) => message.type === type),
    send: (message) => socket.send(JSON.stringify(message)),
    reaches: (phase) => until(server, () => client.room?.phase === phase && !client.room.paused),
    /** Gives the next message of the type. */
    async ask(message, type) {
      const before = client.last(type);
      client.send(message);
      await until(server, () => client.last(type) !== before);
      return client.last(type);
    },
    /** The clock stands still while the disk works, however long that takes. */
    async hasStoredResult() {
      await client.reaches("over");
      await until({}, () => client.room.result.stored);
    },
    topOut() {
      for (let drops = 0; drops < 30; drops++)
        for (const down of [true, false]) client.send({ type: "input", key: "hard", down });
    },
  };
  function receive(text) {
    const message = released.decodeServerMessage(text, memory);
    if (!message) throw new Error("The release has no such type.");
    client.texts.push(text);
    client.messages.push(message);
    if (message.type === "room") client.room = message;
    for (const board of message.boards ?? []) client.boards[board.seat] = { ...client.boards[board.seat], ...board };
  }
  socket.on("message", (data) => {
    try {
      receive(String(data));
    } catch (error) {
      unreadable.push(`${error.message} ${data}`);
    }
  });
  onTestFinished(() => {
    socket.terminate();
    expect(unreadable).toEqual([]);
  });
  await once(socket, "open");
  client.send({ type: "hello", protocol: 1, name: "Guest", compact: true, ...hello });
  await until({}, () => client.messages.length > 0);
  return client;
}
