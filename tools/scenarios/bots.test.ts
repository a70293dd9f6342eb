import { expect, test } from "vitest";
import { worldWithBots } from "./testing/bots.ts";
import { device } from "./testing/device.ts";

test("one action on the first screen starts a match against a bot, which is marked wherever it is named", async () => {
  const { world } = worldWithBots();
  const ada = await device(world, { name: "Ada" });
  await ada.use("botLevel");
  await ada.use("bot");
  expect(ada.screen().panels.map(({ name, banner }) => [name, banner])).toEqual([
    ["Ada", "3"],
    ["[BOT] Level 3", "3"],
  ]);
  expect((await device(world)).screen().rooms[0].players).toBe("Ada vs [BOT] Level 3");
  await world.until(() => ada.app.client.room.result, 3 * 3600);
  await world.run(10);
  expect(ada.app.client.room.result.players[1].lines).toBeGreaterThan(4);
  expect(ada.screen().dialog).toMatchObject({
    title: "[BOT] Level 3 wins",
    lines: ["Ada topped out.", "[BOT] Level 3 wants a rematch."],
  });
});

test("in a lobby the host adds a bot, changes its level and the rules, and removes it", async () => {
  const { world, running } = worldWithBots();
  const ada = await device(world, { name: "Ada" });
  for (const id of ["create", "bot", "bot-1", "rules"]) await ada.use(id);
  expect([ada.screen().seats[1], running.size]).toMatchObject([{ name: "[BOT] Level 3", ready: true }, 1]);
  const cy = await device(world, { address: { code: ada.app.client.room.code, watch: true } });
  cy.app.client.send({ type: "removeBot", seat: 1 });
  ada.app.client.send({ type: "removeBot", seat: 0 });
  await world.run(10);
  expect([cy.notice(), ada.notice()]).toEqual([
    expect.stringMatching(/^Only the room's host/),
    expect.stringMatching(/^Seat 0 does not/),
  ]);
  await ada.use("bot");
  expect([ada.screen().seats[1].name, running.size]).toEqual([null, 0]);
});

test("a bot agrees to a pause, and waits out a dropped connection, but leaves when its human does", async () => {
  const { world, running } = worldWithBots();
  const ada = await device(world);
  await ada.use("bot");
  await world.run(200);
  const cy = await device(world, { address: { code: ada.app.client.room.code, watch: true } });
  await ada.press("KeyP");
  expect(ada.screen().dialog.id).toBe("pause");
  await ada.press("KeyP");
  ada.route.reset();
  await world.run(400);
  await ada.use("resume");
  await world.run(400);
  expect([running.size, ada.app.client.game.boards[1].pieces > 1]).toEqual([1, true]);
  ada.app.rooms.leave();
  await world.run(10);
  expect([running.size, cy.app.client.room.seats]).toEqual([0, [null, null]]);
});

test("two bots play on for whoever asked to watch, across a reload, and go 20 s after they do", async () => {
  const { world, running } = worldWithBots();
  const first = await device(world);
  await first.use("bots");
  const address = { code: first.app.client.room.code, watch: true };
  first.app.client.stop();
  await world.run(300);
  const reloaded = await device(world, { address });
  await world.run(30 * 60);
  expect(reloaded.app.client.game.boards.map(({ pieces }) => pieces > 25)).toEqual([true, true]);
  reloaded.app.client.stop();
  await world.run(19 * 60);
  expect(running.size).toBe(2);
  await world.run(2 * 60);
  expect(running.size).toBe(0);
});

test("past the cap a player is told so, and gets a bot once one is free", async () => {
  const { world } = worldWithBots({ limits: { bots: 2 } });
  const [ada, bob] = [await device(world), await device(world)];
  await ada.use("bots");
  await bob.use("bot");
  expect([bob.screen().kind, bob.notice()]).toEqual(["home", expect.stringContaining("limit of 2 bots")]);
  await ada.press("Escape");
  await bob.use("bot");
  expect(bob.screen().kind).toBe("match");
});

test.each([
  ["league", undefined],
  ["classic", { lockDelay: 20, spins: "all" }],
])("a server's bot plays a room of %s with %j", async (rules, custom) => {
  const { world } = worldWithBots();
  const ada = await device(world);
  const { client } = ada.app;
  client.enter({ type: "create", rules, settings: { custom } });
  await world.run(10);
  client.send({ type: "addBot", level: 3 });
  client.send({ type: "ready" });
  await world.run(15 * 60);
  expect([client.room.rules, client.room.settings.custom]).toEqual([rules, custom]);
  expect(client.game.boards[1].pieces).toBeGreaterThan(10);
});
