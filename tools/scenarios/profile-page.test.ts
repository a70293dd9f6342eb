import { openRoute } from "@wellduel/client-core";
import { describe, expect, test } from "vitest";
import { memoryStore } from "./testing/device.ts";
import { worldWithApi } from "./testing/stored-world.ts";
import { DOWN, ENTER, terminalIn, UP } from "./testing/terminal.ts";

const seatName = ({ app }) => app.client.room.seats[0].name;

/** A device with a profile of that name, on its profile's page. */
async function member({ open }, name, store = memoryStore()) {
  const player = await open({ store });
  await player.use("name", name);
  await player.use("profile");
  return { ...player, store };
}

async function codeOf(player) {
  await player.use("link");
  return player.app.navigation.find("profile").link.code;
}

async function linked(stored, owner) {
  const store = memoryStore({ preferences: '{"name":"Ada"}' });
  const player = await stored.open({ store });
  await player.use("profile");
  await player.use("linkCode", await codeOf(owner));
  return { ...player, store };
}

async function deleteProfile(player) {
  for (const id of ["delete", "confirm"]) await player.use(id);
}

describe("with another device open", () => {
  test("a rename shows there at once, and leaves someone else's page where it is", async () => {
    const stored = await worldWithApi();
    const [ada, bob] = [await member(stored, "Ada"), await member(stored, "Bob")];
    const [phone, tablet] = [await linked(stored, ada), await linked(stored, ada)];
    tablet.app.records.openProfile(bob.app.client.profile.id);
    await ada.use("back");
    await ada.use("name", "Ava");
    expect([phone.screen().title, tablet.screen().title, tablet.app.account.name]).toEqual(["Ava", "Bob", "Ava"]);
  });

  test("a deletion is told there, and the deleted name is used no more", async () => {
    const stored = await worldWithApi();
    const ada = await member(stored, "Ada");
    const phone = await linked(stored, ada);
    for (const id of ["back", "create"]) await phone.use(id);
    await deleteProfile(ada);
    expect([phone.notice(), phone.screen().seats[0].name]).toEqual([
      expect.stringContaining("was deleted"),
      expect.stringMatching(/^Player \d+ \(guest\)$/),
    ]);
    expect([phone.app.preferences.name, phone.app.account.secret]).toEqual([null, undefined]);
  });
});

describe("after a deletion, the next game is under a fresh default name", () => {
  test("on the device that did it, even if the deleted name was a default one", async () => {
    const { open } = await worldWithApi();
    const store = memoryStore();
    const player = await open({ store });
    await player.use("solo");
    const deleted = seatName(player);
    for (const id of ["leave", "profile"]) await player.use(id);
    await deleteProfile(player);
    expect([player.screen().kind, player.app.client.profile]).toEqual(["home", null]);
    const reloaded = await open({ store });
    await reloaded.use("solo");
    expect(seatName(reloaded)).toMatch(/^Player \d{4}$/);
    expect(seatName(reloaded)).not.toBe(deleted);
  });

  test.each(["had signed in", "had not signed in", "was asleep"])("in a tab that %s", async (how) => {
    const stored = await worldWithApi();
    const store = memoryStore({ preferences: '{"name":"Ada"}' });
    const [first, early] = [await stored.open({ store }), await stored.open({ store })];
    for (const id of ["solo", "leave", "profile"]) await first.use(id);
    const tab = how === "had not signed in" ? early : await stored.open({ store });
    if (how === "was asleep") tab.app.client.stop();
    await deleteProfile(first);
    if (how === "was asleep") tab.app.client.start();
    tab.app.rooms.create({ seats: 1 });
    await stored.run(40);
    expect(seatName(tab)).toBe(first.app.account.name);
    expect([seatName(tab), tab.app.client.profile.name]).toEqual(Array(2).fill(expect.stringMatching(/^Player/)));
  });

  test("on a device that was closed meanwhile, and opens at an invite", async () => {
    const stored = await worldWithApi();
    const ada = await member(stored, "Ada");
    const phone = await linked(stored, ada);
    phone.app.stop();
    await deleteProfile(ada);
    await ada.use("name", "Bob");
    await ada.use("create");
    const reopened = await stored.open({ store: phone.store, address: { code: ada.app.client.room.code } });
    expect([reopened.notice(), ada.app.client.room.seats[1].name]).toEqual([
      expect.stringContaining("was deleted"),
      expect.stringMatching(/^Player/),
    ]);
  });

  test("for an ssh key, which keeps nothing and comes back with the same secret", async () => {
    const { open, world } = await worldWithApi();
    const secret = "derived-from-a-key";
    const connect = world.game.connect.bind(world.game);
    world.game.connect = (transport, address) => connect(transport, address, { secret });
    const first = await open({ secret });
    await first.use("solo");
    const deleted = seatName(first);
    for (const id of ["leave", "profile"]) await first.use(id);
    await deleteProfile(first);
    const again = await open({ secret });
    await again.use("solo");
    expect([first.app.client.profile, seatName(again) === deleted]).toEqual([null, false]);
  });

  test("with a name from the command line, which leaves the saved name alone", async () => {
    const { open } = await worldWithApi();
    const store = memoryStore({ preferences: '{"name":"Ada"}' });
    const bob = await open({ store, name: "Bob" });
    for (const id of ["solo", "leave", "profile", "delete", "confirm", "solo"]) await bob.use(id);
    expect([seatName(bob), JSON.parse(store.texts.preferences).name]).toEqual([
      expect.stringMatching(/^Player/),
      "Ada",
    ]);
  });
});

describe("linking a device that has a profile", () => {
  async function withBoth() {
    const stored = await worldWithApi();
    const [ada, bob] = [await member(stored, "Ada"), await member(stored, "Bob")];
    await bob.use("linkCode", await codeOf(ada));
    return { ...stored, ada, bob };
  }

  test("warns first, and then the device can switch between the two, also after a reload", async () => {
    const { bob, open } = await withBoth();
    expect([bob.screen().dialog.lines[0], bob.app.account.name]).toEqual([expect.stringContaining("keeps Bob"), "Bob"]);
    await bob.use("confirm");
    expect(bob.screen()).toMatchObject({ title: "Ada", dialog: null });
    await bob.use("playAs");
    expect([bob.screen().title, bob.notice()]).toEqual(["Bob", "You now play as Bob."]);
    const reloaded = await open({ store: bob.store });
    await reloaded.use("profile");
    expect([reloaded.screen().title, reloaded.control("playAs").options().length]).toEqual(["Bob", 2]);
  });

  test("and deleting one leaves the other", async () => {
    const { bob } = await withBoth();
    await bob.use("confirm");
    await deleteProfile(bob);
    await bob.use("profile");
    expect([bob.screen().title, bob.control("playAs")]).toEqual(["Bob", undefined]);
  });

  test("warns an ssh key that it will lose the one that it has", async () => {
    const stored = await worldWithApi();
    const bob = await stored.open({ secret: "derived-from-a-key" });
    await bob.use("name", "Bob");
    await bob.use("profile");
    await bob.use("linkCode", "CFHKL-24679");
    expect(bob.screen().dialog.lines[0]).toContain("will lose Bob");
  });
});

describe("a double click is done once, and success is said", () => {
  /** The second click comes with the first, or once that has been answered. */
  const GAPS = [0, 10];
  async function twice({ run }, gapFrames, press) {
    press();
    await run(gapFrames);
    press();
    await run(60);
  }

  test.each(GAPS)("on Switch profile, %d frames apart", async (gap) => {
    const stored = await worldWithApi();
    const code = await codeOf(await member(stored, "Ada"));
    const phone = await stored.open();
    await phone.use("profile");
    await twice(stored, gap, () => phone.control("linkCode").submit(code));
    expect([phone.notice(), phone.screen().title, phone.screen().dialog]).toEqual([
      "You now play as Ada.",
      "Ada",
      null,
    ]);
  });

  test.each(GAPS)("on Link a device, Export and Delete, %d frames apart", async (gap) => {
    const stored = await worldWithApi();
    const ada = await member(stored, "Ada");
    for (const id of ["link", "export"]) await twice(stored, gap, ada.control(id).run);
    await ada.use("delete");
    await twice(stored, gap, ada.control("confirm").run);
    const own = stored.requests.filter((request) => request.includes("api/me"));
    expect(own).toEqual(["POST api/me/link", "GET api/me", "DELETE api/me"]);
    expect([ada.notice(), ada.files.length, ada.screen().kind]).toEqual(["The profile was deleted.", 1, "home"]);
  });

  test("a second Enter on Delete does not fall on the title screen", async () => {
    const stored = await worldWithApi();
    const terminal = await terminalIn(stored.world, { request: stored.request });
    const { app } = terminal.client;
    app.account.claimOnce();
    await stored.run(10);
    app.records.openProfile(app.client.profile.id);
    await stored.run(10);
    await terminal.type(UP + ENTER);
    await terminal.type(DOWN);
    await twice(stored, 5, () => terminal.client.feed(Buffer.from(ENTER)));
    expect([app.client.room, app.client.profile]).toEqual([null, null]);
    expect(await terminal.text()).toContain("The profile was deleted.");
  });
});

describe("a page that has nothing says why", () => {
  async function at(route) {
    const stored = await worldWithApi();
    const player = await stored.open();
    openRoute(player.app, route);
    await stored.run(10);
    return player;
  }

  test.each([9, 99_999])("page %d of the leaderboard", async (number) => {
    const player = await at(`leaderboard?page=${number}`);
    expect([player.screen().empty, player.notice()]).toEqual(["The list ends before this page.", null]);
    await player.use("first");
    expect(player.screen().empty).toContain("Nobody is rated yet");
  });

  test("a profile that is gone", async () => {
    const player = await at(`p/${"a".repeat(32)}`);
    expect([player.screen().empty, player.control("retry")]).toEqual([expect.stringContaining("deleted"), undefined]);
    await player.use("records");
    expect(player.screen().id).toBe("ranking");
  });
});

test("a sprint that was given up has no time in the history", async () => {
  const stored = await worldWithApi();
  const ada = await stored.open({ name: "Ada" });
  ada.app.rooms.create({ seats: 1, settings: { mode: "sprint" }, ready: true });
  await stored.run(200);
  await ada.press("Space");
  ada.app.rooms.leave();
  await stored.run(20);
  await ada.use("profile");
  expect(ada.screen().rows[0].cells.slice(1, 3)).toEqual(["Modern · 40-line sprint", "Unfinished"]);
});
