import { decodeServerMessage, StateMemory } from "@wellduel/protocol";
import { expect, test } from "vitest";
import { field } from "../testing/test-field.ts";

const followedBy = (client) => client.all("state").findLast(({ followed }) => followed).followed;
const inFull = (client) =>
  new Set(client.all("state").flatMap(({ overview, boards }) => (overview ? [] : boards.map(({ seat }) => seat))));

test("every board has the contract's fields, and one's own and the target have them all", async () => {
  const { host, begin } = await field(5);
  await begin();
  for (const board of host.boards)
    expect(board).toMatchObject({ rows: [], pieces: 0, lines: 0, end: null, place: null, knockouts: 0 });
  expect(host.boards.map(({ target }) => target)).toEqual([1, 2, 3, 4, 0]);
  expect(host.boards.map(({ next }) => next?.length)).toEqual([5, 5, undefined, undefined, undefined]);
});

test("a lock is sent at once only to those who follow that board, and to the rest in one shared state", async () => {
  const { players, begin, pass } = await field(5);
  await begin();
  await pass(0.1);
  for (const player of players) player.forget();
  players[2].tap("hard");
  expect(players.map((player) => player.all("state").length)).toEqual([0, 1, 1, 0, 0]);
  await pass(0.3);
  const overviews = players.map(({ texts }) => texts.findLast((text) => text.includes('"overview"')));
  expect([new Set(overviews).size, players[4].boards[2].pieces, inFull(players[4]).has(2)]).toEqual([1, 1, false]);
});

test("aiming moves the garbage and the full feed, and a seat that cannot be a target is refused", async () => {
  const { players, host, watch, begin, topOut, board, pass } = await field(5, { seats: 6, settings: { teams: 2 } });
  await begin();
  await topOut(players[1]);
  for (const seat of [0, 1, 2, 5, 99, -1]) host.say({ type: "target", seat });
  for (const client of [players[1], await watch("Fan")]) client.say({ type: "target", seat: 0 });
  host.say({ type: "target" });
  expect([host.errors(), players[1].errors()]).toEqual([[...Array(6).fill("bad_target"), "bad_field"], ["bad_target"]]);

  players[3].say({ type: "target", seat: 4 });
  expect([followedBy(players[3]), players[3].boards[3].target, players[3].boards[4].piece.cells.length]).toEqual([
    [3, 4],
    4,
    4,
  ]);
  board(3).outgoing = 3;
  await pass(0.3);
  expect([players[4].boards[4].incoming.length, host.boards[4].waiting]).toEqual([3, 3]);
});

test("a spectator or a player who is out follows two boards, and one in play cannot", async () => {
  const { players, host, watch, begin, topOut, pass } = await field(6, { seats: 7 });
  await begin();
  const fan = await watch("Fan");
  await topOut(players[1]);
  for (const client of [fan, players[1], host]) client.say({ type: "follow", seats: [5, 3] });
  for (const seats of [[6], [0, 1, 2]]) fan.say({ type: "follow", seats });
  expect([host.errors(), fan.errors()]).toEqual([["bad_follow"], ["bad_follow", "bad_field"]]);
  expect([followedBy(fan), followedBy(players[1]), fan.boards[0].piece]).toEqual([[5, 3], [1, 5, 3], null]);
  fan.forget();
  for (const seat of [0, 5]) players[seat].tap("left");
  await pass(0.2);
  expect([...inFull(fan)].filter((seat) => seat !== 3)).toEqual([5]);
});

test("a change that a complete state showed, and that is undone before the next overview, is undone in that overview", async () => {
  const { host, begin, pass } = await field(4);
  await begin();
  await pass(0.3);
  host.say({ type: "target", seat: 2 });
  host.say({ type: "sync" });
  host.say({ type: "target", seat: 1 });
  await pass(0.3);
  const ownTargets = host
    .all("state")
    .flatMap(({ complete, overview, boards }) => (complete || overview ? boards : []))
    .flatMap(({ seat, target }) => (seat === 0 ? (target ?? []) : []));
  expect(ownTargets.slice(-2)).toEqual([2, 1]);
});

test("a compact client that comes at any moment reads the same stacks as a plain one", async () => {
  const { players, code, server, begin, board, pass } = await field(4);
  await begin();
  const readers = [];
  function compactSpectator() {
    const [memory, stacks] = [new StateMemory(), []];
    const send = (text) => {
      const { boards = [], overview, complete } = decodeServerMessage(text, memory);
      for (const { seat, rows } of boards) if (rows && (overview || complete)) stacks[seat] = rows;
    };
    const session = server().game.connect({ send, ping() {}, close() {}, bufferedBytes: 0 }, "10.0.0.2");
    session.receive(
      JSON.stringify({ type: "hello", protocol: 1, name: "Fan", compact: true, features: ["manySeats"] }),
    );
    session.receive(JSON.stringify({ type: "watch", code }));
    readers.push(stacks);
  }
  for (let turn = 0; turn < 9; turn++) {
    for (const [seat, player] of players.entries())
      player.tap(`${["wallLeft", "cw", "wallRight"][(turn + seat) % 3]} hard`);
    board(turn % 4).outgoing = 1;
    compactSpectator();
    await pass(0.2);
  }
  await pass(0.5);
  for (const stacks of readers) expect(stacks).toEqual([0, 1, 2, 3].map((seat) => board(seat).stack.rows));
  expect(readers[0].flat().some((row) => row.includes("G"))).toBe(true);
});

test.each([
  ["follows that board", { type: "follow", seats: [4, 3] }],
  ["asks for a complete state", { type: "sync" }],
])("a place is not taken back from one who %s just after hearing it", async (_, message) => {
  const { players, server, watch, begin, pass } = await field(5);
  await begin();
  const [fan, other] = [await watch("Fan"), await watch("Other")];
  other.say({ type: "follow", seats: [4, 3] });
  fan.say({ type: "follow", seats: message.seats ? [0] : [4] });
  players[4].say({ type: "leave" });
  server().clock.advance({ frames: 2 });
  for (let frame = 0; frame < 20; frame++) {
    fan.say({ type: "follow", seats: [frame % 2 ? 0 : 4] });
    fan.say(message);
    await pass(1 / 60);
  }
  const told = fan
    .all("state")
    .flatMap(({ boards }) => boards.filter(({ seat }) => seat === 4).map(({ place }) => place));
  expect(new Set(told.slice(told.indexOf(5)).filter((place) => place !== undefined))).toEqual(new Set([5]));
});

test("a board that is left during a pause is shown as out at once", async () => {
  const { players, host, begin } = await field(4);
  await begin();
  host.say({ type: "pause", paused: true });
  await players[2].ask({ type: "leave" });
  expect(host.boards[2].end).toMatchObject({ reason: "left" });
});

test("a server bot is sent changes to its own board alone", async () => {
  const tokens = [];
  const bots = { nameOf: () => "Bot", start: (_, token) => tokens.push(token) && (() => {}) };
  const { host, players, open, begin, pass } = await field(2, { seats: 3 }, { bots });
  host.say({ type: "addBot", level: 1 });
  const bot = await open("Bot").ask({ type: "resume", token: tokens[0] });
  await begin([...players, bot]);
  bot.forget();
  for (const player of [...players, bot]) player.tap("hard");
  await pass(1);
  expect([bot.all("state").some(({ overview }) => overview), inFull(bot)]).toEqual([false, new Set([2])]);
});
