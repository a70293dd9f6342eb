import { readFileSync } from "node:fs";
import { routeOf, visit } from "@wellduel/client-core";
import { expect, test } from "vitest";
import { World } from "../simulator/world.ts";
import { device, lobbyOfTwo, matchOfTwo } from "./testing/device.ts";

const REPLAY = readFileSync(new URL("../fixtures/format-1/sprint.json.gz", import.meta.url));
const unanswered = () => new Promise(() => {});
const shown = ({ app, screen }) => [screen().dialog?.id ?? screen().kind, routeOf(app)];

test.each([
  ["settings/keys", "options"],
  ["leaderboard", "list"],
  ["leaderboard?by=sprint&page=2", "list"],
  ["p/abc?page=3", "list"],
  ["profile", "list"],
  ["m/abc", "loading"],
  ["quick", "queue"],
])("the address %s opens its screen, and Esc returns to the title screen", async (route, kind) => {
  const ada = await device(new World(1), { request: unanswered });
  visit(ada.app, route);
  expect(shown(ada)).toEqual([kind, route]);
  await ada.press("Escape");
  expect(shown(ada)).toEqual(["home", ""]);
});

test("Esc closes one layer at a time, and the address follows", async () => {
  const ada = await device(new World(1), { request: unanswered });
  ada.app.records.openLeaderboard("sprint", 2);
  ada.app.records.openProfile("abc");
  ada.app.replays.open("def");
  const trail = [];
  for (let presses = 0; presses < 3; presses++) {
    trail.push(routeOf(ada.app));
    await ada.press("Escape");
  }
  expect([...trail, routeOf(ada.app)]).toEqual(["m/def", "p/abc", "leaderboard?by=sprint&page=2", ""]);
});

test("in a room, Esc closes the key prompt, then the options, and only then asks about leaving", async () => {
  const { ada, address } = await lobbyOfTwo();
  for (const id of ["options", "keys"]) await ada.use(id);
  ada.control("key-hard").add();
  expect(ada.control("key-hard").prompt).toBe("Press a key…");
  await ada.press("Escape");
  expect([ada.control("key-hard").prompt, ...shown(ada)]).toEqual([null, "options", "settings/keys"]);
  await ada.press("Escape");
  expect(shown(ada)).toEqual(["lobby", `r/${address.code}`]);
  await ada.press("Escape");
  expect(shown(ada)).toEqual(["confirmQuit", `r/${address.code}`]);
});

test("from the lobby after a result, Esc closes the chat and then asks about leaving the room", async () => {
  const { ada, bob } = await matchOfTwo();
  await bob.press("Escape");
  await bob.use("leave");
  await ada.press("KeyT");
  await ada.use("lobby");
  await ada.press("Escape");
  expect(ada.screen()).toMatchObject({ kind: "lobby", chat: { isOpen: false } });
  await ada.press("Escape");
  ada.screen().dialog.actions.at(-1).run();
  expect(shown(ada)).toEqual(["home", ""]);
});

test("the browser's Back in a match closes the chat and asks once, however often it is pressed", async () => {
  const { ada, address } = await matchOfTwo();
  await ada.press("KeyT");
  for (const route of ["", "leaderboard"]) visit(ada.app, route);
  expect([ada.screen().chat.isOpen, ...shown(ada)]).toEqual([false, "confirmQuit", `r/${address.code}`]);
});

test("options stay open during a pause, and close when the opponent resumes", async () => {
  const { ada, bob } = await matchOfTwo();
  for (const each of [ada, bob]) await each.press("KeyP");
  for (const id of ["options", "practice"]) await ada.use(id);
  expect(ada.screen().kind).toBe("options");
  await bob.press("KeyP");
  expect([ada.screen().kind, ada.app.navigation.top]).toEqual(["match", undefined]);
});

test("a replay that arrives after the player has gone back does not open", async () => {
  const ada = await device(new World(1), { request: async () => new Response(REPLAY) });
  const opening = ada.app.replays.open("abc");
  ada.app.keyboard.press("Escape");
  await opening;
  expect(shown(ada)).toEqual(["home", ""]);
  await ada.app.replays.open("abc");
  expect(shown(ada)).toEqual(["replay", "m/abc"]);
});
