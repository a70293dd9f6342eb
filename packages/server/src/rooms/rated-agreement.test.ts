import { LIMITS } from "@wellduel/protocol";
import { expect, test } from "vitest";
import { AGREE, causesOf, seriesServer } from "../testing/test-series.ts";

const HOUR_MS = 60 * 60_000;
const RATED = { rated: true, firstTo: 1 };
const idleBots = { nameOf: () => "Bot", start: () => () => {} };

async function seat(host, guest, settings = RATED) {
  await host.ask({ type: "create", settings });
  return guest.ask({ type: "join", code: host.room.code });
}

async function friends(options, settings) {
  const server = await seriesServer({ bots: idleBots, ...options });
  const [ada, bob] = [await server.member("Ada"), await server.member("Bob")];
  await seat(ada, bob, settings);
  return { ...server, ada, bob };
}

async function agree(...players) {
  for (const player of players) await player.ask(AGREE);
}

test("two friends who both agree play a rated series, and must agree again to the next", async () => {
  const { ada, bob, loseGames, ratings, skip } = await friends({}, { firstTo: 2 });
  await bob.ask({ type: "ready" });
  await ada.ask({ type: "configure", settings: { rated: true } });
  await bob.ask({ type: "ready" });
  await agree(ada);
  expect([causesOf(bob), bob.room.phase, bob.room.settings.rated]).toEqual([["rated_not_agreed"], "lobby", true]);
  await agree(bob);
  expect(bob.room).toMatchObject({ phase: "countdown", rated: true, series: { game: 1 } });
  await loseGames(bob, bob);
  expect((await ratings())[0]).toEqual(["Ada", 1662, 1]);
  await ada.ask({ type: "ready" });
  await skip(10);
  expect([causesOf(ada), ada.room.phase]).toEqual([["rated_not_agreed"], "over"]);
  await agree(ada, bob);
  expect([ada.room.series.game, ada.room.seats[0].wins]).toEqual([1, 0]);
});

test("settings that would not be a fair measure are refused, as are bots", async () => {
  const { ada, bob, open } = await friends();
  for (const settings of [{ firstTo: 0 }, { garbagePercent: [100, 50] }, { custom: { lockDelay: 20 } }])
    await ada.ask({ type: "configure", settings });
  for (const seats of [1, 3]) await ada.ask({ type: "create", seats, settings: RATED });
  expect(causesOf(ada)).toEqual(Array(5).fill("rated_settings"));
  ada.forget();
  await bob.ask({ type: "leave" });
  await ada.ask({ type: "addBot", level: 1 });
  for (const more of [{ bots: [1] }, { partner: "Twin" }]) await ada.ask({ type: "create", settings: RATED, ...more });
  await ada.ask({ type: "create", bots: [1] });
  await ada.ask({ type: "configure", settings: RATED });
  expect(causesOf(ada)).toEqual(Array(4).fill("rated_players"));
  expect(causesOf(await (await open("Guest")).ask({ type: "create", settings: RATED }))).toEqual(["rated_players"]);
});

test("a guest, a program and the host's own profile cannot be the opponent", async () => {
  const { ada, bob, open, greeted } = await friends();
  const program = greeted("Bob", { secret: bob.secret, bot: true, features: ["customRules"] });
  for (const other of [await open("Guest"), program, await open("Twin", ada.secret)]) {
    await seat(ada, other);
    await agree(other);
    expect([causesOf(other), other.room.phase]).toEqual([["rated_players"], "lobby"]);
  }
});

test("a handicap does not come back with its player into a room that has become rated", async () => {
  const { ada, bob } = await friends({}, { garbagePercent: [100, 200] });
  await bob.ask({ type: "leave" });
  await ada.ask({ type: "configure", settings: RATED });
  await bob.ask({ type: "join", code: ada.room.code });
  expect(bob.room.settings.garbagePercent).toEqual([100, 100]);
});

test("a released client is never in a room that is rated by its settings", async () => {
  const { ada, greeted } = await friends();
  const old = await greeted("Old").ask({ type: "claim", name: "Old" });
  await old.ask({ type: "list" });
  await old.ask({ type: "watch", code: ada.room.code });
  expect([old.all("rooms")[0].rooms, causesOf(old)]).toEqual([[], ["needs_update"]]);
  await seat(ada, old, {});
  await ada.ask({ type: "configure", settings: RATED });
  expect([causesOf(ada), old.room.settings.rated]).toEqual([["others_need_update"], undefined]);
});

test("a pair's bound holds at its limit, across a restart, for 24 hours, and for that pair only", async () => {
  let nowMs = 1e12;
  const options = { wallMs: () => nowMs };
  const first = await friends(options);
  for (let series = 0; series < LIMITS.ratedSeriesPerPair; series++) {
    await agree(first.ada, first.bob);
    await first.loseGames(first.bob);
    nowMs += HOUR_MS;
  }
  expect((await first.ratings())[0][2]).toBe(5);

  const { open, member } = await seriesServer(options, await first.crash());
  const [ada, bob] = [await open("Ada", first.ada.secret), await open("Bob", first.bob.secret)];
  await seat(bob, ada);
  await agree(ada, bob);
  const message = "The same two players can start 5 rated series in 24 hours. Try again in 19 h, or switch Rated off.";
  for (const player of [ada, bob]) expect(player.all("error")).toMatchObject([{ code: "rated_limit", message }]);
  expect(ada.room).toMatchObject({ phase: "lobby", seats: [{ ready: false }, { ready: false }] });

  const [twin, cy] = [await open("Ada", first.ada.secret), await member("Cy")];
  await seat(twin, cy);
  await agree(twin, cy);
  nowMs += 19 * HOUR_MS;
  await agree(ada, bob);
  expect([cy.room.phase, ada.room.phase]).toEqual(["countdown", "countdown"]);
});

test("of two rooms that ask for a pair's last series at once, one gets it", async () => {
  const { ada, bob, open, skip } = await friends({ limits: { ratedSeriesPerPair: 1 } });
  const [ada2, bob2] = [await open("Ada", ada.secret), await open("Bob", bob.secret)];
  await seat(bob2, ada2);
  for (const player of [ada, bob, ada2, bob2]) player.say(AGREE);
  await skip(0);
  expect([ada, ada2].map(({ room }) => room.phase).sort()).toEqual(["countdown", "lobby"]);
  expect([ada, ada2].flatMap(causesOf)).toEqual(["rated_limit"]);
});

test.each([
  ["one takes their word back", ({ bob }) => bob.ask({ type: "ready", ready: false }), []],
  ["the database takes too long", ({ skip }) => skip(2), ["storage_down"]],
])("nothing starts and nothing is counted if %s meanwhile", async (_, meanwhile, errors) => {
  const room = await friends({ limits: { ratedSeriesPerPair: 1 } });
  const { ada, bob, disk, skip } = room;
  let resume;
  disk.stalled = new Promise((resolve) => {
    resume = resolve;
  });
  await agree(ada, bob);
  await meanwhile(room);
  resume();
  await skip(0);
  expect([ada.room.phase, causesOf(ada)]).toEqual(["lobby", errors]);
  await agree(ada, bob);
  expect(ada.room.phase).toBe("countdown");
});
