import { TEXTS } from "@wellduel/client-core/texts";
import { describe, expect, test, vi } from "vitest";
import { recordStatus } from "../../packages/client-core/src/screens/record-status.ts";
import { World } from "../simulator/world.ts";
import { device, lobbyOfTwo, memoryStore } from "./testing/device.ts";
import { storedWorld } from "./testing/stored-world.ts";
import { DOWN, ENTER, terminalIn } from "./testing/terminal.ts";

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
  expect(ada.screen().dialog.actions.map(({ label }) => label)).toEqual([
    "Next opponent",
    "Replay",
    "Details",
    "Leave",
  ]);
  await ada.use("next");
  expect(ada.screen().dialog.id).toBe("queue");
});

describe("quick match with a name that is taken", () => {
  async function taken(options) {
    const stored = await storedWorld();
    const ada = await device(stored.world, { name: "Ada" });
    await ada.use("quick");
    const other = await device(stored.world, options);
    return { ...stored, ada, other };
  }

  test.each(["typed", "saved"])("says so before queueing if it was %s, and another name is rated", async (how) => {
    const { run, other } = await taken({
      store: memoryStore(how === "saved" ? { preferences: '{"name":"ada"}' } : {}),
    });
    if (how === "typed") await other.use("name", "ada");
    await other.use("quick");
    await run(180);
    expect([other.app.client.room, other.screen().dialog]).toMatchObject([
      null,
      { title: "This match would not be rated", lines: [expect.stringContaining('"ada" belongs to another')] },
    ]);
    await other.use("newName", "Grace");
    await run(120);
    expect(other.app.client.room).toMatchObject({ rated: true });
  });

  test("is drawn at once, though nothing is sent or received", async () => {
    const { other } = await taken();
    await other.use("name", "ada");
    const redraw = vi.spyOn(other.app.shell, "redraw");
    other.control("quick").run();
    expect(redraw).toHaveBeenCalled();
  });

  test("can be played unrated", async () => {
    const { run, other } = await taken({ name: "ada" });
    for (const id of ["quick", "unrated"]) await other.use(id);
    expect(other.screen().dialog.lines).toContain("You are a guest, so the match will not be rated.");
    await run(120);
    expect([other.app.client.room.phase, other.app.client.room.rated]).toEqual(["countdown", undefined]);
  });

  test("is asked about in the terminal, with the field and the buttons all in view", async () => {
    const { world } = await taken();
    const terminal = await terminalIn(world, { name: "ada" });
    terminal.client.app.account.claimOnce();
    await terminal.type(DOWN, 20);
    await terminal.type(ENTER);
    expect(await terminal.text()).toMatch(/New name[\s\S]*\n.*Play unrated.*Cancel/);
  });
});

test("naming the two at one keyboard leaves the profile and the saved name alone", async () => {
  const { world } = await storedWorld();
  await (await device(world, { name: "Grace" })).use("solo");
  const ada = await device(world, { store: memoryStore({ preferences: '{"name":"Ada"}' }) });
  await ada.use("shared");
  await ada.use("name", "Grace");
  await ada.use("partner", "Bea");
  expect([ada.screen().fields.slice(0, 2), ada.notice()]).toMatchObject([[{ value: "Grace" }, { value: "Bea" }], null]);
  expect([profileOf(ada).name, ada.app.preferences.name]).toEqual(["Ada", "Ada"]);
});

test("someone who arrives at a full room can take a name", async () => {
  const { world, address, ada } = await lobbyOfTwo();
  const late = await device(world, { address });
  await late.use("name", "Cy");
  await late.use("main");
  await world.run(70);
  expect(ada.screen().spectators).toContain("Cy");
});

test("a solo lobby says whether the game counts, and what to change", async () => {
  const { world } = await storedWorld();
  const ada = await device(world, { name: "Ada" });
  const status = ({ app }) => recordStatus(app, app.client.room);
  await ada.use("solo");
  const steps = [
    [{ rules: "classic" }, "Modern rules"],
    [{ rules: "modern" }, "A marathon"],
    [{ settings: { mode: "sprint", level: 2, public: false } }, "starting level"],
    [{ settings: { level: 1 } }, "Public"],
    [{ settings: { public: true } }, "This game counts"],
  ];
  for (const [change, words] of steps) {
    ada.app.client.send({ type: "configure", ...change });
    await world.run(10);
    expect(status(ada)).toContain(words);
  }
  const [guest, unstored] = [await device(world, { name: "ADA" }), await device(new World(1))];
  for (const player of [guest, unstored]) {
    player.app.rooms.create({ seats: 1, settings: { mode: "score" } });
    await player.press();
  }
  expect([status(guest), status(unstored)]).toEqual([expect.stringContaining("guest"), null]);
  const columns = (line) => line.replace(/[^ -~]/g, "..").length;
  for (const text of Object.values(TEXTS))
    expect(Object.values(text.recordStatus).filter((line) => columns(line) > 76)).toEqual([]);
});
