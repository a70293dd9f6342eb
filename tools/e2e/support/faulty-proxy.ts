import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A TCP proxy on loopback, in front of the service at this URL. Its `url` is the same but for the port. */
export async function faultyProxy(serviceUrl) {
  const links = new Set();
  let trap = null;
  const cut = ({ near, far }) => [near, far].map((socket) => socket.destroy());
  const server = createServer((near) => {
    const far = connect(Number(new URL(serviceUrl).port), "127.0.0.1");
    const link = { near, far, isSilent: false };
    links.add(link);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.setNoDelay().on("error", () => {});
      from.on("close", () => link.isSilent || to.end());
      from.on("data", (data) => {
        if (from === near && trap?.pattern.test(data)) {
          cut(link);
          trap.sprung();
          trap = null;
        } else if (!link.isSilent) to.write(data);
      });
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    links.forEach(cut);
    server.close();
  });
  return {
    url: Object.assign(new URL(serviceUrl), { port: server.address().port }).href,
    cutAll: () => links.forEach(cut),
    /** Cuts the next link on which the client sends this, before it arrives. */
    cutAt: (pattern) =>
      new Promise((sprung) => {
        trap = { pattern, sprung };
      }),
    /** The links that are open pass nothing more, and stay open. New ones work. */
    silence() {
      for (const link of links) link.isSilent = true;
    },
  };
}
