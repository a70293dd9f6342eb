import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { IoBatcher } from "./io-batcher.ts";
import { readFrames } from "./websocket-frames.ts";

const [SOCKETS, FRAMES] = [20, 1000];

test("a flood on many sockets of one address is parsed a little at a time, and all of it arrives in order", async () => {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const batcher = new IoBatcher();
  const [received, parsed] = [[], { waiting: 0, most: 0 }];
  server.on("connection", (socket) => {
    const numbers = [];
    received.push(numbers);
    socket.on("message", () => (parsed.most = Math.max(parsed.most, ++parsed.waiting)));
    const receive = (text) => numbers.push(Number(text)) && parsed.waiting--;
    readFrames(socket, { isOpen: true, receive, end() {} }, batcher, "greedy");
  });
  const clients = Array.from({ length: SOCKETS }, () => new WebSocket(`ws://127.0.0.1:${server.address().port}`));
  onTestFinished(() => {
    for (const client of clients) client.terminate();
    server.close();
  });
  await Promise.all(clients.map((client) => once(client, "open")));
  const numbers = [...Array(FRAMES).keys()];
  for (const client of clients) for (const number of numbers) client.send(String(number));
  await expect.poll(() => received.flat().length, { timeout: 30_000 }).toBe(SOCKETS * FRAMES);
  expect(received).toEqual(clients.map(() => numbers));
  // A full queue, and the rest of the read that filled it.
  expect(parsed.most).toBeLessThanOrEqual(1024 + FRAMES);
});
