import { MATCH_LIMIT_FRAMES, POSITION_LIMITS, presetValues, RULE_SETS } from "@wellduel/engine";
import { encode, LIMITS } from "@wellduel/protocol";
import { expect, test } from "vitest";
import { storedServer, testDisk } from "../testing/stored-server.ts";
import { testServer } from "../testing/test-server.ts";

const HELLO = { features: ["practice", "customRules"] };
const STILL = { gravity: false, garbagePerMinute: 0, trainer: false };
const POSITION = { rows: ["GGGG..GGGG", "GGG...GGGG"], queue: "OTI", hold: "L" };

async function practising(server, create = {}, hello = HELLO) {
  const ada = server.greeted("Ada", hello);
  await ada.ask({
    type: "create",
    seats: 1,
    settings: { practice: STILL },
    position: POSITION,
    ready: true,
    ...create,
  });
  server.clock.advance({ frames: 1 });
  const act = (kind, more = {}) => ada.say({ type: "practice", action: { kind, ...more } });
  return { ada, act, status: () => ada.all("practice").at(-1) };
}

test("a top-out is undone and redone, each in a new epoch; a restart goes back to the position", async () => {
  const server = testServer();
  const { ada, act, status } = await practising(server);
  expect(ada.boards[0]).toMatchObject({ rows: POSITION.rows, hold: "L", piece: { kind: "O" } });
  expect(status()).toMatchObject({ canUndo: false, canRedo: false });
  server.topOut(ada);
  const [lost, { epoch }] = [ada.boards[0], ada];
  expect([ada.room.phase, lost.end.reason, status().canUndo]).toEqual(["playing", "topout", true]);
  act("undo");
  expect([ada.boards[0].end, ada.boards[0].pieces, ada.epoch > epoch, status().canRedo]).toEqual([
    null,
    lost.pieces - 1,
    true,
    true,
  ]);
  act("redo");
  expect(ada.boards[0].rows).toEqual(lost.rows);
  await ada.ask({ type: "restart" });
  expect([ada.boards[0].rows, ada.errors()]).toEqual([POSITION.rows, []]);
});

test("new options and a position's level reach the room before the state that needs them", async () => {
  const { ada, act } = await practising(testServer());
  ada.tap("hard");
  ada.forget();
  act("options", { gravity: true });
  expect(ada.messages.map(({ type }) => type)).toEqual(["room", "state", "practice"]);
  expect(ada.boards[0].pieces).toBe(1);
  act("position", { position: { ...POSITION, level: 31 } });
  expect(ada.room.settings).toMatchObject({ level: 20, public: false, practice: { ...STILL, gravity: true } });
  expect(ada.boards[0].level).toBe(20);
});

test("a refused action leaves the board, and says why", async () => {
  const server = testServer();
  const { ada, act } = await practising(server, { rules: "retro" });
  act("position", { position: { rows: [], queue: "TS" } });
  act("position", { position: { rows: new Array(30).fill("G........."), queue: "T" } });
  act("position", { position: { rows: ["short"], queue: "T" } });
  act("options", { level: 99 });
  act("hint");
  expect(ada.errors()).toEqual(["position_kind", "position_lost", "bad_field", "out_of_range", "bad_field"]);
  expect(ada.boards[0].rows).toEqual(POSITION.rows);

  const duel = await server.match({ hello: HELLO });
  duel.ada.say({ type: "practice", action: { kind: "garbage", rows: 1 } });
  for (const create of [
    { seats: 1, position: POSITION },
    { settings: { practice: STILL } },
    { seats: 1, settings: { practice: STILL, mode: "sprint" } },
    { seats: 1, settings: { mode: "dig", goal: 40 } },
  ])
    await duel.ada.ask({ type: "create", ...create });
  expect(duel.ada.errors()).toEqual(["not_practice", "not_practice", "not_in_rules", "not_in_rules", "not_in_rules"]);
});

test("a flood of options is refused sooner than one of undos", async () => {
  const server = testServer();
  const [undoing, changing] = [await practising(server), await practising(server)];
  for (let turn = 0; turn < 50; turn++) {
    undoing.act("undo");
    changing.act("options", { gravity: turn % 2 === 0 });
  }
  expect([undoing.ada.errors(), changing.ada.errors()[0]]).toEqual([[], "requests_too_fast"]);
});

test("the largest position fits in a message beside every custom rule", () => {
  const { rows, queue, incoming } = POSITION_LIMITS;
  const many = (count, item) => new Array(count).fill(item);
  const position = {
    ...{
      rows: many(rows, "GG......GG"),
      queue: "T".repeat(queue),
      facings: "0".repeat(queue),
      hold: "T",
      holdUsed: false,
    },
    ...{
      pose: { facing: 0, x: -1, y: 20, spin: "none" },
      incoming: many(incoming, "GGGGGGGGG."),
      dueIn: many(incoming, 3600),
    },
    ...{ combo: 100, chain: 100, level: 100, frame: MATCH_LIMIT_FRAMES },
  };
  const settings = {
    practice: STILL,
    custom: presetValues(RULE_SETS.league),
    preview: 5,
    hold: true,
    garbagePercent: [100, 100],
  };
  const text = encode({ type: "create", rules: "league", seats: 1, settings, position, ready: true });
  expect(text.length).toBeLessThanOrEqual(LIMITS.messageBytes);
});

test("the trainer's fault comes with a new epoch, and later keys of the old one are dropped", async () => {
  const create = { settings: { practice: { ...STILL, trainer: true } } };
  const { ada, status } = await practising(testServer(), create, { ...HELLO, echo: true });
  const { epoch } = ada;
  const press = (key, seq, piece) => ({ key, down: true, seat: 0, seq, frame: 0, piece });
  const inputs = [press("cw", 1, 0), press("hard", 2, 0), press("hard", 3, 1)];
  ada.say({ type: "keys", epoch, frame: 0, inputs });
  ada.say({ type: "keys", epoch, frame: 0, inputs: [press("hard", 4, 0)] });
  expect([ada.epoch > epoch, ada.boards[0].pieces, ada.boards[0].faults]).toEqual([true, 0, 1]);
  expect(status().fault).toMatchObject({ kind: "O", pressed: 1, shortest: [] });
});

test("it outlasts the server with its history, and is never stored", async () => {
  const disk = await testDisk();
  const first = await storedServer(disk);
  const { ada, act } = await practising(first);
  ada.tap("hard");
  act("options", { garbagePerMinute: 240 });
  ada.tap("hard");
  await first.pass(1.1);
  await ada.ask({ type: "pause", paused: true });
  act("undo");
  act("garbage", { rows: 2 });
  await first.pass(0.6);
  first.kill();

  const second = await storedServer(disk);
  const back = await second.greeted("Ada", HELLO).ask({ type: "resume", token: ada.room.token });
  expect([back.boards, back.boards[0].incoming.length]).toEqual([ada.boards, 2]);
  expect(back.all("practice").at(-1)).toMatchObject({ canUndo: true, canRedo: true });
  await back.ask({ type: "leave" });
  const { result } = back.all("room").at(-1);
  await second.pass(0.6);
  expect([result.stored, await disk.direct.call("matchSummaries", [result.match])]).toEqual([undefined, []]);
});

test("with a full log it goes on from the same board, in a new match", async () => {
  const server = testServer({ limits: { logSize: 100 } });
  const { ada } = await practising(server);
  const { view } = await server.game.directory.find(ada.room.code);
  const { id } = view.match;
  ada.tap("hard");
  server.clock.advance({ frames: 1 });
  const { rows, next } = ada.boards[0];
  while (view.match.id === id) ada.tap("left right");
  server.clock.advance({ frames: 1 });
  expect([ada.room.phase, ada.errors(), ada.boards[0].rows, ada.boards[0].next]).toEqual(["playing", [], rows, next]);
});

test.each([
  ["goes on if it is in use", true, "playing"],
  ["ends if it is not", false, "over"],
])("at the time limit it %s", async (_, isUsed, phase) => {
  const disk = await testDisk();
  const first = await storedServer(disk);
  const { ada } = await practising(first);
  await first.pass(0.6);
  first.kill();
  // Two hours take too long even on the virtual clock, so the journal says that they have nearly passed.
  const clock = MATCH_LIMIT_FRAMES - 11 * 60;
  await disk.db
    .updateTable("live_log")
    .set((eb) => ({ batch: eb.fn("json_set", ["batch", eb.val("$.clock"), eb.val(clock)]) }))
    .execute();
  const second = await storedServer(disk);
  const back = await second.greeted("Ada", HELLO).ask({ type: "resume", token: ada.room.token });
  second.clock.advance({ frames: 1 });
  if (isUsed) back.tap("left");
  second.clock.advance({ seconds: 12 });
  expect([back.room.phase, back.boards[0].rows]).toEqual([phase, POSITION.rows]);
});

test("only a client that names the feature hears of faults, live and in the result", async () => {
  const server = testServer();
  const { ada, bob, code } = await server.match({ hello: HELLO });
  const cy = await server.greeted("Cy", { features: ["customRules"] }).ask({ type: "watch", code });
  ada.tap("left right hard");
  server.topOut(bob);
  expect([ada.boards[0].faults, ada.room.result.players[0].figures.faults]).toEqual([2, 2]);
  expect(cy.room.result.players[0].figures.keys).toBe(3);
  expect([...bob.texts, ...cy.texts].join()).not.toContain("faults");
});
