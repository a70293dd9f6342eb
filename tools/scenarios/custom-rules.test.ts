import { mergeRecord, routeOf } from "@wellduel/client-core";
import { withCustomRules } from "@wellduel/client-core/custom-rules-lobby";
import { RULE_NAMES } from "@wellduel/protocol";
import { expect, test } from "vitest";
import { World } from "../simulator/world.ts";
import { device, lobbyOfTwo, memoryStore, platformIn } from "./testing/device.ts";

const customOf = ({ app }) => app.client.room.settings.custom;
const rowsOf = (player) => player.screen().groups.flatMap(({ rows }) => rows);
const rowOf = (player, id) => rowsOf(player).find((row) => row.id === id);
const savedNames = (player) => player.screen().setups.saved.map(({ name }) => name);

async function editing(options) {
  const lobby = await lobbyOfTwo(options);
  await lobby.ada.use("customRules");
  const type = async (id, text) => {
    lobby.ada.control(id).entry.submit(text);
    await lobby.world.run(40);
  };
  return { ...lobby, type };
}

/** A link's code loads on demand, which virtual time does not wait for. */
async function opening(world, setup, options) {
  const player = await device(world, { address: { code: null, watch: false, setup }, ...options });
  await expect.poll(() => world.run(20).then(() => player.app.rooms.isEntering)).toBe(false);
  return player;
}

/** A connection on which the server names no features, as the first release does. */
function releasedServer(world, sent) {
  const { dial } = platformIn(world).platform;
  return (events) => {
    const socket = dial({ ...events, received: (text) => events.received(text.replace(/,"features":\[.*?\]/, "")) });
    return { close: () => socket.close(), send: (text) => sent.push(text) && socket.send(text) };
  };
}

test("the editor has every rule, and a guest follows the host's changes without being able to make any", async () => {
  const { ada, bob, type } = await editing();
  expect(
    rowsOf(ada)
      .map(({ id }) => id)
      .toSorted(),
  ).toEqual([...RULE_NAMES, "preview", "hold"].toSorted());
  await type("lockDelay", "２０");
  expect(withCustomRules(bob.app, bob.screen()).differences).toMatchObject({
    rules: [{ label: "Lock delay", value: "20 frames" }],
  });
  await bob.use("customRules");
  expect(routeOf(bob.app)).toMatch(/^r\/\w+\/rules$/);
  await type("gravity", "0,5");
  expect(rowOf(bob, "gravity")).toMatchObject({ value: "0.5 G", presetValue: "By level", reset: null });
  expect(rowsOf(bob).filter(({ control }) => control)).toEqual([]);
  await ada.use("reset-gravity");
  expect(customOf(bob)).toEqual({ lockDelay: 20 });
});

test("a wrong value changes nothing, and its error names the rule and its range", async () => {
  const { ada } = await editing();
  const { entry } = ada.control("garbageDelay");
  expect([entry.submit("44"), entry.hint]).toEqual([false, "Garbage delay must be a whole number from 45 to 600."]);
  rowOf(ada, "attackSpin").control.submit("2 4 6 8");
  expect([ada.notice(), customOf(ada)]).toEqual(["T-spins must be 3 whole numbers from 0 to 20.", undefined]);
});

test("edits that come faster than the server answers all arrive, and a held arrow sends five requests a second", async () => {
  const { world, ada, bob } = await editing();
  const answers = new Set();
  ada.control("cancels").step(1);
  ada.control("backToBack").step(1);
  for (let press = 0; press < 60; press++) {
    ada.control("attackRiseAfter").step(1);
    await world.run(1);
    answers.add(ada.app.client.room);
  }
  ada.control("lockDelay").step(1);
  await world.run(60);
  expect([customOf(bob), ada.notice()]).toEqual([
    { cancels: false, backToBack: 2, lockDelay: 35, attackRiseAfter: 900 },
    null,
  ]);
  expect(answers.size).toBeLessThanOrEqual(7);
});

test("an edit that is made while the connection is down arrives once it is back", async () => {
  const { world, ada, bob } = await editing();
  ada.app.client.start();
  ada.control("clutch").step(1);
  await world.run(120);
  expect(customOf(bob)).toEqual({ clutch: true });
});

test("a step of the preset in the lobby asks first, and can keep the changes or discard them", async () => {
  const { world, ada, type } = await editing();
  await type("lockDelay", "20");
  await ada.use("back");
  const lobby = () => withCustomRules(ada.app, ada.screen());
  async function answer(index) {
    lobby()
      .settings.find(({ id }) => id === "rules")
      .step(1);
    lobby().dialog.actions[index].run();
    await world.run(40);
    return [ada.app.client.room.rules, customOf(ada)];
  }
  expect(ada.control("rules").step).toBeNull();
  expect(await answer(0)).toEqual(["modern", { lockDelay: 20 }]);
  expect(await answer(1)).toEqual(["classic", { lockDelay: 20 }]);
  expect(await answer(2)).toEqual(["retro", undefined]);
});

test("set-ups are saved, replaced, loaded and deleted, and two windows keep each other's", async () => {
  const store = memoryStore();
  const { world, ada, type } = await editing({ store });
  const other = await device(world, { store });
  await other.use("solo");
  await other.use("customRules");
  await type("lockDelay", "20");
  await ada.use("setupName", " format ");
  await other.use("setupName", "Plain");
  await type("lockDelay", "10");
  await ada.use("setupName", "format");
  expect(ada.screen().dialog.title).toBe('Replace "format"?');
  await ada.use("confirm");
  expect(JSON.parse(store.texts.setups)).toEqual({
    format: 1,
    "setup format": "modern/lockDelay=10",
    "setup Plain": "modern",
  });
  await other.use("tab");
  await other.use("load-format");
  await world.run(20);
  expect(customOf(other)).toEqual({ lockDelay: 10 });
  await other.use("delete-format");
  await other.use("confirm");
  await ada.use("load-Plain");
  expect([ada.screen().dialog.lines[0], savedNames(ada)]).toEqual([expect.stringContaining("not saved"), ["Plain"]]);
});

test("the number of set-ups and the length of a name are bounded", async () => {
  const { ada } = await editing();
  await ada.use("setupName", "x".repeat(25));
  expect(ada.notice()).toBe("Give it a name of 1 to 24 characters.");
  for (let number = 0; number < 13; number++) await ada.use("setupName", `Set-up ${number}`);
  expect([savedNames(ada).length, ada.notice()]).toEqual([12, expect.stringContaining("keeps 12 set-ups")]);
});

test("of two ssh sessions' set-ups, what either saved stays and what either deleted is gone", () => {
  const base = { format: 1, "setup a": "modern", "setup b": "league" };
  const ours = { format: 1, "setup b": "league", "setup c": "retro" };
  const theirs = { format: 1, "setup a": "modern", "setup d": "classic" };
  expect(mergeRecord("setups", { base, ours, theirs })).toEqual({
    format: 1,
    "setup c": "retro",
    "setup d": "classic",
  });
});

test("a link opens a room that the list marks, and a wrong one leaves the title screen with the reason", async () => {
  const world = new World(3);
  const ada = await opening(world, "league/lockDelay=20/preview=2");
  expect(ada.app.client.room).toMatchObject({ rules: "league", settings: { preview: 2, custom: { lockDelay: 20 } } });
  const bob = await opening(world, "league/lockDelay=fast");
  expect([routeOf(bob.app), bob.notice()]).toEqual(["", expect.stringContaining('Lock delay ("lockDelay") must be')]);
  await world.run(150);
  expect(bob.screen().rooms.map(({ detail }) => detail)).toEqual(["League, custom · Waiting"]);
});

test("on a private server, a link opens its room once the password is given", async () => {
  const world = new World(3, { info: { password: "sesame" } });
  const ada = await device(world);
  await ada.app.rooms.createFromLink("league/lockDelay=20");
  await ada.use("password", "sesame");
  await world.run(30);
  expect(customOf(ada)).toEqual({ lockDelay: 20 });
});

test("a server of the first release is neither offered nor sent League or custom rules", async () => {
  const [world, sent] = [new World(3), []];
  const options = { dial: releasedServer(world, sent), store: memoryStore({ preferences: '{"rules":"league"}' }) };
  const ada = await opening(world, "modern/lockDelay=20", options);
  expect([ada.screen().kind, ada.notice()]).toEqual(["home", "This server is too old for League or custom rules."]);
  expect(
    ada
      .control("rules")
      .options()
      .map(({ label }) => label),
  ).toEqual(["Modern", "Classic", "Retro"]);
  // Before the server has answered, nobody knows what it has.
  ada.app.client.start();
  await ada.use("create");
  await world.run(30);
  expect([ada.app.client.room.rules, ada.screen().rules]).toEqual(["modern", null]);
  expect(sent.filter((text) => /league|lockDelay/.test(text))).toEqual([]);
});
