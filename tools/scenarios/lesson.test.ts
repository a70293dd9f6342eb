import { openRoute, routeOf } from "@wellduel/client-core";
import { expect, test } from "vitest";
import { worldWithBots } from "./testing/bots.ts";
import { device, memoryStore } from "./testing/device.ts";
import { ENTER, LEFT, RIGHT, terminalIn } from "./testing/terminal.ts";

const times = (count, code) => new Array(count).fill(code);
const KEYS_BY_STEP = [
  ["Move", times(3, "ArrowLeft")],
  ["Rotate", times(2, "KeyX")],
  ["Soft drop", ["Shift+ArrowDown"]],
  ["Hard drop", ["Space"]],
  ["Clear a line", [...times(3, "ArrowRight"), "Space"]],
  ["Hold", ["KeyC", "Space"]],
  ["Garbage", ["Space"]],
  ["Cancel garbage", ["KeyX", ...times(4, "ArrowRight"), "Space"]],
];

async function learner(options) {
  const { world } = worldWithBots();
  const store = memoryStore();
  const ada = await device(world, { store, ...options });
  await ada.use("learn");
  await ada.app.practice.load();
  await world.run(20);
  return { world, store, ada, board: () => ada.app.client.game.confirmed.boards[0] };
}

test("keys alone take a newcomer from the title screen through every step to the level 1 bot", async () => {
  const { world, ada, board } = await learner();
  const garbage = [];
  for (const [title, keys] of KEYS_BY_STEP) {
    expect([ada.screen().guide.title, ada.screen().tools]).toEqual([title, undefined]);
    const waiting = board().incoming.length;
    await ada.press(...keys);
    expect(ada.screen().guide.outcome.is).toBe("done");
    if (waiting) garbage.push([waiting, board().incoming.length, board().rows.length]);
    await world.run(100);
  }
  // Three rows rose under a T. Then four were cancelled, and one row of the stack was left.
  expect(garbage).toEqual([
    [3, 0, 5],
    [4, 0, 1],
  ]);
  await ada.use("playBot");
  await world.run(30);
  expect([ada.screen().kind, ada.app.client.room.seats[1].botLevel]).toEqual(["match", 1]);
});

test("a step waits until it is done, a miss sets it again, and a reload keeps it", async () => {
  const { world, store, ada, board } = await learner();
  await ada.press("ArrowLeft", "KeyU", "KeyE");
  await world.run(200);
  expect([ada.screen().guide.title, ada.screen().guide.outcome, ada.screen().dialog]).toEqual(["Move", null, null]);
  await ada.press("Space");
  expect(ada.screen().guide.outcome.is).toBe("missed");
  await world.run(100);
  expect([ada.screen().guide.title, board().rows, board().piece.kind]).toEqual(["Move", [], "O"]);
  await ada.press("Escape");
  await ada.use("skip");
  await ada.press("KeyX");
  ada.app.stop();

  const again = await device(world, { store, seat: ada.seat });
  await again.app.practice.load();
  await world.run(20);
  await again.use("resume");
  await world.until(() => again.app.client.room.phase === "playing" && !again.app.client.room.paused);
  await world.run(5);
  await again.press("KeyX", "KeyX");
  expect(again.screen().guide).toMatchObject({ title: "Rotate", outcome: { is: "done" } });
  await again.press("Escape");
  await again.use("leave");
  await again.use("freePlay");
  expect([again.screen().guide, again.screen().tools.tools.length > 0]).toEqual([undefined, true]);
});

test("it names the player's own keys, a controller's buttons, or gestures", async () => {
  const { ada } = await learner();
  const { settings, keyboard } = ada.app;
  settings.update(({ keys }) => ({ keys: { ...keys, single: { ...keys.single, left: ["KeyJ"], right: ["KeyL"] } } }));
  expect(ada.screen().guide.keys).toEqual([{ label: "Move", caps: ["J", "L"] }]);
  keyboard.pressPad(0, "Pad3");
  expect(ada.screen().guide.keys[0].caps).toEqual(["←", "L←", "→", "L→"]);
  keyboard.device = "touch";
  settings.update({ touch: "swipes" });
  expect(ada.screen().guide).toMatchObject({ keys: [], gestures: "Drag sideways on the board." });
});

test.each([
  ["is declined", (ada) => ada.use("noThanks")],
  ["has played", (ada) => ada.use("bot")],
  ["opens /learn", async (ada) => openRoute(ada.app, "learn") && ada.app.practice.load()],
])("the offer is gone for good from a device that %s", async (_, act) => {
  const { world } = worldWithBots();
  const store = memoryStore();
  const ada = await device(world, { store });
  expect([ada.screen().offer.length, ada.screen().games[0].id, routeOf(ada.app)]).toEqual([2, "create", ""]);
  await act(ada);
  await world.run(20);
  expect((await device(world, { store })).screen().offer).toEqual([]);
});

test("a device with a best from before there was a lesson gets no offer", async () => {
  const store = memoryStore({ bests: '{"format":1,"modern/marathon/1":236}' });
  expect((await device(worldWithBots().world, { store })).screen().offer).toEqual([]);
});

test("a terminal offers the lesson, and shows its step beside the board", async () => {
  const { world } = worldWithBots();
  const terminal = await terminalIn(world);
  expect(await terminal.text()).toMatch(/New\? Learn in a minute +No thanks/);
  await terminal.type(RIGHT + ENTER);
  await terminal.client.app.practice.load();
  await world.run(20);
  expect(await terminal.text()).toMatch(/Step 1 of 8[\s\S]*Move: ← →[\s\S]*<><>/);
  await terminal.type(LEFT.repeat(3), 110);
  expect(await terminal.text()).toMatch(/Step 2 of 8[\s\S]*Rotate: ↑ X/);
});
