import { once } from "node:events";
import { connect } from "node:net";
import { VirtualClock } from "@wellduel/protocol/testing";
import { expect, onTestFinished } from "vitest";
import { serve } from "../http/serve.ts";

/** The real web server on a loopback port, with a virtual clock. */
export async function webServer(options = {}) {
  const clock = new VirtualClock();
  const [faults, logged] = [[], []];
  const server = await serve({
    ...{ host: "127.0.0.1", port: 0, clock },
    reportFault: (error) => faults.push(error),
    log: (line) => logged.push(line),
    ...options,
  });
  onTestFinished(async () => {
    await server.close();
    expect(faults).toEqual([]);
  });

  /** Lets virtual time pass until the promise settles. */
  async function during(promise) {
    const timer = setInterval(() => clock.advance({ ms: 50 }), 1);
    return promise.finally(() => clearInterval(timer));
  }

  async function get(path, init) {
    const response = await fetch(server.localUrl + path, init);
    return { status: response.status, headers: response.headers, ...(await response.json()) };
  }

  /** A bare socket, with all that it has received. */
  async function open() {
    const socket = connect(new URL(server.localUrl).port, "127.0.0.1").on("error", () => {});
    onTestFinished(() => socket.destroy());
    const closed = new Promise((resolve) => socket.once("close", resolve));
    const client = { socket, closed, text: "", statuses: () => client.text.match(/(?<=HTTP\/1\.1 )\d+/g) ?? [] };
    socket.on("data", (data) => {
      client.text += data;
    });
    await once(socket, "connect");
    return client;
  }
  return { ...server, clock, logged, during, get, open };
}

export const requestFor = (path, headers = "") => `GET ${path} HTTP/1.1\r\nHost: test\r\n${headers}\r\n`;

export function deferred() {
  let resolve;
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
