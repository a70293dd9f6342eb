import { describe, expect, test } from "vitest";
import { World } from "../simulator/world.ts";
import { worldWithBots } from "./testing/bots.ts";
import { device } from "./testing/device.ts";

const NAMES = ["Ada", "Bob", "Cy", "Dee", "Eli"];

async function room(count, create = {}) {
  const world = new World(7);
  const host = await device(world, { name: NAMES[0] });
  host.app.client.enter({ type: "create", seats: count, ...create });
  await world.until(() => host.app.client.room);
  const { code } = host.app.client.room;
  const enter = (name, watch = false, options = {}) => device(world, { name, address: { code, watch }, ...options });
  const players = [host];
  for (const name of NAMES.slice(1, count)) players.push(await enter(name));
  async function begin(playing = players) {
    for (const { app } of playing) app.client.send({ type: "ready" });
    await world.run(10);
    if (host.app.client.room.phase !== "countdown") host.app.client.send({ type: "start" });
    await world.until(() => host.app.client.room.phase === "playing");
    await world.run(30);
  }
  async function topOut(player) {
    while (player.app.client.isPlaying) await player.press("Space", "Space", "Space");
    await world.run(40);
  }
  return { world, players, enter, begin, topOut };
}

async function match(count, create) {
  const made = await room(count, create);
  await made.begin();
  return made;
}

const large = (player) => player.screen().panels.map(({ name }) => name);
const small = (player, isWanted) =>
  player
    .screen()
    .field.boards.filter(isWanted)
    .map(({ name }) => name);
const targetOf = (player) => small(player, ({ isTarget }) => isTarget).join();

describe("a player", () => {
  test("sees their own board, their target beside it, and everyone in the field", async () => {
    const { players } = await match(4);
    const [ada] = players;
    expect(ada.screen().panels.map(({ name, own, role }) => [name, own, role])).toEqual([
      ["Ada", true, null],
      [targetOf(ada), false, "Your target"],
    ]);
    expect([small(ada, () => true), ada.screen().field.left]).toEqual([NAMES.slice(0, 4), "4 of 4 left"]);
  });

  test("aims by choosing a board, and its player sees that", async () => {
    const { world, players } = await match(4);
    const [ada, bob, cy, dee] = players;
    for (const player of [ada, bob]) await player.use("board-3");
    await cy.use("board-0");
    await world.run(30);
    expect([large(ada), ada.control("board-0")]).toEqual([["Ada", "Dee"], undefined]);
    expect([small(dee, ({ targetsYou }) => targetsYou), dee.screen().field.attackers]).toEqual([
      ["Ada", "Bob"],
      "2 aiming at you",
    ]);
  });

  test("steps through rivals by key, two at once before the server has answered, and round the end", async () => {
    const [ada] = (await match(5)).players;
    await ada.use("board-1");
    await ada.press("KeyW", "KeyW");
    expect(targetOf(ada)).toBe("Dee");
    await ada.press("KeyW", "KeyW");
    expect(targetOf(ada)).toBe("Bob");
    await ada.press("KeyQ");
    expect(targetOf(ada)).toBe("Eli");
  });

  test("keeps their way of aiming for the next match", async () => {
    const { players, topOut, begin } = await match(3);
    const [ada, bob, cy] = players;
    await ada.press("Digit4");
    expect(ada.screen().field.strategy.value).toBe("Weakest");
    for (const player of [bob, cy]) await topOut(player);
    await begin();
    expect([ada, bob].map((player) => player.screen().field.strategy.value)).toEqual(["Weakest", "Even"]);
  });

  test("is offered no team-mate as a target", async () => {
    const [ada] = (await match(4, { settings: { teams: 2 } })).players;
    expect(small(ada, ({ choose }) => choose)).toEqual(["Bob", "Dee"]);
    for (let presses = 0; presses < 3; presses++) await ada.press("KeyW");
    expect(ada.notice()).toBeNull();
    expect(ada.screen().field.teams.map(({ name, left }) => [name, left])).toEqual([
      ["Blue team", 2],
      ["Orange team", 2],
    ]);
  });

  test("in a race has no target, and sees everyone's lines", async () => {
    const [ada] = (await match(3, { settings: { mode: "sprint" } })).players;
    await ada.press("KeyW", "Digit2");
    const { field, caption } = ada.screen();
    expect([field.strategy, field.boards.map(({ label }) => label), ada.notice()]).toEqual([
      null,
      ["0/40", "0/40", "0/40"],
      null,
    ]);
    expect(caption).toContain("Race");
  });

  test("who goes out sees their place, and then follows any board", async () => {
    const { world, players, topOut } = await match(4);
    const [ada, bob] = players;
    await topOut(bob);
    expect([bob.screen().field.status, bob.screen().panels[0]]).toMatchObject([
      "You placed 4th of 4.",
      { name: "Bob", out: true, banner: "4th" },
    ]);
    expect(ada.screen().field).toMatchObject({ left: "3 of 4 left", news: [{ words: "Bob topped out" }] });
    await world.run(180);
    expect([large(bob).length, large(bob).includes("Bob")]).toEqual([2, false]);
    await bob.use("board-3");
    expect(large(bob)[0]).toBe("Dee");
    await bob.press("KeyW");
    expect(large(bob)[0]).toBe("Ada");
    await bob.use("automatic");
    expect(bob.control("automatic")).toBeUndefined();
  });

  test("who aims just as they go out gets no error", async () => {
    const { players, topOut } = await match(4);
    const [ada] = players;
    await topOut(ada);
    ada.app.client.send({ type: "target", seat: 1 });
    await ada.press();
    expect([ada.app.client.isPlaying, ada.notice()]).toEqual([false, null]);
  });

  test("who reloads has their board, target and field again", async () => {
    const { world, players, enter } = await match(4);
    const [, bob] = players;
    await bob.use("board-3");
    bob.app.client.stop();
    world.actors.delete(bob.tick);
    const again = await enter("Bob", false, { seat: bob.seat, store: bob.app.platform.store });
    expect([large(again), again.screen().field.left]).toEqual([["Bob", "Dee"], "4 of 4 left"]);
  });

  test("who leaves is named in the field to the end", async () => {
    const { world, players } = await match(4);
    players[2].app.client.leave();
    await world.run(60);
    expect(players[0].screen().field.news.map(({ words }) => words)).toEqual(["Cy left"]);
  });

  test("sees no stack in a pause", async () => {
    const { world, players } = await match(3);
    const [ada, bob] = players;
    await bob.press("Space");
    await world.run(30);
    expect(small(ada, ({ rows }) => rows.length > 0)).toEqual(["Bob"]);
    await ada.press("KeyP");
    expect([small(ada, ({ rows }) => rows.length > 0), bob.screen().dialog.id]).toEqual([[], "pause"]);
  });
});

test("a spectator is shown the highest stack", async () => {
  const { world, players, enter } = await match(5);
  const viewer = await enter("Viewer", true);
  const unseen = NAMES.findIndex((name) => !large(viewer).includes(name));
  await players[unseen].press(...Array(5).fill("Space"));
  await world.run(9 * 60);
  expect([large(viewer)[0], viewer.screen().field.strategy]).toEqual([NAMES[unseen], null]);
});

test("one who is not ready sits the match out, and can be ready for the next", async () => {
  const { players, begin, topOut } = await room(4);
  const [ada, bob, cy, dee] = players;
  await begin([ada, bob, cy]);
  expect(dee.screen().field).toMatchObject({ status: "You can play in the next match.", left: "3 of 3 left" });
  expect(dee.screen().panels.map(({ own }) => own)).toEqual([false, false]);
  await dee.use(dee.screen().seatQueue.id);
  for (const player of [bob, cy]) await topOut(player);
  expect(ada.screen().dialog.lines).toContain("1 of 4 are ready.");
});

test("one who sits out is told how long they have, once someone queues for a seat", async () => {
  const { world, players, enter, begin } = await room(3);
  const [ada, bob, cy] = players;
  await begin([ada, bob]);
  const viewer = await enter("Viewer", true);
  await viewer.use(viewer.screen().seatQueue.id);
  await world.run(10 * 60);
  expect([cy.screen().request, ada.screen().request]).toEqual([expect.stringContaining("20 s"), null]);
});

test("the standings give every place, with the player's own marked", async () => {
  const { players, topOut } = await match(3);
  const [ada, bob, cy] = players;
  for (const player of [ada, cy]) await topOut(player);
  const { title, lines, standings } = cy.screen().dialog;
  expect([title, lines]).toEqual(["Bob wins", expect.arrayContaining(["You placed 2nd of 3."])]);
  expect(standings.rows.map(({ cells, own }) => [...cells.slice(0, 4), own])).toEqual([
    ["1", "Bob", "0", "1", false],
    ["2", "Cy", "0", "0", true],
    ["3", "Ada", "0", "0", false],
  ]);
  expect(bob.screen().dialog.lines).toContain("You placed 1st of 3.");
});

test("bots of one level are told apart by their seats", async () => {
  const ada = await device(worldWithBots().world, { name: "Ada" });
  ada.app.client.enter({ type: "create", seats: 3, bots: [1, 1], ready: true });
  await ada.press();
  await ada.press();
  expect(small(ada, () => true)).toEqual(["Ada", "#2 [BOT] Level 1", "#3 [BOT] Level 1"]);
});

test("a team wins with a member who is out", async () => {
  const { players, topOut } = await match(4, { settings: { teams: 2 } });
  const [ada, bob, , dee] = players;
  await topOut(ada);
  expect(ada.screen().field.status).toBe("You are out, and your team plays on.");
  for (const player of [bob, dee]) await topOut(player);
  expect(ada.screen().dialog).toMatchObject({
    title: "Blue team wins",
    lines: expect.arrayContaining(["You placed 1st of 2."]),
  });
});
