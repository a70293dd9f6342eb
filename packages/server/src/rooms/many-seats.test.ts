import { describe, expect, test } from "vitest";
import { field } from "../testing/test-field.ts";

const each = (client, name) => client.room.seats.map((seat) => seat?.[name] ?? null);
const idleBots = { bots: { nameOf: () => "Bot", start: () => () => {} } };

describe("a match starts", () => {
  test("by itself when a full room is ready, and ends in places", async () => {
    const { players, host, begin, topOut } = await field(4);
    await begin();
    await topOut(players[2], players[0]);
    expect([host.room.phase, host.boards.map(({ place }) => place)]).toEqual(["playing", [3, null, 4, null]]);
    await topOut(players[1]);
    expect(host.room.result).toMatchObject({ winner: 3, reason: "topout", places: [3, 2, 4, 1], stored: true });
    expect([each(host, "wins"), host.room.rated, host.errors()]).toEqual([[0, 0, 0, 1], undefined, []]);
  });

  test("when the host says so, with those who are ready, if they make two sides", async () => {
    const { players, host, pass, topOut } = await field(4, { seats: 6 });
    players[1].say({ type: "ready" });
    for (const player of [players[1], host]) player.say({ type: "start" });
    expect([players[1].errors(), host.errors()]).toEqual([["not_host"], ["one_side"]]);
    players[3].say({ type: "ready" });
    host.say({ type: "start" });
    await pass(3.1);
    expect([each(host, "playing"), Object.keys(host.boards)]).toEqual([
      [null, true, null, true, null, null],
      ["1", "3"],
    ]);
    host.tap("hard");
    await topOut(players[1]);
    expect(host.room.result.places).toEqual([null, 2, null, 1, null, null]);
    expect(host.room.result.players).toMatchObject([
      { name: "P1", seat: 1, place: 2 },
      { name: "P3", seat: 3, place: 1 },
    ]);
  });

  test("within a series, as soon as all who are seated are ready", async () => {
    const { players, host, begin, topOut } = await field(3, { seats: 6, settings: { firstTo: 2 } });
    await begin();
    await topOut(players[2], players[1]);
    for (const player of players) player.say({ type: "ready" });
    expect(host.room.phase).toBe("countdown");
  });

  test("15 s after most are ready, unless they stop being", async () => {
    const { players, host, pass } = await field(4, { seats: 8 });
    for (const player of players.slice(0, 2)) player.say({ type: "ready" });
    expect(host.room.startsInMs).toBeUndefined();
    players[2].say({ type: "ready" });
    await pass(10);
    for (const ready of [false, true]) players[2].say({ type: "ready", ready });
    expect(host.room.startsInMs).toBe(15_000);
    await pass(14.9);
    expect(host.room.phase).toBe("lobby");
    await pass(0.2);
    expect([host.room.phase, each(host, "playing").slice(0, 4)]).toEqual(["countdown", [true, true, true, null]]);
  });

  test("not while everyone is on one team, nor because the bots are ready", async () => {
    const teams = await field(3, { settings: { teams: 2 } });
    teams.players[1].say({ type: "team", team: 0 });
    for (const player of teams.players) player.say({ type: "ready" });
    teams.host.say({ type: "start" });
    expect([teams.host.errors(), teams.host.room.phase]).toEqual([["one_side"], "lobby"]);

    const { host, open, server } = await field(1, { seats: 5 }, idleBots);
    host.say({ type: "addBot", level: 1, fill: true });
    expect(each(host, "botLevel")).toEqual([null, 1, 1, 1, 1]);
    expect([open("x").errors(), server().faults, host.room.startsInMs]).toEqual([[], [], undefined]);
  });
});

describe("people come and go", () => {
  test("a latecomer watches, can be ready, and plays the next", async () => {
    const { players, host, join, begin, topOut, pass } = await field(3, { seats: 4 });
    await begin();
    const late = await join("Late");
    late.say({ type: "ready" });
    expect([late.room.you, late.room.seats[3].playing, late.boards.length, host.room.phase]).toEqual([
      [3],
      undefined,
      3,
      "playing",
    ]);
    await topOut(players[0], players[1]);
    expect(late.boards.map(({ place }) => place)).toEqual([3, 2, 1]);
    for (const player of players) player.say({ type: "ready" });
    await pass(3.1);
    expect([late.room.phase, late.boards[3].piece !== null, each(host, "wins")]).toEqual([
      "playing",
      true,
      [0, 0, 1, 0],
    ]);
  });

  test("a latecomer can take a name and a profile while the match is on", async () => {
    const { host, join, begin } = await field(3, { seats: 4 });
    await begin();
    const late = await join("Late");
    await late.ask({ type: "rename", name: "Lee" });
    expect([late.errors(), host.room.seats[3].name]).toEqual([[], "Lee"]);
    await late.ask({ type: "claim", name: "Lea" });
    expect([host.room.seats[3].name, host.room.seats[3].guest]).toEqual(["Lea", undefined]);
  });

  test("one who leaves is out, is still named, and keeps their seat from others until the result", async () => {
    const { players, host, join, begin, topOut, pass } = await field(3);
    await begin();
    await players[1].ask({ type: "leave" });
    await pass(1);
    expect([host.boards[1].place, host.room.departed]).toEqual([3, [{ seat: 1, name: "P1", guest: true }]]);
    expect((await join("Late")).errors()).toEqual(["room_full"]);
    await topOut(players[2]);
    expect([(await join("Late")).room.you, host.room.result.places]).toEqual([[1], [1, 3, 2]]);
  });

  test("one who drops is out after 20 s, and if all drop nobody wins", async () => {
    const { players, host, watch, begin, pass } = await field(3);
    await begin();
    players[1].session.end();
    await pass(20.5);
    expect([host.room.phase, host.boards[1].end.reason]).toEqual(["playing", "left"]);
    const spectator = await watch("Fan");
    for (const player of [host, players[2]]) player.session.end();
    await pass(21);
    expect(spectator.room.result).toMatchObject({ winner: null, reason: "abandoned", places: [1, 3, 1] });
  });

  test("those who wait take the seats of those who came last", async () => {
    const { players, host, watch, begin, topOut, pass } = await field(4);
    for (const name of ["A", "B"]) (await watch(name)).say({ type: "line", waiting: true });
    await begin();
    await topOut(players[3], players[1], players[2]);
    await pass(5.1);
    expect(each(host, "name")).toEqual(["P0", "B", "P2", "A"]);
  });

  test("one who has lost their seat, and queues, waits for the next result", async () => {
    const { players, host, watch, begin, topOut, pass } = await field(4);
    const newcomer = await watch("A");
    newcomer.say({ type: "line", waiting: true });
    await begin();
    await topOut(players[3], players[2], players[1]);
    await pass(5.1);
    players[3].say({ type: "line", waiting: true });
    await pass(5.1);
    expect(each(host, "name")).toEqual(["P0", "P1", "P2", "A"]);
    await begin([...players.slice(0, 3), newcomer]);
    await topOut(players[1], players[2], newcomer);
    await pass(5.1);
    expect(each(host, "name")).toEqual(["P0", "P3", "P2", "A"]);
  });

  test("one who sits out while others queue has 30 s to be ready, and one who is ready stays", async () => {
    const { players, host, watch, begin, pass } = await field(4);
    await begin(players.slice(0, 2));
    await pass(5);
    expect(host.room.seats[3].readyWithinMs).toBeUndefined();
    players[2].say({ type: "ready" });
    (await watch("A")).say({ type: "line", waiting: true });
    await pass(29);
    expect(each(host, "name")).toEqual(["P0", "P1", "P2", "P3"]);
    await pass(7);
    expect([each(host, "name"), host.room.phase]).toEqual([["P0", "P1", "P2", "A"], "playing"]);
  });

  test("a host who is out can remove a player who holds up the match, and one in play cannot", async () => {
    const { host, begin, topOut, pass } = await field(3);
    await begin();
    host.say({ type: "remove", seat: 1 });
    await topOut(host);
    host.say({ type: "remove", seat: 1 });
    await pass(1);
    expect([host.errors(), host.room.result.places]).toEqual([["match_on"], [3, 2, 1]]);
  });

  test("a large room's changes are announced together, but at once to whoever made one", async () => {
    const { players, host, pass } = await field(40);
    await pass(1);
    host.forget();
    for (const player of players.slice(1, 16)) player.say({ type: "ready" });
    expect(players[15].room.seats[15].ready).toBe(true);
    await pass(0.3);
    expect([host.all("room").length, each(host, "ready").filter(Boolean).length]).toEqual([2, 15]);
  });
});

describe("teams", () => {
  test("take newcomers in the smallest, are chosen, assigned and shuffled, and must exist", async () => {
    const { players, host, join } = await field(4, { seats: 8, settings: { teams: 2 } });
    players[3].say({ type: "team", team: 0 });
    await join("P4");
    expect(each(host, "team").slice(0, 5)).toEqual([0, 1, 0, 0, 1]);
    for (const message of [{ team: 2 }, { team: -1 }, { team: 0, seat: 4 }])
      players[1].say({ type: "team", ...message });
    host.say({ type: "team", team: 0, seat: 4 });
    expect([players[1].errors(), each(host, "team")[4]]).toEqual([["no_such_team", "no_such_team", "not_host"], 0]);
    const deals = Array.from({ length: 12 }, () => {
      host.say({ type: "shuffle" });
      return each(host, "team").slice(0, 5);
    });
    expect(new Set(deals.map((teams) => teams.toSorted().join()))).toEqual(new Set(["0,0,0,1,1"]));
    expect(new Set(deals.map(String)).size).toBeGreaterThan(1);
  });

  test("win a series together, though their players change", async () => {
    const { players, host, join, begin, topOut } = await field(4, { settings: { teams: 2, firstTo: 2 } });
    await begin();
    await topOut(players[1], players[0], players[2]);
    expect([host.room.result.winner, host.room.result.places, host.room.teamWins]).toEqual([1, [2, 1, 2, 1], [0, 1]]);
    for (const seat of [1, 3]) await players[seat].ask({ type: "leave" });
    await begin([host, players[2], await join("A"), await join("B")]);
    await topOut(players[0], players[2]);
    expect([host.room.result.seriesWon, host.room.teamWins]).toEqual([true, [0, 2]]);
  });

  test.each([
    [{ seats: 2, settings: { teams: 2 } }, "not_in_rules"],
    [{ seats: 3, settings: { teams: 4 } }, "not_in_rules"],
    [{ seats: 8, settings: { teams: 1 } }, "not_in_rules"],
    [{ seats: 8, settings: { teams: 2, mode: "sprint" } }, "not_in_rules"],
    [{ seats: 8, partner: "Twin" }, "not_in_rules"],
    [{ seats: 101 }, "bad_field"],
  ])("%j is refused", async (create, error) => {
    const { open } = await field(3);
    expect((await open("New").ask({ type: "create", ...create })).errors()).toEqual([error]);
  });
});

test("the host changes the number of seats between matches, and players move up with their handicaps", async () => {
  const { players, host, begin } = await field(5, { settings: { teams: 3, garbagePercent: [100, 100, 100, 100, 50] } });
  host.say({ type: "configure", seats: 4 });
  for (const seat of [1, 2, 3]) await players[seat].ask({ type: "leave" });
  host.say({ type: "configure", seats: 2 });
  expect([host.errors(), each(host, "name"), players[4].room.you]).toEqual([["seats_in_use"], ["P0", "P4"], [1]]);
  expect([host.room.settings.teams, host.room.settings.garbagePercent, each(host, "team")]).toEqual([
    undefined,
    [100, 50],
    [null, null],
  ]);
  await begin([host, players[4]]);
  host.say({ type: "configure", seats: 9 });
  expect([host.errors().at(-1), host.room.phase, host.boards[1].target]).toEqual(["match_on", "playing", undefined]);
});

test.each([false, true])(
  "a new series starts from 0 after its winner has left (settings changed: %s)",
  async (changes) => {
    const { players, host, begin, topOut } = await field(3, { settings: { firstTo: 2 } });
    for (const losers of [
      [1, 2],
      [0, 1],
      [0, 1],
    ]) {
      await begin();
      await topOut(...losers.map((seat) => players[seat]));
    }
    await players[2].ask({ type: "leave" });
    if (changes) host.say({ type: "configure", settings: { level: 2 } });
    await begin(players.slice(0, 2));
    await topOut(players[1]);
    expect([host.room.result.seriesWon, each(host, "wins")]).toEqual([false, [1, 0, null]]);
  },
);

test("only the host pauses and resumes", async () => {
  const { players, host, begin, pass } = await field(3);
  await begin();
  for (const player of [players[1], host]) player.say({ type: "pause", paused: true });
  players[1].say({ type: "pause", paused: false });
  expect([players[1].errors(), players[2].room.paused]).toEqual([["not_host", "not_host"], true]);
  host.say({ type: "pause", paused: false });
  await pass(3.1);
  expect(players[2].room).toMatchObject({ phase: "playing", paused: false });
});

test("after a restart a match goes on with its places and targets, without waiting for those who are out", async () => {
  const { players, join, begin, topOut, pass, restart } = await field(5, { seats: 6 });
  await begin(players.slice(0, 4));
  players[0].say({ type: "target", seat: 3 });
  await topOut(players[1]);
  await restart();
  const back = [await join("P0"), await join("P2"), await join("P3")];
  await pass(3.1);
  expect([back[0].room.paused, back[0].boards[1].place, back[0].boards[0].target]).toEqual([false, 4, 3]);
  expect((await join("P4")).room.seats[4].playing).toBeUndefined();
  await topOut(back[0], back[1]);
  expect(back[2].room.result.places).toEqual([3, 4, 2, 1, null, null]);
});

test.each([
  { type: "pause", paused: true },
  { type: "configure", seats: 100 },
])("$type in a large room counts as several requests", async (message) => {
  const { host } = await field(20, { seats: 100 });
  for (let count = 0; count < 41; count++) host.say(message);
  expect(host.errors()).toContain("requests_too_fast");
});

describe("a client without the feature", () => {
  test("is not listed a larger room, and cannot make or enter one", async () => {
    const { host, code, open, server } = await field(2, { seats: 3 });
    const old = server().greeted("Old");
    const entries = [
      { type: "create", seats: 3 },
      { type: "join", code },
      { type: "watch", code },
    ];
    for (const entry of [...entries, { type: "resume", token: host.room.token }, { type: "list" }])
      await old.ask(entry);
    expect([old.errors(), old.all("rooms")[0].rooms, old.room]).toEqual([Array(4).fill("needs_update"), [], null]);
    expect((await open("New").ask({ type: "list" })).all("rooms")[0].rooms).toHaveLength(1);
  });

  test("is not outgrown while its seat is being kept", async () => {
    const { host, code, server } = await field(1, { seats: 2 });
    (await server().greeted("Old").ask({ type: "join", code })).session.end();
    host.say({ type: "configure", seats: 3 });
    expect(host.all("error")).toMatchObject([{ code: "needs_update", detail: { given: "Old" } }]);
  });

  test("is named when the host tries to outgrow it, and gets a duel's result as ever", async () => {
    const { host, code, server, pass } = await field(1, { seats: 2 });
    const old = await server().greeted("Old").ask({ type: "join", code });
    host.say({ type: "configure", seats: 3 });
    expect(host.all("error")).toMatchObject([{ code: "needs_update", detail: { given: "Old" } }]);
    server().begin(host, old);
    server().topOut(old);
    await pass(1);
    expect([host.room.result.places, "places" in old.room.result]).toEqual([[1, 2], false]);
  });
});
