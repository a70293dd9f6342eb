import { join } from "node:path";
import { seededDealer } from "@wellduel/engine/testing";
import { decodeClientMessage } from "@wellduel/protocol";
import { VirtualClock } from "@wellduel/protocol/testing";
import { serve } from "@wellduel/server";
import { expect, onTestFinished } from "vitest";
import { button, openPage } from "./browser.ts";
import { ROOT } from "./processes.ts";
import { plainClient } from "./socket.ts";

/** The server and the built page on real sockets, with a clock that a test can advance. Unless `frozen`, it also runs by itself. */
export async function inProcessServer({ frozen = false, ...options } = {}) {
  const clock = new VirtualClock();
  const faults = [];
  const server = await serve({
    host: "127.0.0.1",
    port: 0,
    webRoot: join(ROOT, "dist/web"),
    clock,
    dealerFor: (rules) => seededDealer(rules, 1),
    reportFault: (error) => faults.push(error),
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
  /** `client` is a plain one in the room. */
  async function skipCountdown(client) {
    await client.reaches("countdown");
    clock.advance({ seconds: 3 });
    await client.reaches("playing");
  }
  return { url: server.localUrl, clock, skipCountdown };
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
  const prepare = (page) => {
    page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(decodeClientMessage(payload))));
    return pageOptions.prepare?.(page);
  };
  const page = await openPage(`${server.url}/r/${rival.room.code}`, { ...pageOptions, prepare });
  rival.send({ type: "ready" });
  await button(page, "Ready").click();
  await server.skipCountdown(rival);
  await inPlay(page);
  const keys = () => sent.flatMap(({ inputs = [] }) => inputs).map(({ key, down }) => (down ? "+" : "-") + key);
  return { server, page, rival, keys };
}
