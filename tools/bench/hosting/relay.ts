import { once } from "node:events";
import { WebSocket } from "ws";
import { startChild } from "./child.ts";
import type { Listener, Seat, ServerUnderTest } from "./server-under-test.ts";

async function connect(url: string, seat: number, listener: Listener): Promise<Seat> {
  const socket = new WebSocket(url).on("error", () => {});
  let pieces = 0;
  socket.on("close", () => listener.lost?.());
  socket.on("message", (data: Buffer) => {
    listener.bytes(data.length);
    if (data.length === "start".length) listener.started();
    else if (listener.isSampled && JSON.parse(String(data)).key === "hard")
      listener.board(1 - seat, { pieces: ++pieces });
  });
  await once(socket, "open");
  return {
    frame(_, events) {
      for (const { key, down } of events) {
        socket.send(JSON.stringify({ type: "input", key, down }));
        listener.sent?.();
      }
    },
  };
}

export async function startRelay(): Promise<ServerUnderTest> {
  const { port, pid, stop } = await startChild(
    "tools/bench/hosting/relay-server.ts",
    "tools/node_modules/.cache/relay-server.mjs",
  );
  return {
    pid,
    stop,
    async match(number, listeners) {
      const url = `ws://127.0.0.1:${port}/${number}`;
      return {
        seats: [await connect(url, 0, listeners[0]), await connect(url, 1, listeners[1])],
      };
    },
  };
}
