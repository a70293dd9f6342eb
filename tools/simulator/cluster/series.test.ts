import { expect, test } from "vitest";
import { testCluster } from "../../../packages/server/src/testing/test-cluster.ts";
import { AGREE } from "../../../packages/server/src/testing/test-series.ts";

const NEW = { features: ["customRules"] };
const QUEUE = { type: "queue", queued: true };

async function withMembers(limits) {
  const cluster = await testCluster({ limits });
  const member = (node, name, hello = NEW) => cluster.greeted(node, name, hello).ask({ type: "claim", name });
  async function until(isSo) {
    for (let steps = 0; steps < 200 && !isSo(); steps++) await cluster.pass(0.1);
    expect(isSo()).toBe(true);
  }
  return { ...cluster, member, until };
}

test("a released client on one node gets one game against a new client on another", async () => {
  const { member, until } = await withMembers();
  const [ada] = [await (await member(0, "Ada")).ask(QUEUE), await (await member(1, "Old", {})).ask(QUEUE)];
  await until(() => ada.room?.rated === true);
  expect([ada.room.settings.firstTo, ada.room.series]).toEqual([0, undefined]);
});

test("a series whose node is lost between games goes on at another, and is rated once", async () => {
  const { member, greeted, until, nodes, db } = await withMembers({ nextGameMs: 1000 });
  const [ada, bob] = [await (await member(0, "Ada")).ask(QUEUE), await (await member(1, "Bob")).ask(QUEUE)];
  await until(() => bob.room?.phase === "playing");
  for (let drops = 0; drops < 30; drops++) bob.tap("hard");
  await until(() => ada.room.result?.stored === true);
  nodes.find(({ game }) => game.directory.size > 0).machine.kill();
  const [adaBack, bobBack] = [ada, bob].map(({ room: { token } }) => {
    const client = greeted(2, "Back", NEW);
    client.say({ type: "resume", token });
    return client;
  });
  await until(() => bobBack.room?.phase === "countdown");
  expect([bobBack.room.series.game, bobBack.room.seats[ada.room.you[0]].wins]).toEqual([2, 1]);
  bobBack.say({ type: "leave" });
  await until(() => adaBack.room.result?.stored === true);
  const profiles = await db.selectFrom("profiles").selectAll().orderBy("name").execute();
  expect(profiles.map(({ rating, rated_matches }) => [Math.round(rating), rated_matches])).toEqual([
    [1662, 1],
    [1338, 1],
  ]);
});

test("a pair's bound holds for two rooms on two nodes at once", async () => {
  const { member, greeted, pass } = await withMembers({ ratedSeriesPerPair: 1 });
  const secrets = [await member(0, "Ada"), await member(0, "Bob")].map((each) => each.all("profile")[0].secret);
  const rooms = [1, 2].map((node) => secrets.map((secret) => greeted(node, "Player", { ...NEW, secret })));
  for (const [host, guest] of rooms) {
    await host.ask({ type: "create", settings: { rated: true, firstTo: 2 } });
    await guest.ask({ type: "join", code: host.room.code });
  }
  for (const player of rooms.flat()) player.say(AGREE);
  await pass(0.2);
  expect(rooms.map(([host]) => [host.room.phase, ...host.errors()]).sort()).toEqual([
    ["countdown"],
    ["lobby", "rated_limit"],
  ]);
});
