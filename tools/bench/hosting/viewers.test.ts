import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { Playback } from "./playback.ts";
import { Viewers } from "./viewers.ts";
import { connect } from "./wellduel-client.ts";

test.each([
  ["timed", [1]],
  ["only counted", []],
])("a run is flawed if the server closes a connection that is %s, even in the warm-up", async (_, seats) => {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  onTestFinished(() => server.close());
  await once(server, "listening");
  const viewers = new Viewers();
  const listener = viewers.listener(new Playback(), seats);
  connect(`http://127.0.0.1:${server.address().port}`, "Ada", 0, listener, { type: "create" }).catch(() => {});
  const [socket] = await once(server, "connection");
  await once(socket, "message");
  expect(viewers.flaw).toBeNull();
  socket.close();
  await expect.poll(() => viewers.flaw).toBe("1 of the connections closed");
  viewers.clear();
  expect(viewers.flaw).toBe("1 of the connections closed");
});
