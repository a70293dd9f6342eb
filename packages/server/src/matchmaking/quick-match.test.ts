import { expect, test } from "vitest";
import { storedServer, testDisk } from "../testing/stored-server.ts";
import { settle, testServer } from "../testing/test-server.ts";

test("close ratings are paired at once, and distant ones as the wait grows", async () => {
  const disk = await testDisk();
  const { member, pass } = await storedServer(disk);
  const players = [];
  for (const rating of [1000, 1500, 1550, 1600]) {
    const player = await member(`R${rating}`);
    await disk.db.updateTable("profiles").set({ rating }).where("id", "=", player.id).execute();
    players.push(await player.ask({ type: "queue", queued: true }));
  }
  const rooms = () => players.map(({ room }) => room?.seats.map(({ name }) => name).join());
  await pass(19.5);
  expect(rooms()).toEqual([undefined, "R1500,R1550", "R1500,R1550", undefined]);
  await pass(1);
  expect([rooms()[0], players[0].room.rated, players[0].all("queue").at(-1).queued]).toEqual([
    "R1000,R1600",
    true,
    false,
  ]);
});

test("only the queue's own match between two profiles is rated", async () => {
  const disk = await testDisk();
  const { member, greeted, quickMatch, topOut, pass, begin } = await storedServer(disk);
  const [ada, bob, cy, guest] = [await member("Ada"), await member("Bob"), await member("Cy"), greeted("Ada")];
  await quickMatch(ada, bob);
  await quickMatch(cy, guest);
  expect(cy.room).toMatchObject({ phase: "playing", seats: [{ name: "Cy" }, { name: "Ada", guest: true }] });
  for (const loser of [bob, guest]) topOut(loser);
  await pass(0.1);
  begin(ada, bob);
  topOut(bob);
  await pass(0.1);
  const { items } = await disk.direct.call("leaderboard", { page: 1, size: 10 });
  expect(items.map(({ name, ratedMatches }) => [name, ratedMatches])).toEqual([
    ["Ada", 1],
    ["Bob", 1],
  ]);
});

test("leaving in the countdown is a loss that pays nobody, and an abandoned match is unrated", async () => {
  const disk = await testDisk();
  const { member, quickMatch, pass } = await storedServer(disk);
  const [ada, bob, cy, dee] = await Promise.all(["Ada", "Bob", "Cy", "Dee"].map((name) => member(name)));
  await quickMatch(cy, dee);
  for (const player of [cy, dee]) player.session.end();
  for (const player of [ada, bob]) await player.ask({ type: "queue", queued: true });
  await pass(1.1);
  ada.say({ type: "leave" });
  await pass(21);
  const { items } = await disk.direct.call("leaderboard", { page: 1, size: 10 });
  expect(items.map(({ name, rating }) => [name, Math.round(rating)])).toEqual([["Ada", 1338]]);
});

test("nobody is paired with their own profile, after cancelling, or after entering a friend's room", async () => {
  const { member, greeted, quickMatch } = await storedServer(await testDisk());
  const [ada, bob, cy] = [await member("Ada"), await member("Bob"), await member("Cy")];
  const twin = greeted("Twin", { secret: ada.secret });
  for (const player of [bob, cy]) await player.ask({ type: "queue", queued: true });
  await bob.ask({ type: "queue", queued: false });
  await cy.ask({ type: "create" });
  await quickMatch(ada, twin);
  expect([ada.room, twin.room, bob.room, cy.room.phase]).toEqual([null, null, null, "lobby"]);
});

test("someone whom a friend has joined is not pulled out of that match", async () => {
  const { member, pass, begin, game } = await storedServer(await testDisk());
  const [ada, bob, cy] = [await member("Ada"), await member("Bob"), await member("Cy")];
  await ada.ask({ type: "create" });
  await ada.ask({ type: "queue", queued: true });
  await bob.ask({ type: "join", code: ada.room.code });
  begin(ada, bob);
  await cy.ask({ type: "queue", queued: true });
  await pass(2);
  expect([ada.room.phase, ada.room.code, ada.all("queue").at(-1).queued, cy.room]).toEqual([
    "playing",
    bob.room.code,
    false,
    null,
  ]);
  await expect(game.topology.runOnEveryNode({ kind: "forget", subject: ada.id })).rejects.toThrow("during a match");
});

test.each([
  ["the one who says that it is a bot", 0],
  ["its opponent", 1],
])("queueing again is no way out of a rated match for %s", async (_, seat) => {
  const { member, greeted, quickMatch, pass } = await storedServer(await testDisk());
  const players = [greeted("Ada", { secret: (await member("Ada")).secret, bot: true }), await member("Bob")];
  await quickMatch(...players);
  await greeted("Accomplice").ask({ type: "queue", queued: true });
  await players[seat].ask({ type: "queue", queued: true });
  await pass(2);
  expect([players[seat].errors(), players[seat].room]).toMatchObject([["match_on"], { phase: "playing", rated: true }]);
});

test("nor is reclaiming the seat from a connection that is already queued", async () => {
  const { member, greeted, quickMatch, pass } = await storedServer(await testDisk());
  const [ada, bob] = [greeted("Ada", { secret: (await member("Ada")).secret, bot: true }), await member("Bob")];
  await quickMatch(ada, bob);
  const twin = await greeted("Twin", { bot: true }).ask({ type: "queue", queued: true });
  await twin.ask({ type: "resume", token: ada.room.token });
  await greeted("Accomplice").ask({ type: "queue", queued: true });
  await pass(2);
  expect([bob.room.phase, twin.room.code, twin.all("queue").at(-1).queued]).toEqual(["playing", bob.room.code, false]);
});

test("not coming back after the server's own crash costs no rating", async () => {
  const disk = await testDisk();
  const first = await storedServer(disk);
  const [ada, bob] = [await first.member("Ada"), await first.member("Bob")];
  await first.quickMatch(ada, bob);
  ada.tap("hard");
  await first.pass(0.6);
  first.kill();
  const second = await storedServer(disk);
  const back = await second.greeted("Ada").ask({ type: "resume", token: ada.room.token });
  await second.pass(20.1);
  expect(back.room.result).toMatchObject({ reason: "disconnect", stored: true });
  expect((await disk.direct.call("leaderboard", { page: 1, size: 10 })).items).toEqual([]);
});

test("a long queue's matches start a few at a time, without those who leave it meanwhile", async () => {
  const { greeted, clock } = testServer();
  const players = Array.from({ length: 40 }, (_, number) => greeted(`Player ${number}`));
  for (const player of players) await player.ask({ type: "queue", queued: true });
  async function seatedAfter(ms) {
    clock.advance({ ms });
    await settle();
    return players.filter(({ room }) => room).length;
  }
  expect([await seatedAfter(1000), await seatedAfter(10)]).toEqual([16, 32]);
  await players[39].ask({ type: "queue", queued: false });
  expect([await seatedAfter(10), players[38].all("queue").at(-1).queued]).toEqual([38, true]);
});
