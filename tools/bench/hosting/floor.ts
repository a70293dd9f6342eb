import { once } from "node:events";
import { WebSocket } from "ws";
import { startChild } from "./child.ts";
import type { Contender, Ears, Seat } from "./contender.ts";

async function connect(url: string, seat: number, ears: Ears): Promise<Seat> {
  const socket = new WebSocket(url).on("error", () => {});
  let pieces = 0;
  socket.on("message", (data: Buffer) => {
    ears.bytes(data.length);
    if (data.length === "start".length) ears.started();
    else if (ears.isSampled && JSON.parse(String(data)).key === "hard") ears.board(1 - seat, ++pieces);
  });
  await once(socket, "open");
  return {
    frame: (_, events) =>
      events.forEach(({ key, down }) => void socket.send(JSON.stringify({ type: "input", key, down }))),
  };
}

export async function startFloor(): Promise<Contender> {
  const { port, pid, stop } = await startChild(
    "tools/bench/hosting/floor-server.ts",
    "tools/node_modules/.cache/floor-server.mjs",
  );
  return {
    pid,
    stop,
    async match(number, ears) {
      const url = `ws://127.0.0.1:${port}/${number}`;
      return {
        seats: [await connect(url, 0, ears[0]), await connect(url, 1, ears[1])],
        watch: async (_, hearing) => void (await connect(url, 0, hearing)),
      };
    },
  };
}
