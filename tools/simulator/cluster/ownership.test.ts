import { describe, expect, test, vi } from "vitest";
import { SNAPSHOT_VERSION } from "../../../packages/server/src/storage/journal-tables.ts";
import { testCluster } from "../../../packages/server/src/testing/test-cluster.ts";

const ownersOf = (nodes, code) =>
  nodes.flatMap(({ game, machine }, n) => (!machine.isDead && game.directory.get(code) ? n : []));

/** Ada, who has a profile, plays solo on node 0. */
async function withGame() {
  const cluster = await testCluster();
  const ada = await cluster.greeted(0, "Ada").ask({ type: "claim", name: "Ada" });
  await ada.ask({ type: "create", seats: 1, ready: true });
  await cluster.pass(3.5);
  return { ...cluster, ada, code: ada.room.code, profile: ada.all("profile")[0].id };
}

describe("a question to every node", () => {
  test.each([
    ["is cut off from the others", ({ machine }) => machine.cutFrom.add("nodes")],
    ["is frozen", ({ machine }) => machine.freeze()],
    ["has died", ({ machine }) => machine.kill()],
    ["is stopping", ({ game, machine }) => game.close().then(() => machine.kill())],
  ])("never misses a match whose node %s", async (_, fail) => {
    const { nodes, profile, pass } = await withGame();
    fail(nodes[0]);
    const answers = [];
    for (let step = 0; step < 400; step++) {
      nodes[1].node.runOnEveryNode({ kind: "isInMatch", subject: profile }).then(
        (reports) => answers.push(reports.some(({ count }) => count > 0) ? "in a match" : "free"),
        ({ code }) => answers.push(code),
      );
      // Closely together around the end of the lease.
      await pass(step < 20 ? 0.1 : 0.005);
    }
    await pass(3.1);
    expect(answers).toHaveLength(400);
    expect(answers).toContain("node_silent");
    expect(answers).not.toContain("free");
  });

  test("is still carried out by the nodes that answer, and without PostgreSQL", async () => {
    const { nodes, ada, pass, finish } = await withGame();
    await pass(10);
    for (const { machine } of nodes) machine.cutFrom.add("postgres");
    await finish(nodes[1].node.runOnEveryNode({ kind: "announce", subject: "First" }));
    nodes[2].machine.freeze();
    const asking = nodes[1].node.runOnEveryNode({ kind: "announce", subject: "Second" });
    await expect(finish(asking)).rejects.toMatchObject({ code: "node_silent" });
    expect(ada.all("notice").map(({ text }) => text)).toEqual(["First", "Second"]);
  });
});

test("a room of a later snapshot version is left whole for a node that can read it", async () => {
  const { nodes, code, db, pass, greeted } = await withGame();
  const other = await greeted(0, "Bob").ask({ type: "create" });
  await pass(1);
  nodes[0].machine.kill();
  await pass(0.1);
  const setVersion = (version) => db.updateTable("live_rooms").set({ version }).where("code", "=", code).execute();
  const saved = await db.selectFrom("live_rooms").selectAll().where("code", "=", code).executeTakeFirst();
  expect([saved.version, JSON.parse(saved.snapshot).version]).toEqual([SNAPSHOT_VERSION, SNAPSHOT_VERSION]);
  await setVersion(SNAPSHOT_VERSION + 1);
  await pass(10);
  expect([ownersOf(nodes, code), ownersOf(nodes, other.room.code).length]).toEqual([[], 1]);
  expect(nodes[1].logged.filter((line) => line.includes("left for a newer node to read: 1"))).toHaveLength(1);
  await setVersion(SNAPSHOT_VERSION);
  await pass(1);
  expect(ownersOf(nodes, code)).toHaveLength(1);
});

test("a node waits for those of the first release to stop, and then takes their rooms", async () => {
  const { nodes, code, db, pass, start } = await withGame();
  for (const { machine } of nodes) machine.kill();
  await pass(0.1);
  await db.insertInto("nodes").values({ id: "old", lease_ends_ms: 1e12, has_redis: 1 }).execute();
  await db.updateTable("room_owners").set({ node: "old" }).execute();
  const node = start(0);
  await pass(10);
  expect([node.hasStarted, node.logged]).toEqual([false, [expect.stringContaining("earlier version")]]);
  await db.updateTable("room_owners").set({ node: "" }).execute();
  await db.deleteFrom("nodes").where("id", "=", "old").execute();
  await pass(0.5);
  expect(ownersOf(nodes, code)).toEqual([0]);
});

test("a room whose claim commits after its node has handed over is still adopted", async () => {
  const { nodes, db, pass, finish, code } = await withGame();
  await finish(nodes[0].game.close());
  nodes[0].machine.kill();
  await db.updateTable("room_owners").set({ node: nodes[0].id }).execute();
  await pass(1);
  expect(ownersOf(nodes, code)).toHaveLength(1);
});

test("orphans go to a node with capacity, or to any if none has", async () => {
  const { nodes, code, pass } = await withGame();
  nodes[1].isOverloaded = true;
  nodes[0].machine.kill();
  await pass(4.5);
  expect(ownersOf(nodes, code)).toEqual([2]);
  nodes[2].machine.kill();
  await pass(4.5);
  expect(ownersOf(nodes, code)).toEqual([1]);
});

test.each([
  ["postgres", "PostgreSQL cannot be reached from this node", 1012],
  ["redis", "Redis cannot be reached from this node", null],
])(
  "a node that alone loses %s is not ready, but none is turned away when all do",
  async (service, problem, closeCode) => {
    const { nodes, ada, pass } = await withGame();
    await pass(7);
    for (const { machine } of nodes) machine.cutFrom.add(service);
    await pass(10);
    expect([nodes.map(({ node }) => node.problem), ada.closeCode]).toEqual([[null, null, null], null]);
    for (const { machine } of nodes.slice(1)) machine.cutFrom.clear();
    await pass(6);
    expect([nodes.map(({ node }) => node.problem), ada.closeCode]).toEqual([[problem, null, null], closeCode]);
    nodes[0].machine.cutFrom.clear();
    await pass(3);
    expect(nodes[0].node.problem).toBeNull();
  },
);

test("in calm times a node reads its own rooms and the list of nodes only every 10 s", async () => {
  const { nodes, pass } = await withGame();
  const spies = ["ownRooms", "nodes", "tidy"].map((name) => vi.spyOn(nodes[0].tables, name));
  await pass(31);
  expect(spies.map(({ mock }) => mock.calls.length)).toEqual([3, 3, 0]);
});
