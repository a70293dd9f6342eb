// What a player of our own clients sees while their session moves between nodes.
import { FRAME_MS } from "@wellduel/protocol";
import { expect, test } from "vitest";
import { testCluster } from "../../../packages/server/src/testing/test-cluster.ts";
import { device } from "../../scenarios/testing/device.ts";
import { balancer } from "./balancer.ts";

const forwarded = ({ nodes }) => nodes.reduce((sum, { node }) => sum + node.forwardedCount, 0);

/** The whole app, on a socket that the balancer sends to the node that it `picks`. It notes each notice that it shows. */
async function playerAt(cluster, picks, { followsHints, wrap = (dial) => dial, ...options } = {}) {
  const dial = wrap(balancer(cluster, { picks, followsHints }));
  const run = (frames) => cluster.pass((frames * FRAME_MS) / 1000);
  const player = await device({ clock: cluster.clock, actors: new Set(), route: () => ({ dial }), run }, options);
  const notices = new Set();
  const look = () => {
    player.tick();
    if (player.notice()) notices.add(player.notice());
    cluster.clock.after(5, look);
  };
  look();
  return { ...player, client: player.app.client, notices };
}

async function withHost(options) {
  const cluster = await testCluster(options);
  const ada = await playerAt(cluster, 0, { name: "Ada" });
  await ada.use("create");
  return { cluster, ada, code: ada.client.room.code };
}

const losingHintedSockets = (dial) => (events, hint) => {
  if (!hint) return dial(events);
  queueMicrotask(events.closed);
  return { send() {}, close() {} };
};

test.each([
  ["follows hints", {}, 0],
  ["knows nothing of hints", { followsHints: false }, 1],
  ["cannot reach the node that is named", { wrap: losingHintedSockets }, 1],
])("an invite leads to a seat through a proxy that %s", async (_, options, forwardedCount) => {
  const { cluster, ada, code } = await withHost();
  const bob = await playerAt(cluster, 1, { name: "Bob", address: { code, watch: false }, ...options });
  await cluster.pass(0.5);
  expect(ada.client.room.seats[1]).toMatchObject({ name: "Bob", connected: true });
  expect([ada.client.room.seats[1].guest, bob.screen().kind, forwarded(cluster)]).toEqual([
    undefined,
    "lobby",
    forwardedCount,
  ]);
});

test("a redirect shows no notice, and a reload in mid-match gets the seat back through another node", async () => {
  const { cluster, ada, code } = await withHost();
  const bob = await playerAt(cluster, 1, { name: "Bob" });
  bob.client.enter({ type: "join", code });
  await cluster.pass(0.2);
  expect([...bob.notices]).toEqual([]);
  for (const player of [ada, bob]) await player.use("main");
  await cluster.pass(3.5);
  bob.client.stop();
  const again = await playerAt(cluster, 2, { seat: bob.seat, address: { code, watch: false } });
  expect([again.client.isPlaying, again.client.room.you, forwarded(cluster)]).toEqual([true, [1], 0]);
});

test("an entry outlasts a message from the room that is being left, but not a change of mind", async () => {
  const { cluster, ada, code } = await withHost();
  const [bob, cy] = [await playerAt(cluster, 1, { name: "Bob" }), await playerAt(cluster, 2, { name: "Cy" })];
  await bob.use("create");
  bob.client.send({ type: "ready" });
  bob.client.enter({ type: "watch", code });
  cy.client.enter({ type: "join", code });
  cy.client.leave();
  await cluster.pass(0.5);
  expect([bob.client.room.code, cy.client.room, cy.client.status, ada.client.room.seats[1]]).toEqual([
    code,
    null,
    "online",
    null,
  ]);
});

test("quick match takes a player from a solo game on one node to a direct connection on another", async () => {
  const cluster = await testCluster();
  const [ada, bob] = [await playerAt(cluster, 0, { name: "Ada" }), await playerAt(cluster, 1, { name: "Bob" })];
  ada.client.queue(true);
  bob.client.enter({ type: "create", seats: 1, ready: true });
  await cluster.pass(0.2);
  bob.client.queue(true);
  await cluster.pass(3);
  expect(bob.client.room).toMatchObject({ code: ada.client.room.code, rated: true, phase: "countdown" });
  expect([bob.client.queued, forwarded(cluster), [...bob.notices]]).toEqual([false, 0, []]);
});

test("an entry that is refused for the rate of requests is tried again", async () => {
  const { cluster, code } = await withHost();
  const bob = await playerAt(cluster, 1, { name: "Bob" });
  for (let requests = 0; requests < 200; requests++) bob.client.send({ type: "sync" });
  bob.client.enter({ type: "watch", code });
  await cluster.pass(1);
  expect(bob.client.room).toBeNull();
  await cluster.pass(1.5);
  expect(bob.client.room.code).toBe(code);
});

test("a room on a node that other nodes cannot reach is still entered through the proxy", async () => {
  const { cluster, code } = await withHost();
  cluster.nodes[0].machine.cutFrom.add("nodes");
  const bob = await playerAt(cluster, 1, { name: "Bob", address: { code, watch: false } });
  const plain = await cluster.greeted(1, "Cy").ask({ type: "watch", code });
  await cluster.pass(3.5);
  expect([bob.client.room?.code, plain.errors(), plain.closeCode]).toEqual([code, ["moving"], 1012]);
});
