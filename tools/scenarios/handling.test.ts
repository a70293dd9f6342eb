import { DEFAULT_HANDLING } from "@wellduel/engine";
import { readReplay, verifyReplay } from "@wellduel/protocol/replay";
import { describe, expect, test } from "vitest";
import { World } from "../simulator/world.ts";
import { device, lobbyOfTwo, memoryStore } from "./testing/device.ts";
import { storedWorld } from "./testing/stored-world.ts";

const storeWith = (preferences) => memoryStore({ preferences: JSON.stringify(preferences) });
const leftmost = ({ piece }) => Math.min(...piece.cells.map(([x]) => x));
const serverBoard = (match) => match.viewFor({ echoes: [] })[0].board;

test.each([
  ["das", "7.5", 7.5, "7.5 f · 125 ms"],
  ["das", "７，５", 7.5, "7.5 f · 125 ms"],
  ["das", "117 ms", 7, "7 f · 117 ms"],
  ["das", "17ms", 1, "1 f · 17 ms"],
  ["arr", ".5f", 0.5, "0.5 f · 8 ms"],
  ["arr", "0.5 ms", 0.1, "0.1 f · 2 ms"],
  ["arr", "0", 0, "Instant"],
  ["dasCut", "33 毫秒", 2, "2 f · 33 ms"],
  ["softFactor", "20x", 20, "20× gravity"],
])("%s typed as %j is stored as %f", async (id, typed, stored, shown) => {
  const ada = await device(new World(1));
  await ada.use("options");
  expect(ada.control(id).entry.submit(typed)).toBe(true);
  expect([ada.app.preferences[id], ada.control(id).value]).toEqual([stored, shown]);
});

test("a wrong time changes nothing, and its hint gives the range in both units", async () => {
  const ada = await device(new World(1));
  await ada.use("options");
  const { entry } = ada.control("das");
  expect(["", "0.9", "31", "117", "501 ms", "-2", "1e1", "7.5.1", "fast"].filter(entry.submit)).toEqual([]);
  expect([ada.app.preferences.das, entry.hint]).toEqual([10, expect.stringMatching(/1 to 30 frames.*17 to 500 ms/)]);
});

describe.each([true, false])("with local echo %s", (echo) => {
  test("a direction held through the countdown is charged when play starts", async () => {
    const { world, ada, bob } = await lobbyOfTwo({ store: storeWith({ echo, das: 30, arr: 0 }) });
    await ada.use("main");
    await bob.use("main");
    ada.app.keyboard.press("ArrowLeft");
    const match = await world.begin(ada.app.client, bob.app.client);
    await world.run(12);
    expect([leftmost(ada.app.client.game.boards[0]), leftmost(serverBoard(match))]).toEqual([0, 0]);
  });

  test("initial hold acts on the first piece and on later ones, until its key is released", async () => {
    const { world, ada, bob } = await lobbyOfTwo({ store: storeWith({ echo, initialHold: true }) });
    await ada.use("main");
    await bob.use("main");
    ada.app.keyboard.press("KeyC");
    const match = await world.begin(ada.app.client, bob.app.client);
    const used = [];
    for (const step of [
      () => {},
      () => ada.press("Space"),
      () => ada.app.keyboard.release("KeyC"),
      () => ada.press("Space"),
    ]) {
      await step();
      await world.run(15);
      used.push(serverBoard(match).holdUsed);
    }
    expect(used).toEqual([true, true, true, false]);
  });
});

test("a direction that is held across a reconnection starts its delay again", async () => {
  const { world, ada, bob } = await lobbyOfTwo({ store: storeWith({ das: 30, arr: 0 }) });
  const match = await world.begin(ada.app.client, bob.app.client);
  await world.run(10);
  ada.app.keyboard.press("ArrowLeft");
  ada.app.client.send({ type: "controls" });
  await world.run(15);
  expect(match.log.filter(([type]) => type === "press").map((entry) => entry[3])).toEqual(["left", "left"]);
});

test("the practice board has the finer handling, with two keys down at once", async () => {
  const world = new World(1);
  const ada = await device(world, { store: storeWith({ das: 2.5, arr: 0, keepCharge: true }) });
  for (const id of ["options", "practice"]) await ada.use(id);
  const { keyboard, navigation } = ada.app;
  keyboard.press("ArrowLeft");
  await world.run(4);
  keyboard.press("ArrowRight");
  const x = () => leftmost(navigation.find("handlingBoard").board.view);
  expect(x()).toBe(1);
  keyboard.release("ArrowRight");
  expect(x()).toBe(0);
});

test("a server without the feature is sent whole frames and no charged key, and the options say so", async () => {
  const world = new World(1);
  const ada = await device(world, { store: storeWith({ das: 7.5, arr: 0.2, dasCut: 3 }) });
  ada.route.onDown = (text) => text.replace(',"customRules"', "");
  ada.route.reset();
  await world.until(() => !ada.app.client.hasCustomRules);
  await ada.use("options");
  expect(ada.screen().note).toContain("rounds times to whole frames");
  for (const id of ["back", "solo", "main"]) await ada.use(id);
  ada.app.keyboard.press("ArrowLeft");
  const match = await world.begin(ada.app.client);
  await world.run(15);
  expect(match.log.filter(([type]) => type !== "deal").map((entry) => entry.slice(3))).toEqual([[8, 1, 2], ["left"]]);
});

test.each([
  [DEFAULT_HANDLING, 1],
  [{ das: 6, arr: 0, soft: 0 }, 1],
  [{ das: 7.5 }, 2],
  [{ initialTurn: true, guard: false }, 2],
])("a modern game with the handling %j is stored as a replay of version %i", async (handling, version) => {
  const { world, storage, run } = await storedWorld();
  const ada = await device(world, { store: storeWith(handling) });
  await ada.use("solo");
  await world.begin(ada.app.client);
  await run(10);
  while (!ada.app.client.room.result) await ada.press("ArrowUp", "Space").then(() => run(1));
  const file = await readReplay(await storage.call("replayFile", ada.app.client.room.result.match));
  expect([file.version, verifyReplay(file).boards[0].motion.handling]).toMatchObject([version, handling]);
});
