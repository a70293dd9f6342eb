import { expect, test } from "vitest";
import { causesOf } from "../testing/test-series.ts";
import { scriptedBots, tournamentServer, viewOf } from "../testing/test-tournament.ts";

const TWO = ["Ada", "Bob"];
const FOUR = [...TWO, "Cy", "Di"];
const seatNames = ({ room }) => room.seats.map(({ name }) => name);
const leftRooms = (client) => client.all("left").map(({ code }) => code);

test("four plain clients are called, play to the podium, and their rooms go", async () => {
  const { started, begin, lose, skip, game } = await tournamentServer();
  const { code, players, organiser } = await started(FOUR, { finalFirstTo: 2 });
  const [ada, bob, cy, di] = players;
  expect([seatNames(ada), seatNames(cy)]).toEqual([
    ["Ada", "Di"],
    ["Bob", "Cy"],
  ]);
  expect(di.room).toMatchObject({ you: [1], host: null, tournament: { code, pairing: 0 }, settings: { title: "Cup" } });
  expect(di.room.seats[1].readyWithinMs).toBe(180_000);
  await begin(...players);
  expect(viewOf(organiser).pairings.map(({ status }) => status)).toEqual(["playing", "playing", "waiting"]);
  await lose(di);
  await ada.ask({ type: "ready" });
  await di.ask({ type: "ready" });
  expect(ada.room.phase).toBe("over");
  await lose(bob);
  expect([seatNames(ada), ada.room.settings.firstTo]).toEqual([["Ada", "Cy"], 2]);
  await begin(ada, cy);
  await lose(ada);
  await lose(ada);
  const { phase, standings } = di.all("tournament").at(-1);
  expect([phase, ...standings.map(({ name, place }) => `${place} ${name}`)]).toEqual([
    ...["over", "1 Cy", "2 Ada", "3 Bob", "3 Di"],
  ]);
  for (const client of [...players, organiser]) client.session.end();
  for (const seconds of [20, 1, 1]) await skip(seconds);
  expect([game.directory.size, game.tournaments.size]).toEqual([0, 0]);
});

test("a pairing's room cannot be changed, and anyone else who joins it watches", async () => {
  const { started, greeted } = await tournamentServer();
  const [ada] = (await started(TWO, { rated: true })).players;
  const old = await greeted("Old").ask({ type: "join", code: ada.room.code });
  await old.ask({ type: "line", waiting: true });
  const changes = [{ type: "configure" }, { type: "addBot", level: 1 }, { type: "remove", seat: 1 }, { type: "start" }];
  for (const change of changes) await ada.ask(change);
  expect([old.room.you, ...old.errors(), ...ada.errors()]).toEqual([[], ...Array(5).fill("tournament_room")]);
});

test("leaving before the series costs nothing, and a second tab takes the seat only when it asks", async () => {
  const { started, again, until } = await tournamentServer();
  const { code, players } = await started(TWO);
  const [ada, bob] = players;
  await bob.ask({ type: "ready" });
  await ada.ask({ type: "leave" });
  expect(bob.room.seats).toMatchObject([{ name: "Ada", connected: false }, { ready: true }]);
  await ada.ask({ type: "watchTournament", code });
  const tab = await (await again(ada)).ask({ type: "watchTournament", code });
  expect([bob.room.seats[0].connected, tab.room]).toEqual([true, null]);
  await tab.ask({ type: "join", code: bob.room.code });
  await tab.ask({ type: "ready" });
  await until(() => bob.room.phase === "countdown");
  expect(ada.errors()).toEqual(["replaced"]);
});

test("someone in another game is called when they leave it, and someone in the queue at once", async () => {
  const { create, skip } = await tournamentServer();
  const { players, start } = await create(TWO);
  const [ada, bob] = players;
  await ada.ask({ type: "create", seats: 1, ready: true });
  await bob.ask({ type: "queue", queued: true });
  await start();
  expect([ada.room.tournament, bob.room.you, bob.all("queue").at(-1).queued]).toEqual([undefined, [1], false]);
  await ada.ask({ type: "leave" });
  await skip(1);
  expect(ada.room.code).toBe(bob.room.code);
});

test("whoever is not ready by the deadline forfeits", async () => {
  const { started, skip } = await tournamentServer();
  const { players, view } = await started(TWO, { absentMinutes: 1 });
  await players[1].ask({ type: "ready" });
  await skip(59);
  expect(view().phase).toBe("running");
  await skip(1);
  expect(view().pairings).toMatchObject([{ winner: 1, reason: "absent" }]);
  expect(leftRooms(players[0])).toEqual([players[0].room.code]);
});

test("after a restart, or an outage of the database, players have their full time again", async () => {
  const first = await tournamentServer();
  const { code, players } = await first.started(TWO, { absentMinutes: 1 });
  await first.skip(50);
  const { again, skip, disk } = await first.restart();
  await skip(0);
  const bob = await (await again(players[1])).ask({ type: "watchTournament", code });
  expect(bob.room).toMatchObject({ code: players[1].room.code, seats: [{ readyWithinMs: 60_000 }, {}] });
  await bob.ask({ type: "ready" });
  await skip(55);
  disk.loseReplies = true;
  await skip(10);
  disk.loseReplies = false;
  for (const seconds of [1, 1, 55]) await skip(seconds);
  expect(viewOf(bob).phase).toBe("running");
  await skip(5);
  expect(viewOf(bob).pairings).toMatchObject([{ winner: 1, reason: "absent" }]);
});

test("one who is slow to come back after a restart is called again, with the score kept", async () => {
  const first = await tournamentServer();
  const { code, players } = await first.started(TWO, { firstTo: 2 });
  await first.begin(...players);
  await first.lose(players[1]);
  const { again, skip, begin, lose } = await first.restart();
  const bob = await (await again(players[1])).ask({ type: "watchTournament", code });
  await skip(21);
  expect(bob.room).toMatchObject({ phase: "lobby", seats: [{ wins: 1, connected: false }, { wins: 0 }] });
  await begin(await (await again(players[0])).ask({ type: "enterTournament", code }), bob);
  await lose(bob);
  expect(viewOf(bob).pairings).toMatchObject([{ winner: 0, wins: [2, 0], reason: "played" }]);
});

test("a room that was lost before it was journalled, or that the operator closed, is opened anew", async () => {
  const first = await tournamentServer();
  const { code, players } = await first.started(TWO);
  first.kill();
  const { again, game, until } = await tournamentServer({}, first.disk);
  const ada = await (await again(players[0])).ask({ type: "watchTournament", code });
  const second = ada.room.code;
  game.directory.get(second).closeByOperator();
  await until(() => ada.room.code !== second);
  expect(second).not.toBe(players[0].room.code);
});

test("three draws end a room's series with no winner, and the pairing goes on in another", async () => {
  const { started, begin, lose } = await tournamentServer();
  const { players, view } = await started(TWO, { firstTo: 2 });
  await begin(...players);
  await lose(players[0]);
  for (let draws = 0; draws < 3; draws++) await lose(...players);
  const { series } = players[0].all("room").findLast(({ result }) => result).result;
  expect(series).toMatchObject({ isOver: true, winner: null });
  expect(view().pairings).toMatchObject([{ status: "called", wins: [0, 1], room: players[0].room.code }]);
});

test("an award closes the room in the middle of a rated game, which counts for nothing", async () => {
  const { started, begin, skip, disk } = await tournamentServer();
  const { players, manage, view } = await started(TWO, { rated: true });
  await begin(...players);
  await skip(4);
  await manage({ kind: "award", pairing: 0, entrant: players[1].id });
  await skip(1);
  expect(players.map(leftRooms)).toEqual(Array(2).fill([players[0].room.code]));
  expect(view().pairings).toMatchObject([{ winner: 1, wins: [0, 0], reason: "awarded" }]);
  expect(await disk.direct.call("ratingsOf", [players[0].id, players[1].id])).toEqual({});
});

test("a rated pairing needs only a plain ready, and past the pair's daily bound it is unrated", async () => {
  const { started, begin, lose } = await tournamentServer({ limits: { ratedSeriesPerPair: 1 } });
  const { players } = await started(TWO, { format: "double", rated: true });
  await begin(...players);
  await lose(players[1]);
  const { result } = players[0].all("room").findLast((room) => room.result);
  await begin(...players);
  expect([result.players[0].rating !== undefined, players[0].room.rated]).toEqual([true, undefined]);
});

test("in a league a pairing is called while both are here, and one who lets it pass is away until they come back", async () => {
  const { create, skip } = await tournamentServer();
  const { code, players, start, view } = await create(TWO, { pace: "league", absentMinutes: 1 });
  const [ada, bob] = players;
  const status = () => [view().pairings[0].status, view().entrants[1].here];
  await bob.ask({ type: "watchTournament", code, watching: false });
  await start();
  expect(status()).toEqual(["waiting", undefined]);
  await bob.ask({ type: "watchTournament", code });
  expect(status()).toEqual(["called", true]);
  await ada.ask({ type: "ready" });
  await skip(61);
  expect(status()).toEqual(["waiting", undefined]);
  await bob.ask({ type: "enterTournament", code });
  expect([...status(), ...bob.errors()]).toEqual(["called", true]);
  bob.session.end();
  await skip(21);
  expect(status()).toEqual(["waiting", undefined]);
});

test("bots play with nobody present, and a pairing waits for the pool without a forfeit", async () => {
  const bots = scriptedBots();
  const { create, greeted, skip, until, disk } = await tournamentServer({ bots, limits: { bots: 2, botShare: 1 } });
  const { code, organiser, manage, start, view } = await create([], { absentMinutes: 1 });
  for (const level of [5, 1, 1]) await manage({ kind: "addBot", level });
  await manage({ kind: "seed", entrant: view().entrants[0].id, seed: 3 });
  const other = await greeted("Other").ask({ type: "create", bots: [5] });
  await other.ask({ type: "ready", ready: false });
  await start();
  await skip(70);
  expect(view().pairings.map(({ status }) => status)).toEqual(["over", "waiting", "waiting"]);
  organiser.session.end();
  await other.ask({ type: "leave" });
  await until(() => bots.running === 2);
  for (let steps = 0; steps < 10; steps++) await skip(1);
  const { state } = await disk.direct.call("readTournament", code);
  expect([state.phase, state.pairings.at(-1).outcome, bots.running]).toEqual([
    ...["over", { winner: 2, reason: "played" }, 0],
  ]);
});

test("a series' pauses have a limit between them, so one who walks away from a bot holds nobody up", async () => {
  const { create, skip, until } = await tournamentServer({ bots: scriptedBots() });
  const { players, manage, start } = await create(["Ada"], { absentMinutes: 1 });
  const [ada] = players;
  await manage({ kind: "addBot", level: 5 });
  await start();
  await ada.ask({ type: "ready" });
  await until(() => ada.room.phase === "countdown");
  await ada.ask({ type: "pause", paused: true });
  await skip(40);
  for (const paused of [false, true]) await ada.ask({ type: "pause", paused });
  await skip(16);
  expect(ada.room.paused).toBe(true);
  await skip(1);
  await ada.ask({ type: "pause", paused: true });
  expect([ada.room.phase, ada.room.paused, ...ada.errors()]).toEqual(["countdown", false, "pauses_spent"]);
});

test("an overloaded server still calls a tournament's players", async () => {
  const { players } = await (await tournamentServer({ isOverloaded: () => true })).started(TWO);
  expect(seatNames(players[0])).toEqual(TWO);
});

test("bots cannot be entered on a server that has none", async () => {
  const { organiser, manage } = await (await tournamentServer()).create([]);
  await manage({ kind: "addBot", level: 1 });
  expect(causesOf(organiser)).toEqual(["too_many_bots"]);
});
