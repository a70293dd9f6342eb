import { expect, test } from "vitest";
import { deleteProfileEverywhere } from "../../../packages/server/src/admin/profiles.ts";
import { testCluster } from "../../../packages/server/src/testing/test-cluster.ts";

/** Ada's second connection is on node 1, and is forwarded to Bob's room on node 2. */
async function onThreeNodes() {
  const cluster = await testCluster();
  const first = await cluster.greeted(0, "Ada").ask({ type: "claim", name: "Ada" });
  const [{ id, secret }] = first.all("profile");
  const bob = await cluster.greeted(2, "Bob").ask({ type: "create" });
  const second = await cluster.greeted(1, "Ada", { secret }).ask({ type: "join", code: bob.room.code });
  await cluster.pass(0.6);
  return { cluster, first, second, bob, id };
}

test("a rename and a deletion reach a connection on another node", async () => {
  const { cluster, first, second, bob, id } = await onThreeNodes();
  await first.ask({ type: "rename", name: "Ava" });
  expect([second.all("profile"), bob.room.seats[1].name]).toEqual([[{ type: "profile", id, name: "Ava" }], "Ava"]);
  const { game } = cluster.nodes[0];
  await cluster.finish(deleteProfileEverywhere(game, id, () => game.storage.call("deleteProfile", id)));
  expect([first.errors(), second.errors()]).toEqual([["profile_deleted"], ["profile_deleted"]]);
  expect(bob.room.seats[1]).toMatchObject({ name: expect.stringMatching(/^Player/), guest: true });
});

test("a silent node does not hold up a rename", async () => {
  const { cluster, first, bob } = await onThreeNodes();
  cluster.nodes[1].machine.freeze();
  await first.ask({ type: "rename", name: "Ava" });
  expect([first.all("profile").at(-1).name, bob.room.seats[1].name]).toEqual(["Ava", "Ava"]);
  await cluster.pass(3.5);
  expect(first.errors()).toEqual([]);
});
