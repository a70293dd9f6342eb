import { once } from "node:events";
import { createServer } from "node:net";
import { Client } from "@wellduel/client-core";
import { systemClock } from "@wellduel/protocol";
import { afterAll, expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { startCluster } from "../common/cluster.ts";
import { dialTo } from "../common/dial.ts";
import { freePort, POSTGRES_NAMES, REDIS_NAMES } from "../common/services.ts";
import { get } from "./support/fixture.ts";
import { needing } from "./support/programs.ts";
import { shippedFile, startCaddy, startNginx } from "./support/reverse-proxies.ts";
import { plainClient } from "./support/socket.ts";

const TOKEN = "a-token-for-this-test";
const NAMES = ["node1", "node2", "node3"];

/** Each runs its file of deploy/cluster, with other addresses and no TLS. */
const PROXIES = {
  nginx: (port, hosts) =>
    startNginx(
      port,
      shippedFile("cluster/nginx.conf", [
        ...hosts.map((host, index) => [`10.0.0.1${index + 1}:7420`, host]),
        ["listen 443 ssl", `listen 127.0.0.1:${port}`],
        [/ssl_certificate.*/g, ""],
      ]),
    ),
  caddy: (port, hosts) =>
    startCaddy(
      port,
      shippedFile("cluster/Caddyfile", [
        ...hosts.map((host, index) => [`${NAMES[index]}:7420`, host]),
        ["{$DOMAIN:duel.example.com}", `http://127.0.0.1:${port}`],
      ]),
    ),
};

let cluster;
afterAll(() => cluster?.stop());

/** The gauges of each node. */
async function gauges() {
  const pages = await Promise.all(cluster.nodes.map(async ({ url }) => (await fetch(`${url}/metrics`)).text()));
  const gauge = (name) => pages.map((page) => Number(new RegExp(`^wellduel_${name} (\\d+)`, "m").exec(page)[1]));
  return { served: gauge("connections"), forwarded: gauge("forwarded_connections") };
}

/** Slowly enough for the rate limit of /metrics. */
const poll = (read) => expect.poll(read, { interval: 120 });
const sum = (counts) => counts.reduce((total, count) => total + count);
const onlyOn = (index, count) => NAMES.map((_, each) => (each === index ? count : 0));
const nobodyConnected = () => poll(gauges).toEqual({ served: [0, 0, 0], forwarded: [0, 0, 0] });

async function socketWith(site, query) {
  const socket = new WebSocket(`${site.replace("http", "ws")}/ws?${query}`);
  onTestFinished(() => socket.terminate());
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "hello", protocol: 1, name: "Hinted" }));
  expect(JSON.parse((await once(socket, "message"))[0]).type).toBe("welcome");
  return socket;
}

async function hintsLeadToTheirNodes(site) {
  for (const [index, name] of NAMES.entries()) {
    // Two, since taking the nodes in turn could send one to the right node by chance.
    const sockets = [await socketWith(site, `node=${name}`), await socketWith(site, `node=${name}`)];
    await poll(async () => (await gauges()).served).toEqual(onlyOn(index, 2));
    for (const socket of sockets) socket.close();
  }
  await nobodyConnected();
}

async function otherHintsLeadToListedNodes(site) {
  let strays = 0;
  const unlisted = createServer((socket) => socket.destroy() && strays++).listen(0, "127.0.0.1");
  onTestFinished(() => unlisted.close());
  await once(unlisted, "listening");
  const host = `127.0.0.1:${unlisted.address().port}`;
  const hints = ["", "node4", "%00%ff", host, `http://${host}`, `node1@${host}`, encodeURIComponent(`${host}/node1`)];
  const sockets = await Promise.all(hints.map((hint) => socketWith(site, `node=${hint}`)));
  await poll(async () => sum((await gauges()).served)).toBe(hints.length);
  expect(strays).toBe(0);
  for (const socket of sockets) socket.close();
  await nobodyConnected();
}

async function privateRoutesAreHidden(site) {
  // A node has a 404 of its own for /node. What tells the two apart is this header, which is on all its answers.
  const answerTo = async (path) => {
    const { status, headers } = await fetch(site + path);
    return { path, status, isFromNode: headers.has("content-security-policy") };
  };
  expect(await answerTo("/no-such-page")).toMatchObject({ status: 404, isFromNode: true });
  for (const path of ["/node", "/node?node=node1", "/metrics", "/metrics?node=node2", "/%6detrics"])
    expect(await answerTo(path)).toEqual({ path, status: 404, isFromNode: false });
}

async function playersReachTheOwner(site) {
  const [first, second] = cluster.nodes;
  const host = await (await plainClient(second.url, "Host")).enter({ type: "create" });
  const { code } = host.room;
  await poll(gauges).toEqual({ served: [0, 1, 0], forwarded: [0, 0, 0] });

  const asked = [];
  const ours = new Client({
    // Its first socket is sent to another node, so that it must be redirected.
    dial: (events, node) => dialTo(site)(events, asked.push(node) === 1 ? "node3" : node),
    clock: systemClock,
    random: Math.random,
    greeting: () => ({ name: "Ours" }),
    onChange() {},
  });
  onTestFinished(() => ours.stop());
  ours.start();
  ours.enter({ type: "join", code });
  await expect.poll(() => ours.room?.code).toBe(code);
  expect(asked).toEqual([undefined, "node2"]);
  await poll(gauges).toEqual({ served: [0, 2, 0], forwarded: [0, 0, 0] });

  const far = { localAddress: "127.0.0.9", headers: { "x-forwarded-for": "192.0.2.1" } };
  const watchers = [];
  // The proxy may happen to choose the owner, so they come until one is forwarded.
  await poll(async () => {
    watchers.push(await (await plainClient(site, "Plain", far)).enter({ type: "watch", code }));
    return sum((await gauges()).forwarded);
  }).toBe(1);
  await poll(async () => (await gauges()).served).toEqual([0, 2 + watchers.length, 0]);
  const { players } = await get(first.url, "admin/players", { headers: { authorization: `Bearer ${TOKEN}` } });
  const addresses = players.filter(({ name }) => name.startsWith("Plain")).map(({ address }) => address);
  expect(addresses).toEqual(watchers.map(() => "127.0.0.9"));
}

for (const [name, startProxy] of Object.entries(PROXIES)) {
  needing(`${name}, Redis or PostgreSQL`, [name], REDIS_NAMES, POSTGRES_NAMES).test(
    `behind ${name}, our client connects to its room's node, a plain one is forwarded with its own address, and a hint leads only to a listed node`,
    async () => {
      cluster ??= await startCluster(["--trust-proxy", "127.0.0.1", "--admin-token", TOKEN]);
      await nobodyConnected();
      const port = await freePort();
      await startProxy(
        port,
        cluster.nodes.map(({ url }) => new URL(url).host),
      );
      const site = `http://127.0.0.1:${port}`;
      await privateRoutesAreHidden(site);
      await hintsLeadToTheirNodes(site);
      await otherHintsLeadToListedNodes(site);
      await playersReachTheOwner(site);
    },
  );
}
