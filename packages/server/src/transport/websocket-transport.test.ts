import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { IoBatcher } from "./io-batcher.ts";
import { WebSocketTransport } from "./websocket-transport.ts";

async function connected() {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const received = [];
  client.on("message", (data) => received.push(String(data)));
  const [[socket, request]] = await Promise.all([once(server, "connection"), once(client, "open")]);
  onTestFinished(() => {
    client.terminate();
    server.close();
  });
  const write = vi.spyOn(request.socket, "write");
  return { transport: new WebSocketTransport(socket, request.socket, new IoBatcher()), write, received, client };
}

test("messages that can wait share the next one's write", async () => {
  const { transport, write, received } = await connected();
  transport.send("one", true);
  transport.send("二", true);
  expect(write).toHaveBeenCalledTimes(0);
  transport.send("three");
  expect(write).toHaveBeenCalledTimes(1);
  await expect.poll(() => received).toEqual(["one", "二", "three"]);
});

test("a batch's messages share one write, and go before a close that follows them", async () => {
  const { transport, write, received, client } = await connected();
  transport.later(() => {
    transport.send("one");
    transport.send("二");
    transport.close(1000);
  });
  const [code] = await once(client, "close");
  expect([received, code]).toEqual([["one", "二"], 1000]);
  expect(Buffer.from(write.mock.calls[0][0], "latin1")).toEqual(
    Buffer.from([0x81, 3, ...Buffer.from("one"), 0x81, 3, ...Buffer.from("二")]),
  );
});

test("what waits is bounded", async () => {
  const { transport, received } = await connected();
  for (let count = 0; count < 5; count++) transport.send(".".repeat(1000), true);
  await expect.poll(() => received.length).toBe(4);
});

test("messages keep their order, whatever their length and whether they can wait", async () => {
  const { transport, received } = await connected();
  const kinds = [125, 126, 4000, 4001].flatMap((length) => [true, false].map((canWait) => ({ length, canWait })));
  const sent = kinds
    .flatMap((first) => kinds.flatMap((second) => [first, second]))
    .map(({ length, canWait }, index) => ({ text: String(index).padEnd(length, "."), canWait }));
  sent.push({ text: "last", canWait: false });
  for (const { text, canWait } of sent) transport.send(text, canWait);
  await expect.poll(() => received).toEqual(sent.map(({ text }) => text));
});
