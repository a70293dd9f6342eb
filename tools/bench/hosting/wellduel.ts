import { KeyBatch } from "@wellduel/client-core";
import { type ClientMessage, decodeServerMessage, packKeys, StateMemory } from "@wellduel/protocol";
import { PlainClient } from "../../common/plain-client.ts";
import { startServer } from "../../common/server.ts";
import { SECRET } from "./recording.ts";
import type { Listener, Seat, ServerUnderTest } from "./server-under-test.ts";

/** Preloaded into the server to fix each match's secret. No other random value there has the same length. */
const FIXED_DEAL = `import crypto from "node:crypto"; import { syncBuiltinESMExports } from "node:module";
  const { randomBytes } = crypto;
  crypto.randomBytes = (count, ...rest) => (count === ${SECRET.length} ? Buffer.from("${SECRET.toString("hex")}", "hex") : randomBytes(count, ...rest));
  syncBuiltinESMExports();`;

/** The server's limits are its defaults, so the load comes from many loopback addresses. */
const addressFor = (number: number) => `127.0.0.${2 + (number % 200)}`;

/** Speaks as the real clients do: a profile, echo, compact states, and their own batching of stamps and heartbeats. */
export async function connect(
  url: string,
  name: string,
  number: number,
  listener: Listener,
  entry: ClientMessage,
  onOver = () => {},
) {
  const client = new PlainClient(url, { localAddress: addressFor(number) });
  const { socket } = client;
  const send = (message: ClientMessage) => client.send(message);
  const memory = new StateMemory();
  let batch: KeyBatch | undefined;
  let seq = 0;
  await client.open();
  send({ type: "hello", protocol: 1, name, echo: true, compact: true });
  if (entry.type !== "watch") send({ type: "claim", name });
  send(entry);
  const code = await new Promise<string>((resolve, reject) => {
    socket.on("error", reject).on("message", (data: Buffer) => {
      listener.bytes(data.length);
      if (!listener.isSampled && data[0] !== "{".charCodeAt(0)) return;
      const message = decodeServerMessage(String(data), memory);
      if (message?.type === "error") reject(new Error(message.message));
      if (message?.type === "room") resolve(message.code);
      if (message?.type === "room" && message.result) onOver();
      if (message?.type !== "state") return;
      if (message.epoch !== undefined && !batch) {
        batch = new KeyBatch(message.epoch, (keys) => socket.send(packKeys(keys)));
        listener.started();
      }
      for (const { seat, pieces, lines } of message.boards)
        if (pieces !== undefined) listener.board(seat, pieces, lines);
    });
  });
  const seat: Seat = {
    frame(frame, events) {
      for (const { key, down, seat, piece } of events) batch?.add({ key, down, seat, seq: ++seq, frame, piece });
      batch?.reach(
        frame,
        events.some(({ key }) => key === "hard"),
      );
    },
  };
  return { code, send, seat, close: () => client.close() };
}

export const WITH_FIXED_DEAL = ["--import", `data:text/javascript,${encodeURIComponent(FIXED_DEAL)}`];

export async function startWellduel(): Promise<ServerUnderTest> {
  const { url, pid, stop } = await startServer({ nodeFlags: WITH_FIXED_DEAL });
  const match: ServerUnderTest["match"] = async (number, listeners) => {
    const host = await connect(url, `Host ${number}`, number, listeners[0], { type: "create", ready: true });
    const guest = await connect(url, `Guest ${number}`, number, listeners[1], { type: "join", code: host.code });
    guest.send({ type: "ready" });
    const watch = async (count: number, listener: Listener) =>
      void (await connect(url, "Fan", count, listener, { type: "watch", code: host.code }));
    return { seats: [host.seat, guest.seat], watch };
  };
  return { pid, match, stop: () => stop("SIGTERM") };
}
