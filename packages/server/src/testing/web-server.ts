import { once } from "node:events";
import { connect } from "node:net";
import { VirtualClock } from "@wellduel/protocol/testing";
import { expect, onTestFinished } from "vitest";
import * as z from "zod/mini";
import { serve } from "../http/serve.ts";

type ServeOptions = Parameters<typeof serve>[0];

/** The real web server on a loopback port, with a virtual clock. */
export async function webServer(options: Partial<ServeOptions> = {}) {
  const clock = new VirtualClock();
  const faults: unknown[] = [];
  const logged: string[] = [];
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
  async function during<Value>(promise: Promise<Value>) {
    const timer = setInterval(() => clock.advance({ ms: 50 }), 1);
    return promise.finally(() => clearInterval(timer));
  }

  async function get(path: string, init?: RequestInit) {
    const response = await fetch(server.localUrl + path, init);
    return { status: response.status, headers: response.headers, ...z.looseObject({}).parse(await response.json()) };
  }

  /** A bare socket, with all that it has received. */
  async function open() {
    const socket = connect(Number(new URL(server.localUrl).port), "127.0.0.1").on("error", () => {});
    onTestFinished(() => void socket.destroy());
    const closed = new Promise((resolve) => socket.once("close", resolve));
    const client = {
      socket,
      closed,
      text: "",
      statuses: (): string[] => client.text.match(/(?<=HTTP\/1\.1 )\d+/g) ?? [],
    };
    socket.on("data", (data) => {
      client.text += data;
    });
    await once(socket, "connect");
    return client;
  }
  return { ...server, clock, logged, during, get, open };
}

export const requestFor = (path: string, headers = "") => `GET ${path} HTTP/1.1\r\nHost: test\r\n${headers}\r\n`;

export function deferred() {
  let resolve: (value?: unknown) => void = () => {};
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
