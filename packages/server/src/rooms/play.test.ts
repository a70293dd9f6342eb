import { describe, expect, test } from "vitest";
import { leftmost, testServer } from "../testing/test-server.ts";

describe("settings", () => {
  test("reach everyone, clear ready, and govern the match", async () => {
    const { lobby, begin, clock } = testServer();
    const { ada, bob, room } = await lobby();
    bob.say({ type: "ready" });
    const settings = { level: 7, preview: 2, hold: false, garbagePercent: [50, 200] };
    ada.say({ type: "configure", settings });
    expect(bob.room).toMatchObject({ settings, seats: [{ ready: false }, { ready: false }] });
    begin(ada, bob);
    bob.tap("hold");
    clock.advance({ frames: 1 });
    expect(bob.boards[1]).toMatchObject({ level: 7, next: expect.stringMatching(/^..$/), hold: null });
    expect(room.view.match.hosted.match.rules.garbagePercent).toEqual([50, 200]);
  });

  test("another rule set brings its own defaults and keeps the rest", async () => {
    const { ada } = await testServer().lobby({ create: { settings: { level: 9, firstTo: 3, public: false } } });
    ada.say({ type: "configure", rules: "classic" });
    expect(ada.room).toMatchObject({
      rules: "classic",
      settings: { level: 1, preview: 1, hold: false, firstTo: 3, public: false },
    });
  });

  test.each([
    [{ settings: { level: 21 } }, '"level" must be a whole number from 1 to 20.'],
    [{ settings: { preview: 2.5 } }, '"preview" must be a whole number from 1 to 5.'],
    [{ settings: { firstTo: -1 } }, '"firstTo" must be a whole number from 0 to 99.'],
    [{ settings: { garbagePercent: [100, 401] } }, '"garbagePercent" must be a whole number from 0 to 400.'],
    [{ rules: "retro", settings: { preview: 2 } }, '"preview" must be a whole number from 1 to 1.'],
    [{ rules: "classic", settings: { hold: true } }, 'In this room, "hold" can only be false.'],
    [{ settings: { mode: "sprint" } }, 'In this room, "mode" can only be marathon.'],
  ])("%j is refused with what is allowed, and changes nothing", async (change, message) => {
    const { ada, bob } = await testServer().lobby();
    bob.forget();
    ada.say({ type: "configure", ...change });
    expect([ada.all("error"), bob.messages]).toMatchObject([[{ message }], []]);
  });

  test("only the host changes them, and not during a match", async () => {
    const { ada, bob } = await testServer().match();
    for (const player of [ada, bob]) player.say({ type: "configure", rules: "retro" });
    expect([ada.errors(), bob.errors()]).toEqual([["match_on"], ["not_host"]]);
  });

  test("first to 2 ends the series at 2 wins, and the next match starts another", async () => {
    const { match, topOut, begin } = testServer();
    const { ada, bob } = await match({ create: { settings: { firstTo: 2 } } });
    const rounds = [bob, ada, bob, ada].map((loser) => {
      topOut(loser);
      const { seats, result } = ada.room;
      begin(ada, bob);
      return [...seats.map(({ wins }) => wins), result.seriesWon];
    });
    expect(rounds).toEqual([
      [1, 0, false],
      [1, 1, false],
      [2, 1, true],
      [0, 1, false],
    ]);
  });
});

describe("pause", () => {
  test("needs both players, stops the clock, and ends with a countdown when either withdraws", async () => {
    const { match, clock } = testServer();
    const { ada, bob, board } = await match();
    ada.say({ type: "pause", paused: true });
    clock.advance({ seconds: 1 });
    expect(bob.room).toMatchObject({ paused: false, seats: [{ wantsPause: true }, { wantsPause: false }] });
    bob.say({ type: "input", key: "left", down: true });
    bob.say({ type: "pause", paused: true });
    const frozen = structuredClone(ada.boards);
    ada.tap("hard");
    clock.advance({ seconds: 60 });
    expect(ada.room).toMatchObject({ phase: "playing", paused: true });

    ada.say({ type: "pause", paused: false });
    expect(bob.room).toMatchObject({ phase: "countdown", paused: false, countdownMs: 3000 });
    clock.advance({ seconds: 3, frames: 30 });
    expect([bob.room.phase, board(0).frame]).toEqual(["playing", 90]);
    expect(ada.boards).toEqual(frozen);
  });

  test("leaving in the countdown after one is still a forfeit", async () => {
    const { ada, bob } = await testServer().match();
    for (const player of [ada, bob]) player.say({ type: "pause", paused: true });
    ada.say({ type: "pause", paused: false });
    ada.say({ type: "leave" });
    expect(bob.room.result).toMatchObject({ winner: 1, reason: "forfeit" });
  });
});

describe("one keyboard", () => {
  async function shared() {
    const server = testServer();
    const both = await server.greeted("Ada").ask({ type: "create", partner: "Bob" });
    server.begin(both);
    return { ...server, both };
  }

  test("both players hold a key at once, and neither disturbs the other", async () => {
    const { both, clock } = await shared();
    expect(both.room).toMatchObject({ phase: "playing", you: [0, 1], seats: [{ name: "Ada" }, { name: "Bob" }] });
    both.say({ type: "input", key: "left", down: true });
    both.say({ type: "input", key: "right", down: true, seat: 1 });
    clock.advance({ frames: 5 });
    both.say({ type: "input", key: "left", down: false, seat: 1 });
    clock.advance({ frames: 20 });
    expect(leftmost(both.boards[0])).toBe(0);
    expect(Math.max(...both.boards[1].piece.cells.map(([x]) => x))).toBe(9);
  });

  test("pauses at once, and one token reclaims both seats", async () => {
    const { both, greeted } = await shared();
    both.say({ type: "pause", paused: true });
    const back = await greeted("Ada").ask({ type: "resume", token: both.room.token });
    expect(back.room).toMatchObject({ paused: true, you: [0, 1] });
  });

  test("either name can be changed between matches", async () => {
    const { both, topOut } = await shared();
    both.say({ type: "rename", name: "Early" });
    topOut(both);
    both.say({ type: "rename", name: "Bea", seat: 1 });
    expect([both.errors(), both.room.seats.map(({ name }) => name)]).toEqual([["match_on"], ["Ada", "Bea"]]);
  });
});

describe("solo", () => {
  test("a score attack ends after two minutes", async () => {
    const { greeted, begin, clock } = testServer();
    const ada = await greeted("Ada").ask({ type: "create", seats: 1, settings: { mode: "score" } });
    begin(ada);
    ada.tap("wallLeft");
    clock.advance({ seconds: 21 });
    ada.tap("wallRight");
    clock.advance({ seconds: 100 });
    expect(ada.room.result).toMatchObject({ reason: "time", frames: 7200 });
  });

  test("a restart ends the game and deals a new one, and spectators follow", async () => {
    const { greeted, begin, clock, spectator } = testServer();
    const ada = await greeted("Ada").ask({ type: "create", seats: 1 });
    const cy = await spectator(ada.room.code);
    begin(ada);
    ada.tap("hard");
    ada.say({ type: "restart" });
    clock.advance({ seconds: 1 });
    expect(
      cy
        .all("room")
        .slice(-3)
        .map(({ phase }) => phase),
    ).toEqual(["over", "countdown", "playing"]);
    expect(cy.boards).toMatchObject([{ pieces: 0, rows: [] }]);
  });

  test("a versus match cannot be restarted", async () => {
    const { ada } = await testServer().match();
    ada.say({ type: "restart" });
    expect([ada.errors(), ada.room.phase]).toEqual([["not_solo"], "playing"]);
  });
});
