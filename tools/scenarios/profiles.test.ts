import { openDatabase, storageOn } from "@wellduel/server/storage";
import { expect, test } from "vitest";
import { worldWithBots } from "./testing/bots.ts";
import { device, memoryStore } from "./testing/device.ts";

async function storedWorld(seed = 1) {
  const storage = storageOn(await openDatabase(":memory:"));
  const { world } = worldWithBots({ storage }, seed);
  // The database answers between turns of the event loop, which virtual time does not otherwise wait for.
  const run = async (frames) => {
    for (let passed = 0; passed < frames; passed += 10) {
      await world.run(10);
      await new Promise((resolve) => setImmediate(resolve));
    }
  };
  return { world, storage, run };
}

const profileOf = ({ app }) => app.client.profile;

test("a device keeps its profile when the same address serves other data for a while", async () => {
  const [{ world: usual }, { world: other }] = [await storedWorld(1), await storedWorld(2)];
  const store = memoryStore({ preferences: '{"name":"Ada"}' });
  const ids = [];
  for (const world of [usual, other, usual, other]) {
    const ada = await device(world, { store });
    await ada.use("solo");
    ids.push(profileOf(ada).id);
  }
  expect(ids.slice(2)).toEqual(ids.slice(0, 2));
  expect(ids[0]).not.toBe(ids[1]);
});

test("two windows that were open before either played share one profile", async () => {
  const { world } = await storedWorld();
  const store = memoryStore();
  const windows = [await device(world, { store }), await device(world, { store })];
  for (const window of windows) await window.use("solo");
  expect(profileOf(windows[1])).toEqual(profileOf(windows[0]));
});

test("a name for one run has a profile of its own, and the next run has the usual one", async () => {
  const { world } = await storedWorld();
  const store = memoryStore({ preferences: '{"name":"Ada"}' });
  const names = [];
  for (const name of [undefined, "Bob", undefined, "Bob"]) {
    const player = await device(world, { store, name });
    await player.use("solo");
    names.push(profileOf(player).name);
  }
  expect(names).toEqual(["Ada", "Bob", "Ada", "Bob"]);
});

test("a name that is taken plays as a guest, and is told why", async () => {
  const { world } = await storedWorld();
  const [ada, other] = [await device(world, { name: "Ada" }), await device(world, { name: "ADA" })];
  for (const player of [ada, other]) await player.use("solo");
  expect([other.screen().seats[0].name, other.notice()]).toEqual([
    "ADA (guest)",
    expect.stringContaining("another profile"),
  ]);
});

test("a bot game that passed the wait is no loss, and a rated result leads back to the queue", async () => {
  const { world, storage, run } = await storedWorld();
  const [ada, bob] = [await device(world, { name: "Ada" }), await device(world, { name: "Bob" })];
  for (const id of ["quick", "bot"]) await ada.use(id);
  // Long enough for the bot to place a piece, so that the game is kept.
  await run(420);
  await bob.use("quick");
  await run(120);
  const { items } = await storage.call("history", profileOf(ada).id, true, { page: 1, size: 9 });
  expect([items, ada.app.client.room.rated]).toMatchObject([[{ winner: null, reason: "abandoned" }], true]);
  bob.app.rooms.leave();
  await run(30);
  expect(ada.screen().dialog.actions.map(({ label }) => label)).toEqual(["Next opponent", "Replay", "Leave"]);
  await ada.use("next");
  expect(ada.screen().dialog.id).toBe("queue");
});
