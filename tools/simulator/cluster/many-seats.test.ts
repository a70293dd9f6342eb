import { expect, test } from "vitest";
import { testCluster } from "../../../packages/server/src/testing/test-cluster.ts";
import { runField } from "../../crash/field.ts";
import { balancer } from "./balancer.ts";

const MANY = { features: ["manySeats"] };

test("a match of 20 with some out outlasts the loss of its node, with the same places, direct and forwarded", async () => {
  const cluster = await testCluster();
  const { clock, nodes, pass } = cluster;
  const [toOwner, toAny] = [balancer(cluster, { picks: 0 }), balancer(cluster, {})];
  const problem = await runField({
    clock,
    dialFor: (number) => (events, hint) => (number === 0 && nodes[0].machine.isRunning ? toOwner : toAny)(events, hint),
    async until(isDone) {
      for (let steps = 0; steps < 300 && !isDone(); steps++) await pass(0.1);
      return Boolean(isDone());
    },
    async fault() {
      const forwarded = nodes.reduce((sum, { node }) => sum + node.forwardedCount, 0);
      expect([nodes[0].game.directory.size, forwarded > 0]).toEqual([1, true]);
      nodes[0].machine.kill();
    },
  });
  expect(problem).toBe(null);
});

test("on another node, a room of many seats is listed and opened only to a client that can show it", async () => {
  const { greeted, pass } = await testCluster();
  const host = await greeted(0, "Ada", MANY).ask({ type: "create", seats: 8, settings: { teams: 2 } });
  const { code } = host.room;
  await pass(2);
  const [released, current] = [greeted(1, "Old"), greeted(1, "Bob", MANY)];
  for (const client of [released, current]) await client.ask({ type: "list" });
  expect([released, current].map((client) => client.all("rooms").at(-1).rooms)).toMatchObject([
    [],
    [{ code, seats: { length: 8 } }],
  ]);

  const home = (await released.ask({ type: "create" })).room.code;
  for (const type of ["join", "watch"]) await released.ask({ type, code });
  await released.ask({ type: "ready" });
  expect([released.errors(), released.room]).toMatchObject([
    ["needs_update", "needs_update"],
    { code: home, seats: [{ ready: true }, null] },
  ]);
  expect((await current.ask({ type: "join", code })).room).toMatchObject({ you: [1], seats: { 1: { team: 1 } } });
});

test("a client that follows redirects and cannot show the room is told that it needs an update", async () => {
  const { greeted } = await testCluster();
  const { code } = (await greeted(0, "Ada", MANY).ask({ type: "create", seats: 8 })).room;
  const hello = { features: ["redirect"] };
  const first = await greeted(1, "Old", hello).ask({ type: "join", code });
  const [redirect] = first.all("redirect");
  const last = redirect
    ? await greeted(0, "Old", { ...hello, node: redirect.node }).ask({ type: "join", code })
    : first;
  expect([last.errors(), last.room]).toEqual([["needs_update"], null]);
});
