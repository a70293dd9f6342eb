import { mergeRecord, openRoute, routeOf } from "@wellduel/client-core";
import { expect, test } from "vitest";
import { World } from "../simulator/world.ts";
import { device, lobbyOfTwo, memoryStore } from "./testing/device.ts";
import { worldWithApi } from "./testing/stored-world.ts";

/** Five pieces side by side are two lines. One dropped where it appears clears two rows of garbage. */
const ONLY_O = {
  dealerFor: () => ({ pieces: () => [{ kind: "O", facing: 0 }], garbage: (rows) => new Array(rows).fill(0x3cf) }),
};

const statsOf = (player) =>
  Object.fromEntries(player.screen().panels[0].stats.map(({ label, value }) => [label, value]));

async function start(world, player, id) {
  await player.use("practicePage");
  await player.app.practice.load();
  await player.use(id);
  await world.until(() => player.app.client.room?.phase === "playing");
  await world.run(3);
}

/** Each pair of lines takes a second. */
async function clearLines(world, { app }, lines) {
  for (let pair = 0; pair < lines / 2; pair++) {
    for (const steps of [0, 2, 4, 6, 8])
      for (const key of ["wallLeft", ...new Array(steps).fill("right"), "hard"]) app.client.game.tap(0, key);
    await world.run(60);
  }
}

test("a sprint's pace is against the best run's splits, and a restart starts it afresh", async () => {
  const world = new World(3, ONLY_O);
  const store = memoryStore();
  const ada = await device(world, { store });
  await start(world, ada, "sprint-20");
  await world.run(300);
  await clearLines(world, ada, 18);
  expect(statsOf(ada)).toMatchObject({ "To go": "2", Faults: "171" });
  await clearLines(world, ada, 2);
  expect(ada.screen().dialog.details.figures).toContainEqual(["Finesse faults", "190"]);
  const best = ada.app.client.room.result.frames;
  expect(JSON.parse(store.texts.bests)).toMatchObject({ format: 1, "modern/sprint/1/20": best });

  // The best run stood still for its first five seconds. Even splits would make this 1.4 s.
  await ada.press("KeyR");
  await world.until(() => ada.app.client.room.phase === "playing");
  await world.run(3);
  expect(Object.keys(statsOf(ada))).toEqual(["To go", "Faults", "PPS", "KPP"]);
  await clearLines(world, ada, 2);
  expect(statsOf(ada).Ahead).toBe("5.0 s");
  await world.run(480);
  expect(Number.parseFloat(statsOf(ada).Behind)).toBeCloseTo(3, 0);
  await clearLines(world, ada, 18);
  expect(ada.screen().dialog.lines.at(-1)).toMatch(/^(3\.0|2\.9)\d s slower than your best/);
});

test("a best of the first release is that of 40 lines, at an even pace, even beside an older best's splits", async () => {
  const world = new World(3, ONLY_O);
  const stale = new Array(20).fill(9000).join(" ");
  const bests = JSON.stringify({ format: 1, "modern/sprint/1": 3600, "modern/sprint/1/splits": stale });
  const ada = await device(world, { store: memoryStore({ bests }) });
  await start(world, ada, "sprint-40");
  await clearLines(world, ada, 2);
  expect(Number.parseFloat(statsOf(ada).Ahead)).toBeCloseTo(3, 0);
  const before = statsOf(ada).Ahead;
  await ada.press("KeyP");
  await ada.press("KeyP");
  await world.until(() => ada.app.client.game.prediction);
  expect(statsOf(ada).Ahead).toBe(before);
  await clearLines(world, ada, 38);
  expect(ada.screen().dialog.lines.slice(1)).toEqual([
    "A new personal best!",
    expect.stringMatching(/^40\.\d\d s faster than your previous best/),
  ]);
});

test("two windows' bests merge to the faster dig race, with its splits", () => {
  const run = (frames) => ({ "modern/dig/1/18": frames, "modern/dig/1/18/splits": `${1000 - frames} ${frames}` });
  for (const [ours, theirs] of [
    [run(700), run(800)],
    [run(800), run(700)],
  ])
    expect(mergeRecord("bests", { base: run(900), ours, theirs })).toEqual(run(700));
});

test("a dig race is named in the room list, its own table, the profile and its replay", async () => {
  const { world, open, run } = await worldWithApi(ONLY_O);
  const [ada, bob] = [await open({ name: "Ada" }), await open({ name: "Bob" })];
  await start(world, ada, "dig-18");
  await ada.press("Space");
  await run(130);
  expect([statsOf(ada)["To go"], bob.screen().rooms[0].detail]).toEqual(["16", "Modern · 18-row dig race · Playing"]);
  await ada.press("Space", "Space", "Space", "Space");
  await run(60);
  // The last eight rows rise when a piece clears nothing.
  await ada.press("Shift+ArrowLeft", "Space");
  await ada.press("Space", "Space", "Space", "Space");
  await run(60);

  openRoute(bob.app, "leaderboard?by=dig-18");
  await run(20);
  const [{ cells, open: replay }] = bob.screen().rows;
  expect([cells[1], cells[2], routeOf(bob.app)]).toEqual([
    "Ada",
    expect.stringMatching(/^0:/),
    "leaderboard?by=dig-18",
  ]);
  replay.run();
  await run(10);
  await expect.poll(() => bob.screen().caption).toContain("18-row dig race");
  openRoute(bob.app, "leaderboard?by=dig");
  await run(20);
  expect([bob.control("ranking").value, bob.screen().rows]).toEqual(["10-row dig race", []]);
  openRoute(bob.app, `p/${ada.app.client.profile.id}`);
  await run(20);
  expect(bob.screen().rows[0].cells.slice(1, 3)).toEqual(["Modern · 18-row dig race", cells[2]]);
  expect(bob.screen().overview.bests.rows[0].cells.slice(1)).toEqual(["18-row dig race", cells[2]]);
});

test("the trainer takes back a faulty piece, outlines its place and names the player's own keys", async () => {
  const world = new World(3, ONLY_O);
  const ada = await device(world);
  ada.app.settings.update(({ keys }) => ({ keys: { ...keys, single: { ...keys.single, left: ["KeyJ"] } } }));
  await start(world, ada, "trainer");
  await ada.press("KeyJ", "KeyJ", "KeyJ", "KeyJ", "Space");
  const { tools, panels } = ada.screen();
  expect(tools.status).toBe("Keys pressed: 4. Needed: 1. Try: to the left wall (hold J), hard drop (Space).");
  expect([panels[0].view.rows, panels[0].hint.map(({ x }) => x).sort()]).toEqual([[], [0, 0, 1, 1]]);
  ada.app.keyboard.hasReleases = false;
  expect(ada.screen().tools.status).toContain("(Shift+J)");
  await ada.press("Shift+KeyJ", "Space");
  expect([ada.screen().tools.status, statsOf(ada)]).toMatchObject(["", { Pieces: "1", Faults: "3" }]);
});

test("a solo lobby offers each mode with its goals", async () => {
  const ada = await device(new World(3));
  await ada.use("solo");
  expect(ada.control("goal")).toBeUndefined();
  await ada.use("mode", -1);
  await ada.use("goal");
  expect([ada.control("mode").value, ada.app.client.game.rules.goal.garbage]).toEqual(["18-row dig race", 18]);
});

test("presses on a lobby's setting build on those that the server has not answered yet", async () => {
  const { world, ada, bob } = await lobbyOfTwo();
  const presses = { rules: [-1, -1], "garbage-0": [1, 1, -1], "garbage-1": [-1], firstTo: [1, -1, 1, 1] };
  for (const [id, steps] of Object.entries(presses)) for (const by of steps) ada.control(id).step(by);
  const values = (player) => Object.keys(presses).map((id) => player.control(id).value);
  const wanted = ["Retro", "125%", "75%", "First to 2"];
  for (let frame = 0; frame < 20; frame++) {
    expect(values(ada)).toEqual(wanted);
    await world.run(1);
  }
  expect(values(bob)).toEqual(wanted);
});

test("a change that the server refuses is not shown as made", async () => {
  const { world, ada } = await lobbyOfTwo();
  for (let press = 0; press < 200; press++) ada.control("hold").step(1);
  ada.control("level").step(1);
  await world.run(20);
  expect([ada.app.client.room.settings.level, ada.control("level").value]).toEqual([1, "1"]);
});
