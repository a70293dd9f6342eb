import { join } from "node:path";
import { seededDealer } from "@wellduel/engine/testing";
import { decodeClientMessage } from "@wellduel/protocol";
import { VirtualClock } from "@wellduel/protocol/testing";
import { serve } from "@wellduel/server";
import { openDatabase, storageOn } from "@wellduel/server/storage";
import { expect, onTestFinished } from "vitest";
import { button, openPage } from "./browser.ts";
import { pacePage } from "./paced-page.ts";
import { ROOT } from "./processes.ts";
import { plainClient } from "./socket.ts";

/**
 * The server and the built page on real sockets, with a clock that a test can advance. Unless `frozen`, it also runs by
 * itself. Unless `stores`, it has no database, and so tells no guest from a profile.
 */
export async function inProcessServer({ frozen = false, stores = false, ...options } = {}) {
  const clock = new VirtualClock();
  const faults = [];
  const server = await serve({
    host: "127.0.0.1",
    port: 0,
    webRoot: join(ROOT, "dist/web"),
    clock,
    dealerFor: (rules) => seededDealer(rules, 1),
    reportFault: (error) => faults.push(error),
    ...(stores && { storage: storageOn(await openDatabase(":memory:")) }),
    ...options,
  });
  let lastMs = performance.now();
  const timer = setInterval(() => {
    const ms = performance.now() - lastMs;
    lastMs += ms;
    if (!frozen) clock.advance({ ms });
  }, 4);
  onTestFinished(async () => {
    clearInterval(timer);
    await server.close();
    expect(faults).toEqual([]);
  });
  /** The clock stops at the match's first frame: a jump past it would make prediction wait. */
  function endCountdown(code) {
    while (server.game.directory.get(code)?.view.adminRow.phase === "countdown") clock.advance({ frames: 1 });
  }
  /** `client` is a plain one in the room. */
  async function skipCountdown(client) {
    await client.reaches("countdown");
    endCountdown(client.room.code);
    await client.reaches("playing");
  }
  /** For `openPage`'s `prepare`, when the page will play. From then on the clock keeps step with the page's. */
  async function pace(page) {
    clearInterval(timer);
    await pacePage(page, clock);
  }
  return { url: server.localUrl, clock, endCountdown, skipCountdown, pace };
}

export const inPlay = async (page) => {
  await page.locator(".well").first().waitFor();
  await page.locator(".banner").first().waitFor({ state: "detached" });
};

/** A page in seat 1 against a plain client. `sent` has the page's messages. */
export async function inProcessDuel(pageOptions = {}, serverOptions = {}) {
  const server = await inProcessServer(serverOptions);
  const rival = await (await plainClient(server.url, "Rival")).enter({ type: "create" });
  const sent = [];
  const prepare = async (page) => {
    page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(decodeClientMessage(payload))));
    if (!serverOptions.frozen) await server.pace(page);
    await pageOptions.prepare?.(page);
  };
  const page = await openPage(`${server.url}/r/${rival.room.code}`, { ...pageOptions, prepare });
  rival.send({ type: "ready" });
  await button(page, "Ready").click();
  await server.skipCountdown(rival);
  await inPlay(page);
  const keys = () => sent.flatMap(({ inputs = [] }) => inputs).map(({ key, down }) => (down ? "+" : "-") + key);
  return { server, page, rival, keys };
}
