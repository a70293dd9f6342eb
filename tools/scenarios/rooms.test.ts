import { roomEvent } from "@wellduel/client-core";
import { describe, expect, test } from "vitest";
import { World } from "../simulator/world.ts";
import { device, lobbyOfTwo, matchOfTwo, memoryStore } from "./testing/device.ts";

const SECOND = 60;
const peopleOf = (viewer) => viewer.screen().chat.people.map(({ name, role }) => `${name}: ${role}`);
const idOf = (verb, { app }) => `${verb}-${app.client.person}`;
const phaseOf = ({ app }) => app.client.room.phase;

async function topOut(world, player) {
  while (phaseOf(player) === "playing") await player.press("Space");
  await world.run(40);
}

/** Closes the window, and opens the same address again on the same device. */
function reload(world, { app, tick }, address) {
  app.client.stop();
  world.actors.delete(tick);
  return device(world, { store: app.platform.store, name: app.platform.name, random: () => 0.9, address });
}

describe("a device", () => {
  test("that is removed is still out after a reload, under the same default name, until it is let back in", async () => {
    const { world, ada, address } = await lobbyOfTwo();
    const watcher = await device(world, { address });
    await world.run(SECOND);
    for (const id of [idOf("manage", watcher), "remove"]) await ada.use(id);
    const again = await reload(world, watcher, address);
    await world.run(SECOND);
    expect([again.screen().kind, again.notice()]).toEqual([
      "home",
      `The host removed you from room "${address.code}".`,
    ]);
    expect([again.app.account.name, peopleOf(ada)]).toEqual(["Player 5500", ["Bob: playing", "Player 5500: removed"]]);
    await ada.use(idOf("readmit", watcher));
    expect((await reload(world, again, address)).screen().kind).toBe("lobby");
  });

  test("gets its seat back from the invite in a new tab, or by a button if that tab was open first", async () => {
    const { world, ada, bob, address } = await matchOfTwo();
    const newTab = await reload(world, bob, address);
    expect(newTab.app.client.isPlaying).toBe(true);
    const early = await device(world, { store: bob.app.platform.store, address });
    newTab.app.client.stop();
    await world.run(10);
    expect(early.control("main").label).toBe("Take back your seat");
    await early.use("main");
    expect([early.app.client.isPlaying, ada.app.client.room.seats[1].connected]).toEqual([true, true]);
  });

  test("keeps a mute across a reload of either side and a new name, and it does not fall on a namesake", async () => {
    const { world, bob, address } = await lobbyOfTwo();
    const cy = await device(world, { name: "Cy", address });
    await world.run(SECOND);
    await bob.use(idOf("mute", cy));
    const [listener, muted] = [await reload(world, bob, address), await reload(world, cy, address)];
    await muted.use("name", "Di");
    await muted.use("say", "Boo");
    await (await device(world, { name: "Cy", address })).use("say", "Hello");
    expect(listener.screen().chat.lines.map(({ text }) => text)).toEqual(["Hello"]);
  });

  test("has a secret of its own for each server", async () => {
    const [world, store] = [new World(1), memoryStore()];
    const people = [];
    for (const serverUrl of ["http://a.example/", "http://b.example/", "http://a.example/"])
      people.push((await device(world, { store, serverUrl })).app.client.person);
    expect([people[0] === people[1], people[0] === people[2]]).toEqual([false, true]);
  });
});

test("People lists those who are present, once each", async () => {
  const { world, ada, bob, address } = await lobbyOfTwo();
  const cy = await device(world, { name: "Cy", address });
  const secondTab = await device(world, { name: "Cy", store: cy.app.platform.store, address });
  await device(world, { address: { ...address, watch: true }, quiet: true });
  await cy.use("say", "Hello");
  await bob.use("say", "Bye");
  await world.run(SECOND);
  expect(peopleOf(bob)).toEqual(["Ada: playing · host", "Cy: watching"]);
  await bob.use("leave");
  await cy.use("main");
  await world.run(SECOND);
  expect([peopleOf(ada), peopleOf(secondTab)]).toEqual([["Cy: playing"], ["Ada: playing · host"]]);
});

test("a spectator can choose a name during a match", async () => {
  const { world, ada, address } = await matchOfTwo();
  await (await device(world, { address })).use("name", "Cy");
  await world.run(SECOND);
  expect(peopleOf(ada)).toContain("Cy: watching");
});

test("a host who watches sets the room, seats people and hands the role on, and each is told", async () => {
  const { world, ada, bob, address } = await lobbyOfTwo();
  const cy = await device(world, { name: "Cy", address });
  await ada.use("stand");
  await ada.use("firstTo");
  await world.run(SECOND);
  expect([ada.notice(), bob.control("firstTo").step, bob.screen().spectators]).toEqual([
    null,
    null,
    "Host: Ada · 2 watching",
  ]);
  for (const id of [idOf("manage", cy), "move", idOf("manage", bob), "move"]) await ada.use(id);
  expect([cy.notice(), bob.notice()]).toEqual(["You have a seat now.", "You are watching now."]);
  await world.run(SECOND);
  for (const id of [idOf("manage", bob), "host"]) await ada.use(id);
  expect([bob.notice(), ada.control("firstTo")]).toMatchObject([
    "You are the host now.",
    { value: "First to 1", step: null },
  ]);
});

test("the queue's change of players is announced as it is, takes the handicap along, and counts down for the newcomer", async () => {
  const { world, ada, bob, address } = await lobbyOfTwo();
  ada.control("garbage-1").entry.submit("200");
  const cy = await device(world, { name: "Cy", address });
  await cy.use("main");
  expect(cy.screen().seats.map(({ name }) => name)).toEqual(["Ada", "×2 Bob"]);
  await world.begin(ada.app.client, bob.app.client);
  expect(ada.screen().panels.map(({ name }) => name)).toEqual(["Ada", "×2 Bob"]);
  await topOut(world, bob);
  expect(ada.screen().dialog.table[0]).toEqual(["", "Ada", "×2 Bob"]);

  const events = [];
  let before = ada.app.client.room;
  ada.app.shell.redraw = () => {
    events.push(roomEvent(ada.app, before, ada.app.client.room)?.words);
    before = ada.app.client.room;
  };
  await world.run(15 * SECOND);
  expect(events.filter(Boolean)).toEqual(["Bob is now watching.", "Cy is here"]);
  expect([ada.screen().seats[1].name, ada.screen().status]).toEqual(["Cy", "Cy has 20 s to be ready."]);
  expect([cy.screen().status, cy.app.isAnimating]).toEqual([expect.stringMatching(/^Be ready within 20 s/), true]);
  await world.run(21 * SECOND);
  expect([cy.notice(), cy.app.isAnimating]).toEqual(["You were not ready, so you are watching now.", false]);
});

describe("a series", () => {
  async function afterFirstGame() {
    const { world, ada, bob } = await lobbyOfTwo();
    ada.control("firstTo").entry.submit("2");
    await world.run(10);
    await world.begin(ada.app.client, bob.app.client);
    await topOut(world, bob);
    return { world, ada, bob };
  }

  test("goes on to its next game by itself, and stops when it is won", async () => {
    const { world, ada, bob } = await afterFirstGame();
    expect(ada.screen().dialog.lines).toContain("The next game starts in 5 s.");
    await world.run(8 * SECOND);
    expect(phaseOf(ada)).toBe("playing");
    await topOut(world, bob);
    await world.run(10 * SECOND);
    expect([ada.screen().dialog.title, ada.control("main").label]).toEqual(["Ada wins the series", "Rematch"]);
  });

  test.each([
    ["presses Wait", (player) => player.use("hold")],
    ["presses Enter twice on Wait", (player) => player.use("hold").then(() => player.use("main"))],
    ["is in the chat", (player) => player.press("KeyT")],
    ["has hidden the page", (player) => player.app.setHidden(true)],
  ])("waits for a player who %s", async (_, hold) => {
    const { world, ada, bob } = await afterFirstGame();
    await hold(bob);
    await world.run(20 * SECOND);
    expect(ada.screen().dialog.lines).toContain("Waiting for Bob to be ready.");
    await bob.use("main");
    expect(phaseOf(ada)).toBe("countdown");
  });
});

test("a result says that the opponent has dropped", async () => {
  const { world, ada, bob } = await matchOfTwo();
  await topOut(world, bob);
  await ada.use("main");
  bob.app.client.stop();
  await world.run(10);
  expect(ada.screen().dialog.lines).toContain("Bob has lost the connection, and may come back.");
});

test("a double press of Ready, or of Queue for a seat, counts once, and a later press undoes it", async () => {
  const { world, ada, address } = await lobbyOfTwo();
  const isReady = () => ada.app.client.room.seats[0].ready;
  for (const _ of [1, 2]) await ada.use("main");
  expect(isReady()).toBe(true);
  await world.run(SECOND);
  await ada.use("main");
  expect(isReady()).toBe(false);

  const cy = await device(world, { address });
  // The place in the queue is announced within a second, so it may come between two presses.
  cy.app.readiness.setWaitingForSeat(true);
  cy.app.readiness.setWaitingForSeat(false);
  await world.run(2 * SECOND);
  expect(cy.control("main").label).toBe("Leave the queue (#1)");
});

test.each(["create", "solo"])("Esc twice in the chat of a lobby from %s asks, and a third stays", async (id) => {
  const ada = await device(new World(1));
  await ada.use(id);
  await ada.press("KeyT", "Escape", "Escape");
  expect(ada.screen().dialog.title).toBe("Leave this room?");
  await ada.press("Escape");
  expect(ada.screen()).toMatchObject({ kind: "lobby", dialog: null });
});
