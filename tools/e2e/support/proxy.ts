import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A TCP proxy on loopback that can delay, hold, cut and silence connections. Its `url` differs from `targetUrl` only in the port. */
export async function tcpProxy(targetUrl, roundTripMs = 0) {
  const links = new Set();
  let held = null;
  let trap = null;
  const cut = ({ near, far }) => [near, far].map((socket) => socket.destroy());

  function relay(link, from, to) {
    const deliver = (step) => (held && from === link.far ? held.push(step) : step());
    const forward = (step) => (roundTripMs > 0 ? setTimeout(deliver, roundTripMs / 2, step) : deliver(step));
    from.setNoDelay().on("error", () => {});
    from.on("close", () => link.isSilent || forward(() => to.end()));
    from.on("data", (data) => {
      if (from === link.near && trap?.pattern.test(data)) {
        cut(link);
        trap.resolve();
        trap = null;
      } else if (!link.isSilent) forward(() => to.write(data));
    });
  }

  const server = createServer((near) => {
    const link = { near, far: connect(Number(new URL(targetUrl).port), "127.0.0.1"), isSilent: false };
    links.add(link);
    relay(link, near, link.far);
    relay(link, link.far, near);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    links.forEach(cut);
    server.close();
  });
  return {
    url: targetUrl.replace(`:${new URL(targetUrl).port}`, `:${server.address().port}`),
    cutAll: () => links.forEach(cut),
    /** Cuts the next connection on which the client sends this, before it arrives. */
    cutAt: (pattern) =>
      new Promise((resolve) => {
        trap = { pattern, resolve };
      }),
    /** The open connections stay open, but pass nothing more. New ones work. */
    silence() {
      for (const link of links) link.isSilent = true;
    },
    /** Holds back what the server sends, until `release`. */
    hold() {
      held = [];
    },
    release() {
      for (const step of held.splice(0)) step();
      held = null;
    },
  };
}
