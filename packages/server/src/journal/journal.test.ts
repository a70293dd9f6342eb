import { describe, expect, test } from "vitest";
import { storedServer, testDisk } from "../testing/stored-server.ts";

const results = (client) => client.all("room").flatMap(({ result }) => result ?? []);
const count = async ({ db }, table) => (await db.selectFrom(table).selectAll().execute()).length;
const back = (server, { room }) => server.greeted("Anyone").ask({ type: "resume", token: room.token });

describe("a match survives the server", () => {
  test("after a kill it waits for both players, counts down, and goes on at most 1 s back with the same pieces", async () => {
    const disk = await testDisk();
    const first = await storedServer(disk);
    const { ada, bob, code, room } = await first.match({ create: { settings: { level: 2, firstTo: 3 } } });
    ada.tap("wallLeft hard hold");
    bob.say({ type: "input", key: "right", down: true });
    await first.pass(2.3);
    first.kill();
    const killedFrame = room.view.match.hosted.frame;

    const second = await storedServer(disk);
    const ada2 = await back(second, ada);
    await second.pass(10);
    expect(ada2.room).toMatchObject({
      code,
      paused: true,
      token: ada.room.token,
      settings: { firstTo: 3 },
      seats: [{ name: "Ada" }, { connected: false }],
    });
    const bob2 = await back(second, bob);
    expect(bob2.room.phase).toBe("countdown");
    expect(killedFrame - bob2.all("state")[0].frame).toBeOneOf([...Array(61).keys()]);
    expect(bob2.boards[0]).toMatchObject({ rows: bob.boards[0].rows, hold: bob.boards[0].hold });
    await second.pass(3);

    // The dead server's match is still in memory, so both can be played on and compared, well past what had been dealt.
    for (const [server, player] of [
      [first, ada],
      [second, ada2],
    ]) {
      player.tap("wallRight hard hard wallLeft hard ".repeat(4).trim());
      server.clock.advance({ frames: 1 });
    }
    expect(ada2.boards[0]).toMatchObject({ pieces: 13, next: ada.boards[0].next, rows: ada.boards[0].rows });
  });

  test("a clean stop loses nothing, and a pause, the wins and a lobby come back too", async () => {
    const disk = await testDisk();
    const first = await storedServer(disk);
    const [{ ada, bob }, waiting] = [await first.match(), await first.lobby()];
    first.topOut(bob);
    await first.pass(0.1);
    first.begin(ada, bob);
    ada.tap("hard");
    for (const player of [ada, bob]) player.say({ type: "pause", paused: true });
    await first.game.close();

    const second = await storedServer(disk);
    const [ada2, bob2] = [await back(second, ada), await back(second, bob)];
    await second.pass(5);
    expect([bob2.boards, bob2.room.paused, bob2.room.seats[0].wins]).toEqual([bob.boards, true, 1]);
    ada2.say({ type: "pause", paused: false });
    expect(bob2.room.phase).toBe("countdown");
    expect((await back(second, waiting.bob)).room).toMatchObject({ phase: "lobby", you: [1] });
  });

  test("one who does not come back within 20 s loses, and a closed room leaves nothing in the journal", async () => {
    const disk = await testDisk();
    const first = await storedServer(disk);
    const { ada } = await first.match();
    ada.tap("hard");
    await first.pass(1);
    first.kill();
    const second = await storedServer(disk);
    const ada2 = await back(second, ada);
    await second.pass(20.1);
    expect(ada2.room.result).toMatchObject({ winner: 0, reason: "disconnect", stored: true });
    await ada2.ask({ type: "leave" });
    second.clock.advance({ seconds: 600 });
    await second.pass(1.1);
    expect([await count(disk, "live_rooms"), await count(disk, "live_log")]).toEqual([0, 0]);
  });

  test.each([
    ["log", "live_log", { batch: "{" }],
    ["log's keys", "live_log", { batch: '{"entries":[15],"clock":0,"boards":[0,0]}' }],
    ["snapshot", "live_rooms", { snapshot: '{"version":99}' }],
  ])(
    "the journal holds no token, and a room whose %s cannot be read stays there, beside the others",
    async (_, table, damage) => {
      const disk = await testDisk();
      const first = await storedServer(disk);
      const [broken, whole] = [await first.match(), await first.match()];
      await first.pass(1);
      first.kill();
      expect(JSON.stringify(await disk.direct.call("readJournal"))).not.toContain(whole.ada.room.token.split(".")[1]);
      await disk.db.updateTable(table).set(damage).where("code", "=", broken.code).execute();
      const saved = async () => (await disk.direct.call("readJournal")).find(({ code }) => code === broken.code);
      const before = await saved();
      const second = await storedServer(disk);
      expect(second.faults.splice(0)).toMatchObject([
        { message: `Room ${broken.code} could not be recovered, and was left in the journal.` },
      ]);
      expect((await back(second, whole.ada)).room.code).toBe(whole.code);
      await second.pass(1);
      expect([before.code, await saved()]).toEqual([broken.code, before]);
    },
  );
});

describe("a result", () => {
  async function ratedMatch() {
    const disk = await testDisk();
    const server = await storedServer(disk);
    const [ada, bob] = [await server.member("Ada"), await server.member("Bob")];
    await server.quickMatch(ada, bob);
    return { ...server, disk, ada, bob };
  }

  test("is announced only after its commit, with its replay and ratings", async () => {
    const { disk, ada, bob, pass, topOut } = await ratedMatch();
    let release;
    disk.stalled = new Promise((resolve) => (release = resolve));
    topOut(bob);
    await pass(1.5);
    expect(results(ada)).toEqual([]);
    release();
    await pass(0);
    expect(results(ada)).toMatchObject([
      { stored: true, players: [{ rating: { before: 1500, after: expect.closeTo(1662.3, 1) } }, {}] },
    ]);
    expect([await count(disk, "matches"), await count(disk, "replays")]).toEqual([1, 1]);
  });

  test("that takes over 2 s is announced as not stored, and again once it is", async () => {
    const { disk, ada, bob, pass, game } = await ratedMatch();
    let release;
    disk.stalled = new Promise((resolve) => (release = resolve));
    bob.say({ type: "leave" });
    await pass(6);
    expect([results(ada).at(-1).stored, results(bob).length, game.journal.problem]).toEqual([
      false,
      1,
      "a write has taken over 5 s",
    ]);
    release();
    await pass(0);
    expect(results(ada).at(-1)).toMatchObject({ winner: 0, reason: "forfeit", stored: true });
  });

  test("is stored and rated once, though its commit is retried and the server is then killed", async () => {
    const { disk, ada, bob, pass, topOut, kill } = await ratedMatch();
    disk.loseReplies = true;
    topOut(bob);
    await pass(2);
    kill();
    disk.loseReplies = false;
    const second = await storedServer(disk);
    await second.pass(0.1);
    expect((await back(second, ada)).room.result).toMatchObject({
      match: ada.room.result.match,
      winner: 0,
      stored: true,
    });
    expect(await count(disk, "matches")).toBe(1);
    expect((await disk.direct.call("profileDetail", ada.id)).ratings).toEqual([expect.closeTo(1662.3, 1)]);
  });

  test("on a read-only disk play goes on, the log says why once, and nothing is lost when it mends", async () => {
    const { disk, ada, bob, pass, topOut, begin, logged, game } = await ratedMatch();
    await disk.setReadOnly(true);
    for (const _ of [1, 2]) {
      topOut(bob);
      await pass(1);
      expect(ada.room.result.stored).toBe(false);
      begin(ada, bob);
    }
    expect([logged, game.journal.problem]).toEqual([
      [expect.stringMatching(/^Storage is failing: .*readonly/)],
      expect.stringContaining("readonly"),
    ]);
    await disk.setReadOnly(false);
    await pass(1);
    expect([await count(disk, "matches"), logged.at(-1), game.journal.problem, ada.room.phase]).toEqual([
      2,
      "Storage works again.",
      null,
      "playing",
    ]);
  });

  async function soloGames({ greeted, pass, topOut }, count) {
    const players = Array.from({ length: count }, () => greeted("Solo"));
    for (const player of players) await player.ask({ type: "create", seats: 1, ready: true });
    await pass(3);
    return () => players.map(topOut);
  }

  test("is never dropped by a slow disk: new matches are refused until it has caught up", async () => {
    const disk = await testDisk();
    const server = await storedServer(disk, { limits: { waitingResults: 2, unstoredResults: 3 } });
    const { ada, bob } = await server.lobby();
    const finish = await soloGames(server, 5);
    let release;
    disk.stalled = new Promise((resolve) => (release = resolve));
    finish();
    const starts = [{ type: "ready" }, { type: "queue", queued: true }, { type: "create", seats: 1, ready: true }];
    for (const message of starts) await ada.ask(message);
    expect(ada.all("error")).toMatchObject(
      starts.map(() => ({ code: "overloaded", detail: { cause: "results_waiting", max: 2 } })),
    );
    release();
    await server.pass(1);
    server.begin(ada, bob);
    expect([await count(disk, "matches"), server.logged, ada.room.phase]).toEqual([5, [], "playing"]);
  });

  test("while writes fail, play goes on past the bound, and a rated result outlasts unrated ones", async () => {
    const disk = await testDisk();
    const server = await storedServer(disk, { limits: { waitingResults: 1, unstoredResults: 2 } });
    const [ada, bob] = [await server.member("Ada"), await server.member("Bob")];
    await server.quickMatch(ada, bob);
    await disk.setReadOnly(true);
    for (const _ of [1, 2]) (await soloGames(server, 1))();
    server.topOut(bob);
    await disk.setReadOnly(false);
    await server.pass(1);
    expect([await count(disk, "matches"), ada.room.result.stored]).toEqual([2, true]);
    expect(server.logged.filter((line) => line.includes("is lost"))).toEqual([expect.stringContaining('"Solo"')]);
  });

  test("is not lost to a newcomer who takes the seat before it is announced", async () => {
    const { disk, ada, bob, pass, greeted } = await ratedMatch();
    const { code } = ada.room;
    disk.stalled = new Promise(() => {});
    await bob.ask({ type: "create" });
    await greeted("Cy").ask({ type: "join", code });
    await pass(2.1);
    expect(ada.all("room").slice(-2)).toMatchObject([{ result: { reason: "forfeit" } }, { phase: "lobby" }]);
  });
});

test("a deleted profile's game does not come back with its room, and nor does its name", async () => {
  const disk = await testDisk();
  const first = await storedServer(disk);
  const ada = await (await first.member("Ada")).ask({ type: "create", seats: 1, ready: true });
  await first.pass(3);
  first.topOut(ada);
  await first.pass(1);
  await disk.direct.call("deleteProfile", ada.id);
  first.kill();
  const second = await storedServer(disk);
  await second.game.topology.runOnEveryNode({ kind: "forget", subject: ada.id });
  await second.pass(1);
  expect([await count(disk, "matches"), await count(disk, "live_rooms")]).toEqual([0, 1]);
  expect(JSON.stringify(await disk.direct.call("readJournal"))).not.toContain('"Ada"');
});

test("an idle server does not take a disk for mended, and says what it loses by stopping on one", async () => {
  const disk = await testDisk();
  const { member, pass, match, topOut, logged, game } = await storedServer(disk);
  await disk.setReadOnly(true);
  expect((await member("Ada")).errors()).toEqual(["storage_down"]);
  await pass(2);
  expect(game.journal.problem).toContain("readonly");
  const { ada } = await match();
  topOut(ada);
  expect([await game.close(), logged.at(-1)]).toEqual([false, expect.stringContaining(ada.room.result.match)]);
});

test("deleting the loser's profile clears the result, and seats nobody from the queue in a full room", async () => {
  const { member, spectator, begin, topOut, pass, game } = await storedServer(await testDisk());
  const ada = await (await member("Ada")).ask({ type: "create" });
  const bob = await (await member("Bob")).ask({ type: "join", code: ada.room.code });
  const cy = await (await spectator(ada.room.code)).ask({ type: "line", waiting: true });
  begin(ada, bob);
  topOut(bob);
  await pass(1);
  await game.topology.runOnEveryNode({ kind: "forget", subject: bob.id });
  await pass(5);
  expect([cy.room.phase, cy.room.token]).toEqual(["lobby", undefined]);
});
