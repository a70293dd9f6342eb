import { Client, KeyBatch } from "@wellduel/client-core";
import {
  type ClientMessage,
  decodeServerMessage,
  FEATURES,
  PROTOCOL_VERSION,
  packKeys,
  type ServerMessage,
  systemClock,
} from "@wellduel/protocol";
import { dialTo } from "../../common/dial.ts";
import { PlainClient } from "../../common/plain-client.ts";
import { batchingSeat } from "./batching-seat.ts";
import type { Listener } from "./server-under-test.ts";

/** The server's limits are its defaults, so the load comes from many loopback addresses. */
const addressFor = (number: number) => `127.0.0.${2 + (number % 200)}`;

interface ConnectionSetup {
  readonly url: string;
  readonly name: string;
  readonly localAddress: string;
  readonly listener: Listener;
  received(message: ServerMessage): void;
  failed(error: Error): void;
}

interface Connection {
  send(message: ClientMessage): void;
  close(): void;
}

/** The real client, with its decoding and its jitter buffer. It is never ticked, so it sends no keys of its own. */
function sampledConnection({ url, name, localAddress, listener, received, failed }: ConnectionSetup): Connection {
  const dial = dialTo(url, { localAddress });
  const client: Client = new Client({
    clock: systemClock,
    random: Math.random,
    greeting: () => ({ name, echo: true }),
    dial: (events) =>
      dial({
        ...events,
        received(text) {
          listener.bytes(Buffer.byteLength(text));
          events.received(text);
        },
      }),
    onChange(message) {
      if (!message) {
        // After reconnecting it would be in a new epoch, which the recorded keys do not belong to.
        client.stop();
        listener.lost?.();
        return failed(new Error(`${name} lost its connection.`));
      }
      received(message);
      if (message.type === "state")
        client.game.confirmed.boards.forEach((board) => void listener.board(board.seat, board));
    },
  });
  client.start();
  return { send: (message) => client.send(message), close: () => client.stop() };
}

/** Is sent the same as the real client, but only counts the compact states. */
function countingConnection({ url, name, localAddress, listener, received, failed }: ConnectionSetup): Connection {
  const client = new PlainClient(url, { localAddress });
  const features = [...FEATURES];
  client.socket
    .on("error", failed)
    .on("close", () => listener.lost?.())
    .on("open", () =>
      client.send({ type: "hello", protocol: PROTOCOL_VERSION, name, echo: true, compact: true, features }),
    )
    .on("message", (data: Buffer) => {
      listener.bytes(data.length);
      const message = data[0] === "{".charCodeAt(0) && decodeServerMessage(String(data));
      if (message) received(message);
    });
  return {
    send: (message) => client.send(message.type === "keys" ? packKeys(message) : message),
    close: () => client.close(),
  };
}

/** Speaks as the real clients do: a profile, their features, and their own batching of stamps, at the pace that the server asks for. */
export async function connect(
  url: string,
  name: string,
  number: number,
  listener: Listener,
  entry: ClientMessage,
  onOver = () => {},
) {
  let batch: KeyBatch | undefined;
  let moveFrames: number | undefined;
  function start(epoch: number, { send }: Connection): void {
    batch = new KeyBatch(epoch, (keys) => {
      send(keys);
      listener.sent?.();
    });
    listener.started();
  }
  const entered = await new Promise<Connection & { code: string }>((resolve, reject) => {
    function received(message: ServerMessage): void {
      if (message.type === "welcome" && entry.type !== "watch") connection.send({ type: "claim", name });
      if (message.type === "welcome") connection.send(entry);
      if (message.type === "error") reject(new Error(message.message));
      if (message.type === "room") resolve({ ...connection, code: message.code });
      if (message.type === "room" && message.result) onOver();
      if (message.type === "pace") moveFrames = message.frames;
      if (message.type === "state" && message.epoch !== undefined && !batch) start(message.epoch, connection);
      if (batch && moveFrames !== undefined) batch.moveFrames = moveFrames;
    }
    const open = listener.isSampled ? sampledConnection : countingConnection;
    const connection = open({ url, name, localAddress: addressFor(number), listener, received, failed: reject });
  });
  return { ...entered, seat: batchingSeat(() => batch) };
}
