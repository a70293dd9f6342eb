import { expect, test } from "vitest";
import { testCluster } from "../../../packages/server/src/testing/test-cluster.ts";

const QUEUE = { type: "queue", queued: true };
const isQueued = (client) => client.all("queue").at(-1).queued;
const namesIn = ({ room }) => room?.seats.map((seat) => seat?.name).sort();

async function withWaiting() {
  const cluster = await testCluster();
  async function waiting(node, name, rating, hello = {}) {
    const client = await cluster.greeted(node, name, hello).ask({ type: "claim", name });
    await cluster.db.updateTable("profiles").set({ rating }).where("name", "=", name).execute();
    return client.ask(QUEUE);
  }
  async function until(isSo) {
    for (let steps = 0; steps < 2000 && !isSo(); steps++) await cluster.pass(0.005);
    expect(isSo()).toBe(true);
  }
  return { ...cluster, waiting, until };
}

test("players on two nodes get a rated match, and distant ratings wait as long as on one node", async () => {
  const { waiting, pass, nodes } = await withWaiting();
  const ada = await waiting(0, "Ada", 1500);
  await pass(3);
  const bob = await waiting(1, "Bob", 1800);
  await pass(4.5);
  expect(ada.room).toBeNull();
  await pass(3);
  expect([namesIn(bob), ada.room.rated, isQueued(ada), isQueued(bob)]).toEqual([["Ada", "Bob"], true, false, false]);
  expect(nodes.map(({ game }) => game.directory.size)).toEqual([1, 0, 0]);
});

test("a game that passed the time ends without a loss, and its player is told that they have left it", async () => {
  const { waiting, pass, greeted } = await withWaiting();
  await waiting(0, "Ada", 1500);
  const bob = await greeted(1, "Bob").ask({ type: "create", seats: 1, ready: true });
  const { code } = (await bob.ask(QUEUE)).room;
  await pass(3.5);
  expect(bob.all("room").findLast((room) => room.code === code).result.reason).toBe("abandoned");
  expect([bob.all("left"), namesIn(bob)]).toEqual([[{ type: "left", code }], ["Ada", "Bob"]]);
});

test("a player whose opponent vanishes during pairing is still in the queue, and gets the next", async () => {
  const { waiting, pass, until, nodes } = await withWaiting();
  const ada = await waiting(0, "Ada", 1500);
  const bob = await waiting(1, "Bob", 1500, { features: ["redirect"] });
  await until(() => bob.closeCode !== null);
  expect(bob.messages.at(-1)).toEqual({ type: "redirect", node: "node0", resend: false });

  const cy = await waiting(2, "Cy", 1500);
  await until(() => nodes[2].node.forwardedCount === 1);
  ada.session.end();
  await pass(5);
  expect([ada.room, cy.room, isQueued(cy)]).toEqual([null, null, true]);
  expect(nodes.map(({ game }) => game.directory.size)).toEqual([0, 0, 0]);

  await waiting(1, "Di", 1500);
  await pass(3.5);
  expect(namesIn(cy)).toEqual(["Cy", "Di"]);
});

test("nobody is moved for an opponent on a silent node", async () => {
  const { waiting, pass, nodes } = await withWaiting();
  await waiting(0, "Ada", 1500);
  await pass(2);
  nodes[0].machine.cutFrom.add("nodes");
  const bob = await waiting(1, "Bob", 1500);
  await pass(10);
  expect([isQueued(bob), bob.errors(), nodes[1].game.sessions.size]).toEqual([true, [], 1]);
});

test("two who wait on a node with no capacity play on another", async () => {
  const { waiting, pass, nodes } = await withWaiting();
  nodes[0].isOverloaded = true;
  const [ada] = [await waiting(0, "Ada", 1500), await waiting(0, "Bob", 1500)];
  await pass(4.5);
  expect([namesIn(ada), nodes[0].node.forwardedCount]).toEqual([["Ada", "Bob"], 2]);
});

test("without Redis, those on one node are still paired", async () => {
  const { waiting, pass, nodes } = await withWaiting();
  for (const { machine } of nodes) machine.cutFrom.add("redis");
  const [ada] = [await waiting(0, "Ada", 1500), await waiting(0, "Bob", 1500)];
  await pass(1.1);
  expect(namesIn(ada)).toEqual(["Ada", "Bob"]);
});
