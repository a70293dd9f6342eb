import { movingParts } from "@wellduel/client-core";
import { describe, expect, test } from "vitest";
import { World } from "../simulator/world.ts";
import { device, matchOfTwo, memoryStore } from "./testing/device.ts";
import { worldWithApi } from "./testing/stored-world.ts";
import { ENTER, RIGHT, terminalIn } from "./testing/terminal.ts";

/** Only O pieces, so that five side by side are a double and an all clear. */
const ONLY_O = {
  dealerFor: () => ({ pieces: () => [{ kind: "O", facing: 0 }], garbage: (rows) => new Array(rows).fill(0x3fe) }),
};

const statsOf = (player, index = 0) =>
  Object.fromEntries(player.screen().panels[index].stats.map(({ label, value }) => [label, value]));

async function topOut(world, client) {
  while (client.isPlaying) {
    client.game.tap(client.room.you[0], "hard");
    await world.run(3);
  }
  await world.run(30);
}

/** 5 pieces and 30 keys. */
async function allClear(world, client) {
  for (const steps of [0, 2, 4, 6, 8]) {
    for (const key of ["wallLeft", ...new Array(steps).fill("right"), "hard"]) client.game.tap(client.room.you[0], key);
    await world.run(10);
  }
}

describe("beside a board", () => {
  test("rates start gently, stand still in a pause, and end at the result's", async () => {
    const { world, ada, bob } = await matchOfTwo();
    await ada.press("Space");
    expect(statsOf(ada)).toEqual({ PPS: "0.50", APM: "0.0", VS: "0.0", KPP: "1.00" });
    await world.run(240);
    expect([statsOf(ada).PPS, statsOf(bob, 1).PPS]).toEqual(["0.25", "0.25"]);
    await ada.press("KeyP");
    await bob.press("KeyP");
    const paused = statsOf(ada);
    await world.run(300);
    expect([ada.screen().dialog.id, statsOf(ada)]).toEqual(["pause", paused]);
    await ada.press("KeyP");
    await bob.press("KeyP");
    await world.run(240);
    await topOut(world, ada.app.client);
    await world.run(120);
    expect(ada.screen().dialog.table).toContainEqual(["Pieces/s", statsOf(ada).PPS, statsOf(ada, 1).PPS]);
  });

  test("an idle board is redrawn a few times a second", async () => {
    const { world, ada } = await matchOfTwo();
    const drawings = new Set();
    world.actors.add(() => drawings.add(JSON.stringify(movingParts(ada.app))));
    await world.run(180);
    expect(drawings.size).toBeGreaterThanOrEqual(6);
    expect(drawings.size).toBeLessThanOrEqual(15);
  });

  test("what is chosen in the options shows, and is stored", async () => {
    const store = memoryStore();
    const { ada } = await matchOfTwo({ store });
    ada.app.navigation.openOptions("look");
    await ada.use("show-score");
    await ada.use("show-vs", -1);
    ada.app.navigation.closeOptions();
    expect(Object.keys(statsOf(ada))).toEqual(["Score", "PPS", "APM", "KPP"]);
    expect(JSON.parse(store.texts.preferences).figures).toMatchObject({ score: "on", vs: "off", pps: "auto" });
  });
});

describe("a result's details", () => {
  test("count what each did, for the players and a spectator, and do not displace Rematch", async () => {
    const world = new World(1, ONLY_O);
    const [ada, bob] = [await device(world, { name: "Ada" }), await device(world, { name: "Bob" })];
    const code = await world.seat(ada.app.client, bob.app.client, { rules: "league" });
    const cy = await device(world, { address: { code, watch: true } });
    await world.begin(ada.app.client, bob.app.client);
    await world.run(10);
    await allClear(world, bob.app.client);
    expect(statsOf(cy, 1)).toMatchObject({ KPP: "6.00", Chain: "×1" });
    await topOut(world, ada.app.client);

    const { details, actions } = bob.screen().dialog;
    const { frames } = bob.app.client.room.result;
    expect(actions.map(({ label }) => label)).toEqual(["Rematch", "Details", "Lobby", "Leave"]);
    expect([details.names, ...details.figures, ...details.clears]).toEqual([
      ["Bob", "Ada"],
      ["VS score", ((6 * 100 * 60) / frames).toFixed(1), "0.0"],
      ["Garbage sent", "6", "0"],
      ["Garbage cancelled", "0", "0"],
      ["Garbage received", "0", "6"],
      ["Garbage cleared", "0", "0"],
      ["Keys/piece", "6.00", "1.00"],
      ["Finesse faults", "19", "0"],
      ["Best combo", "1", "0"],
      ["Best chain", "1", "0"],
      ["Doubles", "1", "0"],
      ["All clears", "1", "0"],
    ]);
    const { points } = details.chart.series[0];
    expect([points[0], points.at(-1)]).toEqual([
      { x: 0, y: 0 },
      { x: frames, y: 6 },
    ]);
    expect(cy.screen().dialog.details.figures).toContainEqual(["Garbage sent", "0", "6"]);
  });

  test.each([
    [8, 8],
    [9, 1],
  ])("among %i players have %i, with one's own first", async (seats, count) => {
    const world = new World(1);
    const ada = await device(world, { name: "Ada" });
    const others = Array.from(
      { length: seats - 1 },
      (_, index) => world.person(`P${index}`, { roundTripMs: 0 }).client,
    );
    await world.run(5);
    await world.seat(others[0], [...others.slice(1), ada.app.client], { seats });
    await world.begin(ada.app.client, ...others);
    for (const client of others) client.leave();
    await world.until(() => ada.app.client.room.result);
    const { names } = ada.screen().dialog.details;
    expect([names[0], names.length]).toEqual(["Ada", count]);
  });

  test("are one press away at 80×24, beside the result in a wide terminal, and closed at the next result", async () => {
    const world = new World(1, ONLY_O);
    const { client, text, type, resize } = await terminalIn(world);
    const rival = (await device(world, { name: "Bob" })).app.client;
    await world.seat(client.app.client, rival, { rules: "league" });
    async function play() {
      await world.begin(client.app.client, rival);
      await world.run(10);
      await allClear(world, client.app.client);
      expect(await text()).toMatch(/PPS +\d\.\d\d [\s\S]*KPP {2}6\.00 [\s\S]*Chain {2}×1 /);
      await topOut(world, rival);
      await world.run(60);
      expect(await text()).toMatch(/Grace wins[\s\S]*Pieces\/s[\s\S]*\[ Rematch \] {2}\[ Details \]/);
      expect(await text()).not.toContain("Garbage");
    }
    await play();
    resize(124, 24);
    expect(await text()).toMatch(/Pieces\/s .* Garbage sent +6 +0 [\s\S]*\[ Summary \]/);
    resize(80, 24);
    await type(RIGHT + ENTER);
    expect(await text()).toMatch(/Garbage sent +6 +0 +All clears +1 +0[\s\S]*Attack +● Grace 6[\s\S]*\[ Summary \]/);
    await play();
  });
});

test("the replay of a custom duel is marked, gives the duel's verdict, and has its result's figures", async () => {
  const { world, run, open } = await worldWithApi();
  const ada = await open({ name: "Ada" });
  ada.app.client.enter({ type: "create", bots: [1], ready: true, settings: { custom: { backToBack: 2 } } });
  await run(400);
  await topOut(world, ada.app.client);
  await run(60);
  const live = { ...ada.screen().dialog, stats: statsOf(ada) };
  await ada.use("replay");
  await expect.poll(() => ada.app.replays.playback).not.toBeNull();
  const { playback } = ada.app.replays;
  playback.seek(playback.frames);
  await ada.press("KeyD");
  const { caption, verdict, dialog } = ada.screen();
  expect([playback.file.version, caption]).toEqual([2, expect.stringMatching(/custom/i)]);
  expect([verdict, statsOf(ada)]).toEqual([`${live.title} · ${live.lines[0]}`, live.stats]);
  expect(JSON.stringify(dialog.details)).toBe(JSON.stringify(live.details));
});
