import { hashBoards } from "@wellduel/engine";
import { seededDealer } from "@wellduel/engine/testing";
import { expect, test } from "vitest";
import { framesToShowKey } from "./key-delay.ts";
import { compareLandings, serverLandings } from "./match-log.ts";
import { SimulatedPlayer } from "./player.ts";
import { World } from "./world.ts";

const dealing = (kinds) => (rules) => {
  let dealt = 0;
  return { ...seededDealer(rules, 1), pieces: () => [{ kind: kinds[dealt++ % kinds.length], facing: 0 }] };
};

async function duel(roundTripMs, { game, create, greeting } = {}) {
  const world = new World(5, game);
  const [ada, bob] = [world.person("Ada", { roundTripMs }, { greeting }), world.person("Bob", { roundTripMs })];
  await world.seat(ada.client, bob.client, create);
  const match = await world.begin(ada.client, bob.client);
  const tickAda = () => ada.client.game.tick();
  world.actors.add(tickAda).add(() => bob.client.game.tick());
  return { world, ada, bob, match, tickAda };
}

function tap({ client }, keys) {
  for (const key of keys.split(" ")) for (const down of [true, false]) client.game.key(client.room.you[0], key, down);
}

test("at 250 ms a key shows on the next frame, but only with prediction", async () => {
  expect(await framesToShowKey(1, "modern", 250)).toBe(1);
  expect(await framesToShowKey(1, "modern", 250, false)).toBeGreaterThanOrEqual(15);
});

test("the same keys land the same at 0 ms, at 250 ms, and with echo off", async () => {
  const runs = [];
  for (const [roundTripMs, echo] of [
    [0, true],
    [250, true],
    [250, false],
  ]) {
    const { world, ada, match } = await duel(roundTripMs, {
      game: { dealerFor: dealing("TIZLOJS") },
      greeting: { echo },
    });
    for (const keys of [
      "left left hard",
      "cw wallRight hard",
      "hold flip hard",
      "wallLeft floor cw hard",
      "ccw right hard",
    ]) {
      ada.client.game.key(0, "right", true);
      await world.run(13);
      ada.client.game.key(0, "right", false);
      tap(ada, keys);
      await world.run(9);
    }
    await world.run(30);
    runs.push(match.boards[0].stack.rows);
  }
  expect(runs[0].join("").replaceAll(".", "")).toHaveLength(20);
  expect(runs).toEqual([runs[0], runs[0], runs[0]]);
});

test.each([
  ["modern", 20, 0],
  ["modern", 300, 0],
  ["classic", 20, 4],
  ["classic", 300, 4],
])("in %s at %i ms, four rows sent together leave %i on each board", async (rules, roundTripMs, rows) => {
  const { world, ada, bob, match } = await duel(roundTripMs, {
    game: { dealerFor: dealing("I") },
    create: { rules },
  });
  const drop = rules === "modern" ? "hard" : "floor soft";
  // A second upright in the first column keeps the clear from emptying the board.
  for (const column of [0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9]) {
    for (const person of [ada, bob]) tap(person, `cw wallLeft ${"right ".repeat(column)}${drop}`);
    await world.run(25);
  }
  expect(match.boards).toMatchObject(Array(2).fill({ lines: 4, attack: 4, incoming: { length: rows } }));
  for (const { client } of [ada, bob])
    expect(client.game.boards.map(({ incoming }) => incoming.length)).toEqual([rows, rows]);
});

test.each([
  ["its own stack, filled to the top", 0, { rows: Array(22).fill("GGGG.GGGGG") }],
  ["its own preview", 0, { next: "OOOOO" }],
  ["the opponent's stack", 1, { rows: ["GG........"] }],
  ["the opponent's waiting garbage", 1, { incoming: ["GGGG.GGGGG"] }],
  ["its own waiting garbage", 0, { incoming: ["GGGG.GGGGG"] }],
])("a client whose copy of %s is corrupted is right again within 1 s, and has not lost", async (_, seat, damage) => {
  const { world, ada, match } = await duel(150);
  await world.run(37);
  const { game } = ada.client;
  game.confirmed.boards = game.confirmed.boards.with(seat, { ...game.confirmed.boards[seat], ...damage });
  await world.run(60);
  expect(hashBoards(game.boards)).toBe(hashBoards(match.viewFor({ echoes: [] }).map(({ board }) => board)));
  expect([ada.client.room.phase, match.result]).toEqual(["playing", null]);
});

test("a state that fails its schema is not shown, and a complete one replaces it", async () => {
  const { world, ada, bob } = await duel(150);
  ada.route.onDown = (text) => (text.includes('"complete"') ? text : text.replace('"rows":["', '"rows":["?'));
  tap(bob, "hard");
  await world.run(30);
  expect(ada.client.game.boards[1].rows).toEqual(bob.client.game.boards[1].rows);
});

test("when all traffic silently stops, both ends notice within 10 s, and the seat is reclaimed", async () => {
  const { world, ada, bob } = await duel(50);
  ada.route.blackHole = true;
  await world.run(9 * 60);
  expect([ada.client.status, ada.client.game.prediction.waiting]).toEqual(["online", true]);
  await world.run(66);
  expect([ada.client.status, bob.client.room.seats[0].connected]).toEqual(["reconnecting", false]);
  ada.route.blackHole = false;
  await world.until(() => ada.client.game.prediction, 12 * 60);
  tap(ada, "hard");
  await world.until(() => bob.client.game.boards[0].lastLock, 30);
  expect(bob.client.room).toMatchObject({ phase: "playing", seats: [{ connected: true }, {}] });
});

test("the same keys give the same board on displays from 30 to 360 Hz", async () => {
  const boards = [];
  for (const hertz of [30, 60, 75, 144, 360]) {
    const { world, ada, match, tickAda } = await duel(100, { game: { dealerFor: dealing("TIZLOJS") } });
    world.actors.delete(tickAda);
    for (let ms = 0; ms < 9000; ms += 1000 / hertz) world.clock.after(ms, tickAda);
    for (let piece = 0; piece < 12; piece++) {
      const [startMs, direction] = [piece * 700 + 5, piece % 2 ? "left" : "right"];
      world.clock.after(startMs, () => ada.client.game.key(0, direction, true));
      world.clock.after(startMs + 150 + (piece % 4) * 35, () => ada.client.game.key(0, direction, false));
      world.clock.after(startMs + 400, () => tap(ada, "hard"));
    }
    await world.run(9 * 60);
    boards.push(serverLandings(match)[0]);
  }
  expect(boards[0]).toHaveLength(12);
  expect(boards).toEqual(Array(5).fill(boards[0]));
});

test("at the horizon the display waits, ignores presses, keeps releases, then catches up at double speed", async () => {
  const { world, ada, match } = await duel(100);
  const { game } = ada.client;
  await world.run(30);
  game.key(0, "soft", true);
  ada.route.stall("down", 2000);
  await world.run(90);
  expect([game.prediction.waiting, game.frame]).toEqual([true, game.confirmed.echoes.get(0).frame + 44]);
  tap(ada, "hold");
  game.key(0, "soft", false);
  const steps = [];
  let last = game.frame;
  world.actors.add(() => {
    steps.push(game.frame - last);
    last = game.frame;
  });
  await world.run(200);
  expect([Math.min(...steps), Math.max(...steps), steps.at(-1)]).toEqual([0, 2, 1]);
  expect(match.boards[0]).toMatchObject({ hold: null, motion: { held: [] } });
});

test("after a stall too long to catch up from, a new epoch uses no lag credit, and the keys before it count", async () => {
  const { world, ada, match } = await duel(150);
  const player = new SimulatedPlayer(ada.client, world.draw);
  world.actors.add(player.act);
  await world.run(60);
  const echo = ada.client.game.prediction;
  ada.route.stall("up", 3000);
  await world.run(300);
  expect(ada.client.game.prediction).not.toBe(echo);
  ada.route.stall("up", 900);
  await world.run(300);
  expect(compareLandings(player.shownLandings, serverLandings(match)[0])).toEqual({
    misplaced: 0,
    compared: expect.toSatisfy((count) => count > 12),
  });
});

test("a player with prediction and one without play each other, and both are shown the server's landings", async () => {
  const { world, ada, bob, match } = await duel(30, { greeting: { echo: false } });
  const players = [ada, bob].map(({ client }) => new SimulatedPlayer(client, world.draw));
  for (const { act } of players) world.actors.add(act);
  await world.until(() => match.boards.every(({ lines }) => lines >= 8), 3600);
  expect([ada.client.game.prediction, bob.client.game.prediction]).toEqual([null, expect.anything()]);
  for (const [seat, landings] of serverLandings(match).entries()) {
    expect([...players[seat].shownLandings.values()].slice(0, 15)).toEqual(landings.slice(0, 15));
  }
});
