import { importSettings } from "@wellduel/client-core/settings-file";
import { HEARTBEAT_FRAMES } from "@wellduel/protocol";
import { expect, test } from "vitest";
import { World } from "../simulator/world.ts";
import { device, lobbyOfTwo, matchOfTwo, memoryStore } from "./testing/device.ts";

const storeWith = (preferences) => memoryStore({ preferences: JSON.stringify(preferences) });
const bytesOf = (text) => new TextEncoder().encode(text);

test("damaged settings fall back field by field, down to one action's keys", async () => {
  const keys = { single: { left: ["KeyJ"], right: ["Escape"], hard: "Space" }, pad: null };
  const { app } = await device(new World(1), {
    store: storeWith({ theme: "neon", palette: "pattern", volume: -1, keys }),
  });
  expect(app.preferences).toMatchObject({
    theme: "auto",
    palette: "pattern",
    volume: 6,
    keys: { single: { left: ["KeyJ"], right: ["ArrowRight"], hard: ["Space"] }, pad: { hard: ["Pad12"] } },
  });
});

test.each([
  ["{", "not valid JSON"],
  ["[1]", "no Wellduel settings"],
  ['{"format": "wellduel-replay", "rules": {}}', "no Wellduel settings"],
  ['{"das": 99, "keys": {"left": {"cw": 1}}}', "wrong: das, keys.left.cw."],
])("importing %s says why, and changes nothing", async (text, words) => {
  const { app, notice } = await device(new World(1), { store: storeWith({ das: 7 }) });
  const before = app.preferences;
  importSettings(app, bytesOf(text));
  expect([notice(), app.preferences]).toEqual([expect.stringContaining(words), before]);
});

test("an action with two keys is held until both are let go", async () => {
  const { ada, match, world } = await matchOfTwo({
    store: storeWith({ keys: { single: { left: ["KeyJ", "KeyH"] } } }),
  });
  const heldAfter = async (step) => {
    step(ada.app.keyboard);
    // A release moves nothing, so it waits for the next heartbeat.
    await world.run(HEARTBEAT_FRAMES + 2);
    return match.boards[0].motion.held;
  };
  expect(await heldAfter((keyboard) => keyboard.press("ArrowLeft"))).toEqual([]);
  expect(await heldAfter((keyboard) => keyboard.press("KeyJ") && keyboard.press("KeyH"))).toEqual(["left"]);
  expect(await heldAfter((keyboard) => keyboard.release("KeyJ"))).toEqual(["left"]);
  expect(await heldAfter((keyboard) => keyboard.release("KeyH"))).toEqual([]);
});

test("the board in the options follows the handling as it is changed, and starts again when it is full", async () => {
  const world = new World(1);
  const ada = await device(world, { store: storeWith({ das: 30 }) });
  const slidTo = async () => {
    ada.app.keyboard.press("ArrowLeft");
    await world.run(10);
    ada.app.keyboard.release("ArrowLeft");
    return Math.min(...ada.screen().practice.picture.piece.map(({ x }) => x));
  };
  for (const id of ["options", "practice"]) await ada.use(id);
  expect(await slidTo()).toBeGreaterThan(0);
  for (let das = 30; das > 1; das--) ada.control("das").step(-1);
  expect(await slidTo()).toBe(0);
  await ada.press(...new Array(40).fill("Space"));
  expect(ada.screen().practice.picture.piece).toHaveLength(4);
  await ada.press("Escape");
  expect(ada.screen()).toMatchObject({ kind: "options", practice: null });
});

test("a match that starts closes the options and the chat, so that the keys are the game's", async () => {
  const { ada, bob, world } = await lobbyOfTwo();
  await ada.use("options");
  bob.app.navigation.open({ kind: "chat" });
  await world.begin(ada.app.client, bob.app.client);
  expect([ada, bob].map(({ app }) => app.navigation.takesGameKeys)).toEqual([true, true]);
});

test("a chat line that is turned down is offered again, and a removed player is told why", async () => {
  const { ada, bob } = await lobbyOfTwo();
  for (let line = 1; line <= 6; line++) await bob.use("say", `line ${line}`);
  expect([ada.screen().chat.lines.length, bob.control("say").value]).toEqual([5, "line 6"]);
  await ada.use(`manage-${bob.app.client.person}`);
  expect([ada.screen().dialog.title, bob.screen().kind]).toEqual(["Bob", "lobby"]);
  await ada.use("remove");
  expect([bob.screen().kind, bob.notice(), bob.seat.held]).toEqual([
    "home",
    expect.stringContaining("removed you"),
    null,
  ]);
});

test("a spectator queues, is named as next, and takes the loser's seat", async () => {
  const { ada, bob, world, address } = await matchOfTwo();
  const cy = await device(world, { name: "Cy", address });
  await world.run(30);
  await cy.use("main");
  await world.run(70);
  expect(cy.control("main").label).toBe("Leave the queue (#1)");
  while (bob.app.client.isPlaying) await bob.press("Space");
  expect(ada.screen().dialog.lines).toContain("The winner stays on, and Cy is next.");
  await world.run(320);
  expect([cy.control("main").label, bob.control("main").label]).toEqual(["Ready", "Queue for a seat"]);
});

async function rebind({ app, control, press }, action, code) {
  app.navigation.openOptions("keys");
  control(`key-${action}`).add();
  await press(code);
}

test("two windows that rebind, reset and import keys keep each other's changes", async () => {
  const [world, store] = [new World(1), storeWith({ keys: { left: { cw: ["KeyO"] } } })];
  const [first, second, third] = [
    await device(world, { store }),
    await device(world, { store }),
    await device(world, { store }),
  ];
  await rebind(first, "hard", "KeyJ");
  await rebind(second, "hard", "KeyK");
  await rebind(first, "ccw", "KeyL");
  second.app.keyEditor.showKeySet("left");
  await second.use("reset");
  first.app.settings.update({ das: 5 });
  importSettings(third.app, bytesOf('{"arr": 0}'));
  expect((await device(world, { store })).app.preferences).toMatchObject({
    das: 5,
    arr: 0,
    keys: { single: { hard: ["Space", "KeyJ", "KeyK"], ccw: ["KeyZ", "KeyL"] }, left: { cw: ["KeyW"] } },
  });
});

test("where nothing can be saved, one rebinding does not undo the last", async () => {
  const store = storeWith({ keys: { single: { hard: ["KeyH"] } } });
  const ada = await device(new World(1), { store: { ...store, write: () => expect.unreachable() } });
  await rebind(ada, "hard", "KeyJ");
  await rebind(ada, "hard", "KeyK");
  expect(ada.app.preferences.keys.single.hard).toEqual(["KeyH", "KeyJ", "KeyK"]);
});
