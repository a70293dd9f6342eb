import { openDatabase, storageOn } from "@wellduel/server/storage";
import { describe, expect, test } from "vitest";
import { worldWithBots } from "./testing/bots.ts";
import { device, memoryStore } from "./testing/device.ts";

const SECOND = 60;
const roomOf = ({ app }) => app.client.room;

async function playing(game, options) {
  const { world } = worldWithBots();
  const ada = await device(world, options);
  await ada.use(game);
  if (game !== "bot") await ada.use("main");
  await world.until(() => roomOf(ada).phase === "playing");
  await ada.press("Space");
  return { world, ada };
}

async function storedWorld() {
  const { world } = worldWithBots({ storage: storageOn(await openDatabase(":memory:")) });
  // The database answers between turns of the event loop, which virtual time does not otherwise wait for.
  const until = async (isDone) => {
    for (let turn = 0; turn < 100 && !isDone(); turn++) await world.run(10).then(() => new Promise(setImmediate));
  };
  return { world, until };
}

describe("a personal best is kept", () => {
  test.each([
    ["by Esc and Leave", (ada) => ada.press("Escape").then(() => ada.use("leave"))],
    ["by closing the tab", (ada) => ada.app.setHidden(true)],
    ["by quitting the terminal", (ada) => ada.app.stop()],
    ["by a restart", (ada) => ada.press("KeyR")],
    ["by a lost connection", (ada) => ada.route.reset()],
  ])("when the game is left %s", async (_, leave) => {
    const store = memoryStore();
    const { world, ada } = await playing("solo", { store });
    const { score } = ada.app.client.game.confirmed.boards[0];
    await leave(ada);
    await world.run(10);
    expect([score > 0, JSON.parse(store.texts.bests)["modern/marathon/1"]]).toEqual([true, score]);
  });

  test("and is called new after leaving, though it was stored before the result came", async () => {
    const { ada } = await playing("solo");
    await ada.press("Escape");
    await ada.use("leave");
    expect(ada.notice()).toBe("A new personal best!");
  });
});

describe.each(["solo", "bot", "shared"])("a %s game is paused", (game) => {
  test("while the chat is open", async () => {
    const { world, ada } = await playing(game);
    await ada.press("KeyT");
    expect([roomOf(ada).paused, ada.screen().panels[0].banner]).toEqual([true, "Paused"]);
    await ada.press("Escape");
    await world.run(4 * SECOND);
    expect([roomOf(ada).phase, roomOf(ada).paused]).toEqual(["playing", false]);
  });

  test("by hiding the page, and by P in the countdown that resumes it", async () => {
    const { world, ada } = await playing(game);
    ada.app.setHidden(true);
    await world.run(10);
    ada.app.setHidden(false);
    expect(ada.screen().dialog.id).toBe("pause");
    await ada.press("KeyP");
    expect(roomOf(ada).phase).toBe("countdown");
    await ada.press("KeyP");
    await world.run(5 * SECOND);
    expect(ada.screen().dialog.id).toBe("pause");
  });

  test("by a connection that is lost for 40 s, and then goes on", async () => {
    const { world, ada } = await playing(game);
    ada.app.client.stop();
    await world.run(40 * SECOND);
    ada.app.client.start();
    await world.run(10);
    await ada.use("resume");
    await world.run(4 * SECOND);
    await ada.press("Space");
    expect([roomOf(ada).phase, ada.app.client.game.confirmed.boards[0].pieces]).toEqual(["playing", 2]);
  });
});

test("a solo game counts after Private was chosen for a duel, says so, and does not change the next duel", async () => {
  const { world, until } = await storedWorld();
  const ada = await device(world, { store: memoryStore({ preferences: '{"public":false}' }) });
  await ada.use("solo");
  await until(() => ada.app.client.profile && roomOf(ada));
  await ada.use("mode");
  expect(ada.screen().record).toBe(ada.app.text.recordStatus.counts);
  await ada.use("public");
  expect(ada.screen().record).toMatch(/private/i);
  await ada.use("public");
  expect(ada.app.preferences.public).toBe(false);
});

test("whoever leaves a rated match is warned, and is then shown what it cost", async () => {
  const { world, until } = await storedWorld();
  const [ada, bob] = [await device(world, { name: "Ada" }), await device(world, { name: "Bob" })];
  for (const player of [ada, bob]) await player.use("quick");
  await until(() => roomOf(ada)?.phase === "playing");
  await ada.press("Space", "Escape");
  expect(ada.screen().dialog.lines).toEqual(["Leaving counts as a loss, and lowers your rating."]);
  await ada.use("leave");
  await until(() => ada.notice());
  expect([ada.screen().kind, ada.notice()]).toEqual(["home", "Leaving counted as a loss. Your rating: 1338 -162"]);
});

test("two bots stop at the end of a short series", async () => {
  const { world, running } = worldWithBots();
  const ada = await device(world);
  ada.app.rooms.create({ bots: [1, 1], settings: { firstTo: 1, level: 20 } });
  await world.until(() => roomOf(ada)?.result, 300 * SECOND);
  await world.run(10 * SECOND);
  expect([running.size, roomOf(ada).phase]).toEqual([0, "over"]);
});
