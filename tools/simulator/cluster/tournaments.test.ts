import { expect, test } from "vitest";
import { testCluster } from "../../../packages/server/src/testing/test-cluster.ts";
import { tournamentDriver, viewOf } from "../../../packages/server/src/testing/test-tournament.ts";

/** Each name connects to the node that `at` gives it, and the organiser to node 0. */
async function withPlayers(at) {
  const cluster = await testCluster();
  const greeted = (name, hello) => cluster.greeted(at[name] ?? 0, name, hello);
  return { ...cluster, ...tournamentDriver({ greeted, skip: cluster.pass }) };
}

const roomCounts = (nodes) => nodes.map(({ game }) => game.directory.size);

test("players on other nodes are called within a second, still watch, and finish after the rooms' node is killed", async () => {
  const at = { Ada: 1, Bob: 2, Cy: 1 };
  const { started, begin, lose, until, again, nodes } = await withPlayers(at);
  const { code, players } = await started(Object.keys(at));
  const [ada, bob, cy] = players;
  await until(() => bob.room && cy.room, 1);
  await begin(bob, cy);
  await bob.ask({ type: "tournamentChat", code, text: "Good luck" });
  await lose(cy);
  await until(() => ada.room?.code === bob.room.code, 1);
  await until(() => viewOf(cy).pairings[2].status === "called", 1);
  expect(ada.all("tournamentChat")[0].lines).toMatchObject([{ text: "Good luck" }]);
  expect(viewOf(ada).entrants.map(({ here }) => here)).toEqual([true, true, true]);

  await begin(ada, bob);
  await until(() => viewOf(cy).pairings[2].status === "playing" && nodes[1].game.journal.lagMs === 0);
  await until(() => ada.room.phase === "playing");
  expect(nodes[1].game.directory.get(ada.room.code)).toBeDefined();
  nodes[1].machine.kill();
  at.Ada = 0;
  const back = [await again(ada), await again(bob)];
  for (const player of back) player.say({ type: "watchTournament", code });
  await until(() => back.every(({ room }) => room?.code === ada.room.code));
  await lose(back[0]);
  await until(() => viewOf(back[0]).phase === "over");
  expect(viewOf(back[0]).pairings.slice(1)).toMatchObject([{ wins: [1, 0] }, { wins: [0, 1], reason: "played" }]);
});

test("a round's rooms open where their players are connected", async () => {
  const at = { Ada: 1, Bob: 2, Cy: 2, Di: 1 };
  const { create, until, nodes, pass } = await withPlayers(at);
  const { players, start } = await create(Object.keys(at));
  await pass(0.3);
  await start();
  await until(() => players.every(({ room }) => room), 1);
  expect(roomCounts(nodes)).toEqual([0, 1, 1]);
});

test("an overloaded node has another open the room, and a client that follows redirects is sent there", async () => {
  const at = { Ada: 0, Bob: 0 };
  const { create, until, again, nodes, pass } = await withPlayers(at);
  const { code, players, start } = await create(["Ada", "Bob"], {}, { features: ["tournaments", "redirect"] });
  nodes[0].isOverloaded = nodes[1].isOverloaded = true;
  await pass(0.6);
  await start();
  await until(() => players[0].all("redirect").length > 0, 1);
  expect([roomCounts(nodes), players[0].all("redirect")[0]]).toMatchObject([
    [0, 0, 1],
    { node: "node2", resend: false },
  ]);
  at.Ada = 2;
  expect((await (await again(players[0])).ask({ type: "watchTournament", code })).room.you).toEqual([0]);
});

test("in a league, two on different nodes get one room, and only one of a player's tabs goes there", async () => {
  const at = { Ada: 1, Bob: 2 };
  const { create, until, again, nodes, pass } = await withPlayers(at);
  const { code, players, start } = await create(["Ada", "Bob"], { pace: "league" });
  at.Ada = 2;
  const tabs = [players[0], await (await again(players[0])).ask({ type: "watchTournament", code })];
  await pass(0.3);
  await start();
  await until(() => players[1].room?.seats.every(({ connected }) => connected), 1);
  await pass(1);
  expect([roomCounts(nodes).sort(), tabs.filter(({ room }) => room).length]).toEqual([[0, 0, 1], 1]);
  expect(tabs.flatMap((tab) => tab.errors())).toEqual([]);
});
