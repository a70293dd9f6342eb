import { setTimeout as sleep } from "node:timers/promises";
import { type ClientMessage, LIMITS } from "@wellduel/protocol";
import type { Hello, PlainClient } from "../../common/plain-client.ts";
import { ADDRESSES, clientAt, type Row, type Target } from "./row.ts";
import { longName } from "./texts.ts";

const TURN_MS = 50;
const RETRY_MS = 100;
/** A sender with this much unsent waits for the server to read it. */
const MOST_BUFFERED_BYTES = 256 * 1024;

/** An error's code, and the more exact cause if it has one. */
const REFUSAL = /^\{"type":"error","code":"(\w+)"(?:.*"cause":"(\w+)")?/;

/** Gives the message for each turn, or sends a frame itself. */
export type Sender = (turn: number) => ClientMessage | string | undefined;

export interface SocketLoad<Prepared> extends Omit<Row, "prepare"> {
  setUp?(target: Target): Promise<Prepared>;
  /** Null for a connection that says no hello before it sends. */
  readonly hello?: Hello | null;
  /** How many of the allowed messages each one counts as. */
  readonly weight?: number;
  /** Takes a connection to where it sends from. Number 0 is the one that is also measured alone. */
  enter(client: PlainClient, index: number, prepared: Prepared): Sender | Promise<Sender>;
}

/** Sends the burst and then the rate that a connection is allowed, whatever the answers, until the socket closes. */
async function keepSending(client: PlainClient, sender: Sender, weight: number, target: Target): Promise<void> {
  const { socket } = client;
  let [turn, due, lastMs] = [0, LIMITS.messageBurst, performance.now()];
  const isOpen = () => socket.readyState === socket.OPEN;
  while (isOpen()) {
    const nowMs = performance.now();
    due = Math.min(LIMITS.messageBurst, due + ((nowMs - lastMs) * LIMITS.messagesPerSecond) / 1000);
    lastMs = nowMs;
    client.inOneWrite(() => {
      for (; due >= weight && isOpen() && socket.bufferedAmount < MOST_BUFFERED_BYTES; due -= weight) {
        const message = sender(turn++);
        if (message !== undefined) client.send(message);
        target.sent();
      }
    });
    await sleep(TURN_MS);
  }
}

/** A row whose connections each send without end, and come back when they are refused or closed. */
export function socketRow<Prepared>(load: SocketLoad<Prepared> & { setUp(target: Target): Promise<Prepared> }): Row {
  const { setUp, hello = {}, weight = 1, enter, ...row } = load;
  async function connect(target: Target, index: number, prepared: Prepared): Promise<void> {
    const client = clientAt(target.url, ADDRESSES.greedy);
    client.socket.on("message", (data: Buffer) => {
      // Read by a pattern, since decoding every refusal would slow the flood.
      const code = data.length < LIMITS.messageBytes && REFUSAL.exec(data.toString("latin1"));
      if (code) target.refused(code[2] ?? code[1] ?? "");
    });
    client.socket.on("unexpected-response", (_, { statusCode }) => {
      target.refused(`HTTP ${statusCode}`);
      client.socket.terminate();
    });
    try {
      await (hello ? client.hello({ name: longName(index), ...hello }) : client.open());
      await keepSending(client, await enter(client, index, prepared), weight, target);
    } catch {
      await sleep(RETRY_MS);
    }
    client.socket.terminate();
  }
  return {
    ...row,
    async prepare(target) {
      const prepared = await setUp(target);
      return async (index) => {
        for (;;) await connect(target, index, prepared);
      };
    },
  };
}

/** One that needs nothing set up. */
export const simpleRow = (load: SocketLoad<undefined>) => socketRow({ ...load, setUp: async () => undefined });

/** One that sends the same thing over and over from outside any room. */
export const repeating = (message: ClientMessage | string, hello: Hello | null = {}) =>
  simpleRow({ hello, enter: () => () => message });
