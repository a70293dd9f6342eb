import { readReplay, verifyReplay } from "@wellduel/protocol/replay";
import { describe, expect, test } from "vitest";
import { storedServer, testDisk } from "../testing/stored-server.ts";
import { testServer } from "../testing/test-server.ts";
import { LISTED_ROOMS } from "./listing.ts";

const NEW = { features: ["customRules"] };
const LEAGUE = { rules: "league" };
const CUSTOM = { settings: { custom: { lockDelay: 60 } } };

describe.each([
  ["league", LEAGUE],
  ["custom rules", CUSTOM],
])("a client without the feature, and %s", (_, rules) => {
  test("it cannot list, make, join, watch or resume such a room", async () => {
    const { greeted } = testServer();
    const { room } = await greeted("Ada", NEW).ask({ type: "create", ...rules });
    const old = await greeted("Old").ask({ type: "list" });
    for (const message of [{ type: "create", ...rules }, { type: "join" }, { type: "watch" }, { type: "resume" }])
      await old.ask({ ...message, code: room.code, token: room.token });
    expect([old.all("rooms")[0].rooms, old.errors(), old.room]).toEqual([[], Array(4).fill("needs_update"), null]);
    expect((await greeted("Bob", NEW).ask({ type: "list" })).all("rooms")[0].rooms).toHaveLength(1);
  });

  test("a change that would strand it is refused by name", async () => {
    const { ada, bob } = await testServer().lobby({ hello: NEW });
    await ada.ask({ type: "configure", ...rules });
    expect(ada.all("error")).toMatchObject([{ code: "needs_update", detail: { given: "Bob" } }]);
    expect([bob.room.rules, bob.room.settings.custom]).toEqual(["modern", undefined]);
  });
});

test("rooms that a client cannot show push none off its list", async () => {
  const { greeted } = testServer();
  const { room } = await greeted("Old").ask({ type: "create" });
  for (let count = 0; count <= LISTED_ROOMS; count++)
    await greeted("Ada", NEW, `10.0.1.${count}`).ask({ type: "create", ...LEAGUE });
  const listed = async (hello) => (await greeted("Cy", hello).ask({ type: "list" })).all("rooms")[0].rooms;
  expect(await listed({})).toMatchObject([{ code: room.code }]);
  expect(await listed(NEW)).toHaveLength(LISTED_ROOMS);
});

test("a room keeps only what differs, through other changes, until it is emptied or the preset changes", async () => {
  const ada = await testServer()
    .greeted("Ada", NEW)
    .ask({ type: "create", settings: { level: 9 } });
  const after = async (change) => (await ada.ask({ type: "configure", ...change })).room.settings;
  expect(await after({ settings: { custom: { lockDelay: 30, gravity: 1 } } })).toMatchObject({ level: 1 });
  expect((await after({ settings: { firstTo: 3 } })).custom).toEqual({ gravity: 1 });
  expect((await after({ settings: { custom: {} } })).custom).toBeUndefined();
  await after(CUSTOM);
  expect((await after(LEAGUE)).custom).toBeUndefined();
  expect(ada.errors()).toEqual([]);
});

test.each([
  ["modern", {}, { records: 1, shownToOld: 1, version: 1 }],
  ["league", LEAGUE, { records: 0, shownToOld: 0, version: 2 }],
  ["custom", CUSTOM, { records: 0, shownToOld: 0, version: 2 }],
])("a %s score attack is stored with its rules, and only modern sets a record", async (name, rules, expected) => {
  const disk = await testDisk();
  const { greeted, begin, topOut, pass } = await storedServer(disk);
  const ada = await greeted("Ada", NEW).ask({ type: "claim", name: "Ada" });
  await ada.ask({ type: "create", seats: 1, ...rules, settings: { ...rules.settings, mode: "score" } });
  begin(ada);
  topOut(ada);
  await pass(0.1);
  const { call } = disk.direct;
  const paging = { page: 1, size: 10 };
  const historyFor = async (features) =>
    (await call("history", ada.all("profile")[0].id, true, paging, features)).items;
  const file = await readReplay(await call("replayFile", ada.room.result.match));
  const records = (await call("records", "score", paging)).items.length;
  expect({ records, shownToOld: (await historyFor([])).length, version: file.version }).toEqual(expected);
  expect((await historyFor(NEW.features)).map(({ custom = false }) => custom)).toEqual([name === "custom"]);
  expect(verifyReplay(file).rules.lockDelay.frames).toBe(name === "custom" ? 60 : 30);
});

test("at the slowest gravity, a match in which a key stays down for 20 minutes replays", async () => {
  const disk = await testDisk();
  const { greeted, begin, clock, pass } = await storedServer(disk);
  const ada = greeted("Ada", { ...NEW, handling: { das: 10, arr: 0, soft: 2 } });
  await ada.ask({ type: "create", seats: 1, settings: { custom: { gravity: 0.001 } } });
  begin(ada);
  ada.say({ type: "input", key: "left", down: true });
  clock.advance({ seconds: 20 * 60 });
  await ada.ask({ type: "leave" });
  await pass(0.1);
  const file = await readReplay(await disk.direct.call("replayFile", ada.room.result.match));
  expect(verifyReplay(file).boards[0]).toMatchObject({ frame: 72_000, pieces: ada.room.result.players[0].pieces });
});

test("a result's figures go only to clients with the feature", async () => {
  const { match, topOut } = testServer();
  const { ada, bob } = await match({ hello: NEW });
  topOut(bob);
  const keysIn = ({ room }) => room.result.players.map(({ figures }) => figures?.keys);
  expect([keysIn(ada), keysIn(bob)]).toEqual([
    [0, bob.boards[1].pieces],
    [undefined, undefined],
  ]);
});

test("in a large match each player is sent their own figures alone", async () => {
  const { greeted, begin, topOut, clock } = testServer();
  const players = Array.from({ length: 9 }, (_, seat) =>
    greeted(`P${seat}`, { features: ["manySeats", "customRules"] }),
  );
  const { room } = await players[0].ask({ type: "create", seats: 9 });
  for (const player of players.slice(1)) await player.ask({ type: "join", code: room.code });
  begin(...players);
  for (const player of players.slice(1)) topOut(player);
  clock.advance({ seconds: 1 });
  const { result, ownFigures } = players[1].room;
  expect(result.players.filter(({ figures }) => figures)).toEqual([]);
  expect([players[0].room.ownFigures.keys, ownFigures.keys]).toEqual([0, result.players[1].pieces]);
});
