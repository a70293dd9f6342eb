import { describe, expect, test } from "vitest";
import { leftmost, testServer } from "../testing/test-server.ts";

const BOARD_FIELDS = ["rows", "piece", "next", "nextFacings", "hold", "incoming", "pieces", "lines", "score", "level"];
const phases = (client) => client.all("room").map(({ phase }) => phase);

function expectWhole(state) {
  expect(state.boards.map(({ seat }) => seat)).toEqual([0, 1]);
  for (const board of state.boards) expect(Object.keys(board)).toEqual(expect.arrayContaining(BOARD_FIELDS));
}

describe("a match", () => {
  test("goes from the lobby, through 3 s of countdown, to a result and a rematch with a count of wins", async () => {
    const { lobby, clock, topOut, begin } = testServer();
    const { ada, bob } = await lobby();
    expect(bob.room).toMatchObject({
      rules: "modern",
      phase: "lobby",
      you: [1],
      seats: [{ name: "Ada" }, { name: "Bob" }],
    });
    ada.say({ type: "ready" });
    expect(bob.room.seats.map(({ ready }) => ready)).toEqual([true, false]);
    bob.forget();
    bob.say({ type: "ready" });
    expect(bob.messages).toMatchObject([{ phase: "countdown" }, { type: "state", frame: 0 }]);
    expectWhole(bob.messages[1]);
    clock.advance({ ms: 2999 });
    expect(bob.room.phase).toBe("countdown");
    clock.advance({ ms: 1 });
    expect(bob.room.phase).toBe("playing");

    topOut(ada);
    expect(bob.messages.slice(-2)).toMatchObject([
      { type: "state" },
      { phase: "over", result: { winner: 1, reason: "topout" } },
    ]);
    expect(bob.boards[0].end.reason).toBe("topout");
    const first = bob.room.result.match;
    begin(ada, bob);
    topOut(ada);
    expect(ada.room.seats).toMatchObject([
      { wins: 0, ready: false },
      { wins: 2, ready: false },
    ]);
    expect(ada.room.result.match).not.toBe(first);
  });

  test("sends only the boards and fields that changed, and nothing when nothing did", async () => {
    const { match, clock } = testServer();
    const { ada, bob } = await match();
    const before = leftmost(bob.boards[0]);
    bob.forget();
    clock.advance({ frames: 10 });
    expect(bob.all("state")).toEqual([]);
    ada.tap("left");
    expect(bob.all("state").map(({ frame, boards }) => [frame, boards.map(Object.keys)])).toEqual([
      [10, [["seat", "piece"]]],
    ]);
    expect(leftmost(bob.boards[0])).toBe(before - 1);
  });

  test("ignores a player's keys outside play, and keys that the rules lack", async () => {
    const { lobby, clock } = testServer();
    const { ada, bob } = await lobby({ create: { rules: "classic" } });
    ada.tap("left");
    for (const player of [ada, bob]) player.say({ type: "ready" });
    ada.tap("left floor");
    clock.advance({ seconds: 3 });
    ada.tap("hard hold flip");
    clock.advance({ frames: 2 });
    expect(ada.boards[0]).toEqual({ ...ada.boards[1], seat: 0 });
    expect(ada.errors()).toEqual([]);
  });

  test("a throw inside it ends that match alone, and the room plays on", async () => {
    const { match, clock, faults, begin } = testServer();
    const [broken, beside] = [await match(), await match()];
    Object.defineProperty(broken.board(0), "incoming", { value: null });
    broken.ada.tap("hard");
    clock.advance({ frames: 1 });
    expect(broken.bob.room).toMatchObject({ phase: "over", result: { winner: null, reason: "error" } });
    expect(faults.splice(0).length).toBeGreaterThan(0);
    expect(beside.ada.room.phase).toBe("playing");
    begin(broken.ada, broken.bob);
    expect(broken.ada.room.phase).toBe("playing");
  });
});

describe("leaving", () => {
  test("in play is a forfeit, which the one who leaves hears too", async () => {
    const { ada, bob } = await testServer().match();
    ada.say({ type: "leave" });
    for (const each of [ada, bob]) expect(each.room.result).toMatchObject({ winner: 1, reason: "forfeit" });
    expect(ada.messages.at(-1)).toEqual({ type: "left" });
    expect(bob.room).toMatchObject({
      seats: [null, { name: "Bob" }],
      host: 1,
      result: { players: [{ name: "Ada" }, {}] },
    });
  });

  test("in the countdown is a forfeit too", async () => {
    const { lobby, clock } = testServer();
    const { ada, bob } = await lobby();
    for (const player of [ada, bob]) player.say({ type: "ready" });
    bob.say({ type: "leave" });
    clock.advance({ seconds: 5 });
    expect(ada.room).toMatchObject({ phase: "over", result: { winner: 0, reason: "forfeit" } });
  });

  test("for another room is one step, after which the old room is silent", async () => {
    const { match, lobby, clock } = testServer();
    const [{ ada, bob }, other] = [await match(), await lobby()];
    ada.forget();
    await ada.ask({ type: "watch", code: other.code });
    clock.advance({ seconds: 2 });
    expect(ada.all("room")).toMatchObject([{ code: other.code, you: [] }]);
    expect(ada.all("state")).toEqual([]);
    expect(bob.room.result).toMatchObject({ winner: 1, reason: "forfeit" });
  });

  test("a refused move costs no seat", async () => {
    const { match, lobby } = testServer();
    const [{ ada, bob }, full] = [await match(), await lobby()];
    await ada.ask({ type: "join", code: full.code });
    await ada.ask({ type: "join", code: "NOPE" });
    await ada.ask({ type: "create", settings: { level: 0 } });
    expect(ada.errors()).toEqual(["room_full", "no_room", "out_of_range"]);
    expect(bob.room).toMatchObject({ phase: "playing", seats: [{ connected: true }, {}] });
  });

  test("an empty room closes after 10 minutes", async () => {
    const { lobby, clock, spectator } = testServer();
    const { ada, bob, code } = await lobby();
    for (const player of [ada, bob]) player.say({ type: "leave" });
    clock.advance({ seconds: 599 });
    (await spectator(code)).say({ type: "leave" });
    clock.advance({ seconds: 599 });
    const passerBy = await spectator(code);
    expect(passerBy.room.code).toBe(code);
    passerBy.say({ type: "leave" });
    clock.advance({ seconds: 600 });
    expect((await spectator(code)).errors()).toEqual(["no_room"]);
  });
});

describe("spectators", () => {
  test("one who starts in any phase gets that phase and whole boards at once", async () => {
    const { lobby, clock, spectator, topOut } = testServer();
    const { ada, bob, code } = await lobby();
    const crowd = [await spectator(` ${code.toLowerCase()} `)];
    expect(crowd[0].room).toMatchObject({ phase: "lobby", you: [] });
    const steps = {
      countdown: () => [ada, bob].map((player) => player.say({ type: "ready" })),
      playing() {
        clock.advance({ seconds: 4 });
        bob.tap("hold hard");
        clock.advance({ frames: 6 });
      },
      over: () => topOut(ada),
    };
    for (const [phase, step] of Object.entries(steps)) {
      step();
      const late = await spectator(code);
      expect(phases(late)).toEqual([phase]);
      expectWhole(late.all("state")[0]);
      crowd.push(late);
      for (const each of crowd) expect(each.boards).toEqual(bob.boards);
    }
    for (const each of crowd) expect(each.room).toEqual({ ...bob.room, you: [], token: undefined });
  });

  test("one can take a free seat, which starts the count of wins again", async () => {
    const { match, spectator } = testServer();
    const { ada, bob, code } = await match();
    const cy = await spectator(code);
    ada.say({ type: "leave" });
    await cy.ask({ type: "join", code });
    expect(cy.room).toMatchObject({ phase: "lobby", you: [0], token: expect.any(String) });
    expect(bob.room.seats).toMatchObject([{ name: "Cy" }, { wins: 0 }]);
  });

  test("a crowd arriving costs the players one message", async () => {
    const { lobby, spectator, clock } = testServer();
    const { ada, code } = await lobby();
    ada.forget();
    for (let count = 0; count < 20; count++) await spectator(code);
    clock.advance({ seconds: 1 });
    expect(ada.messages).toMatchObject([{ type: "presence", pingsMs: [0, 0], spectators: 20 }]);
  });
});

test("the list has public rooms with players, those with a free seat first", async () => {
  const { greeted, lobby } = testServer();
  const open = await greeted("Dee").ask({ type: "create", rules: "retro" });
  const full = await lobby();
  await lobby({ create: { settings: { public: false } } });
  (await greeted("Gone").ask({ type: "create" })).say({ type: "leave" });
  const [{ rooms }] = (await greeted("Eve").ask({ type: "list" })).all("rooms");
  expect(rooms).toMatchObject([
    { code: open.room.code, rules: "retro", seats: [{ name: "Dee" }, null] },
    { code: full.code, seats: [{ name: "Ada" }, { name: "Bob" }] },
  ]);
});
