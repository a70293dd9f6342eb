import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A TCP proxy on loopback that delays every byte by half of `roundTripMs`, and can hold back the server's. */
export async function delayingProxy(port, roundTripMs) {
  const sockets = new Set();
  let held = null;
  const relay = (from, to, mayHold) => {
    const later = (step) => setTimeout(() => (mayHold && held ? held.push(step) : step()), roundTripMs / 2);
    sockets.add(from.setNoDelay());
    from.on("data", (data) => later(() => to.write(data)));
    from.on("close", () => later(() => to.end()));
    from.on("error", () => {});
  };
  const server = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    relay(near, far, false);
    relay(far, near, true);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => {
    cut();
    server.close();
  });
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    cut,
    hold() {
      held = [];
    },
    release() {
      for (const step of held.splice(0)) step();
      held = null;
    },
  };
}
