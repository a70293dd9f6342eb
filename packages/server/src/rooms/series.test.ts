import { describe, expect, test } from "vitest";
import { deleteProfileEverywhere } from "../admin/profiles.ts";
import { hashOf } from "../support/secrets.ts";
import { causesOf, seriesServer } from "../testing/test-series.ts";
import { seriesAfter } from "./outcome.ts";

const ADA_WON = [
  ["Ada", 1662, 1],
  ["Bob", 1338, 1],
];

/** Bob has seat 0, so he is the host. */
async function quickMatch(options) {
  const server = await seriesServer(options);
  const [bob, ada] = [await server.member("Bob"), await server.member("Ada")];
  await server.quickMatch(bob, ada);
  return { ...server, ada, bob };
}

async function bobTwoDown() {
  const series = await quickMatch();
  await series.loseGames(series.bob, series.bob);
  return series;
}

test("a quick match is first to 3: its games follow by themselves, and only the last is rated", async () => {
  const { ada, bob, loseGames, skip, ratings, disk } = await quickMatch();
  expect(ada.room).toMatchObject({ rules: "modern", settings: { firstTo: 3 }, rated: true, series: { game: 1 } });
  await loseGames(bob);
  expect(ada.room).toMatchObject({ rated: true, series: { game: 1, nextGameInMs: expect.closeTo(5000, -3) } });
  expect(ada.room.result).toMatchObject({ seriesWon: false, stored: true, series: { wins: [0, 1], isOver: false } });
  await loseGames(ada, bob);
  expect([await ratings(), ada.room.result.players[1].rating]).toEqual([[], undefined]);
  await loseGames(bob);
  expect([ada.room.series, ada.room.result.seriesWon, await ratings()]).toEqual([undefined, true, ADA_WON]);

  const { items } = await disk.direct.call("history", ada.id, true, { page: 1, size: 9 });
  const games = items.toSorted((a, b) => a.series.game - b.series.game);
  expect(games.map(({ players }) => players[1].rating?.before)).toEqual([undefined, undefined, undefined, 1500]);
  expect(games.at(-1).series).toEqual({ firstTo: 3, game: 4, wins: [1, 3], isOver: true, winner: 1 });
  expect((await disk.direct.call("profileDetail", ada.id)).ratings.map(Math.round)).toEqual([1662]);

  await skip(10);
  expect(ada.room.phase).toBe("over");
  for (const player of [ada, bob]) player.say({ type: "ready" });
  expect([ada.room.phase, ada.room.rated, ada.room.series]).toEqual(["countdown", undefined, undefined]);
  expect(ada.room.seats.map(({ wins }) => wins)).toEqual([0, 0]);
});

test("the operator chooses the rules and the length, but a released client gets one modern game", async () => {
  const server = await quickMatch({ quickMatch: { rules: "league", firstTo: 2 } });
  expect(server.ada.room).toMatchObject({ rules: "league", settings: { firstTo: 2 } });
  const [old, cy] = [await server.greeted("Old").ask({ type: "claim", name: "Old" }), await server.member("Cy")];
  await server.quickMatch(old, cy);
  expect(cy.room).toMatchObject({ rules: "modern", settings: { firstTo: 0 }, rated: true });
  await server.lose(cy);
  await server.skip(6);
  expect([cy.room.phase, cy.room.series, (await server.ratings())[0]]).toEqual(["over", undefined, ["Old", 1662, 1]]);
});

test("with a guest it is a series all the same, and unrated", async () => {
  const server = await seriesServer();
  const [ada, guest] = [await server.member("Ada"), await server.open("Guest")];
  await server.quickMatch(ada, guest);
  await server.loseGames(guest, guest);
  await guest.ask({ type: "leave" });
  expect([ada.room.rated, ada.room.result.seriesWon, await server.ratings()]).toEqual([undefined, true, []]);
});

test("the next game starts sooner if both are ready, and no later if one says that they are not", async () => {
  const { ada, bob, loseGames, skip } = await quickMatch();
  await loseGames(bob);
  for (const player of [ada, bob]) player.say({ type: "ready" });
  expect(ada.room).toMatchObject({ phase: "countdown", rated: true, series: { game: 2 } });
  await loseGames(bob);
  for (const ready of [true, false]) bob.say({ type: "ready", ready });
  await skip(5);
  expect(ada.room).toMatchObject({ phase: "countdown", series: { game: 3 } });
});

describe("a player who is 0–2 down, between games,", () => {
  test.each([
    ["leaving", ({ bob }) => bob.ask({ type: "leave" })],
    ["watching", ({ bob }) => bob.ask({ type: "watch", code: bob.room.code })],
    ["opening another room", ({ bob }) => bob.ask({ type: "create" })],
    ["not coming back", ({ bob }) => bob.session.end()],
  ])("loses the series by %s", async (_, go) => {
    const series = await bobTwoDown();
    await go(series);
    await series.skip(20);
    expect(series.ada.room.result).toMatchObject({ winner: 1, seriesWon: true, series: { game: 3, isOver: true } });
    expect(await series.ratings()).toEqual(ADA_WON);
  });

  test("has no other way out", async () => {
    const { ada, bob, game, loseGames, ratings, member, disk } = await bobTwoDown();
    expect(bob.room.isHost).toBe(true);
    for (const message of [
      { type: "configure", settings: { firstTo: 9 } },
      { type: "remove", seat: 1 },
      { type: "move", to: "audience", seat: 1 },
      { type: "move", to: "audience", seat: 0 },
      { type: "addBot", level: 1 },
      { type: "rename", name: "Rob" },
      { type: "queue", queued: true },
    ])
      await bob.ask(message);
    expect(causesOf(bob)).toEqual([...Array(5).fill("series_on"), "match_on", "match_on"]);
    await expect(deleteProfileEverywhere(game, bob.id, async () => {})).rejects.toThrow("during a match");
    await disk.direct.call("offerLink", (await member("Spare")).id, hashOf("CODE"), Number.MAX_SAFE_INTEGER);
    await bob.ask({ type: "link", code: "CODE" });
    expect(bob.all("profile").at(-1).name).toBe("Spare");
    await loseGames(bob);
    expect([ada.room.result.seriesWon, await ratings()]).toEqual([true, ADA_WON]);
  });
});

test("whoever leads loses the series by leaving, even before the last result is stored", async () => {
  const { ada, bob, loseGames, disk, skip, ratings } = await quickMatch();
  await loseGames(ada);
  await skip(5);
  let resume;
  disk.stalled = new Promise((resolve) => {
    resume = resolve;
  });
  await loseGames(ada);
  await bob.ask({ type: "leave" });
  resume();
  await skip(0.1);
  expect([ada.room.result.series, await ratings()]).toMatchObject([{ wins: [2, 1], winner: 1 }, ADA_WON]);
});

test("the next game waits for a player who has dropped, and starts as they return", async () => {
  const { ada, bob, skip, open } = await bobTwoDown();
  bob.session.end();
  await skip(15);
  expect([ada.room.phase, ada.room.result.series.game]).toEqual(["over", 2]);
  await (await open("Bob")).ask({ type: "resume", token: bob.room.token });
  expect(ada.room).toMatchObject({ phase: "countdown", rated: true, series: { game: 3 } });
});

test("a drawn game is played again, and the third ends the series on its score", async () => {
  const { ada, bob, loseGames, lose, skip, ratings } = await quickMatch();
  await loseGames(bob);
  for (let draws = 0; draws < 3; draws++) {
    await skip(5);
    await skip(3);
    await lose(ada, bob);
  }
  expect(ada.room.result).toMatchObject({ winner: null, series: { game: 4, wins: [0, 1], isOver: true, winner: 1 } });
  expect(await ratings()).toEqual(ADA_WON);
});

test.each([
  ["level after three draws is drawn", { winner: null, reason: "topout" }, 5, [1, 1]],
  ["that both have left has no winner", { winner: null, reason: "abandoned" }, 3, [2, 0]],
  ["that a fault of the server ends has no winner", { winner: null, reason: "error" }, 3, [2, 0]],
])("a series %s", (_, result, game, wins) => {
  expect(seriesAfter(result, { firstTo: 3, game, wins })).toMatchObject({ isOver: true, winner: null });
});

test("the seat queue takes the loser's seat only after the series", async () => {
  const { ada, bob, open, loseGames, skip } = await quickMatch();
  const cy = await (await open("Cy")).ask({ type: "watch", code: ada.room.code });
  cy.say({ type: "line", waiting: true });
  await loseGames(bob, bob, bob);
  expect(cy.room).toMatchObject({ you: [], result: { seriesWon: true } });
  await skip(5);
  expect([cy.room.you, cy.room.phase, cy.room.rated]).toEqual([[0], "lobby", undefined]);
});

test("once draws have ended a series, a player who has walked away does not hold up the seat queue", async () => {
  const { ada, bob, open, loseGames, lose, skip } = await quickMatch();
  await loseGames(bob);
  for (let draws = 0; draws < 3; draws++) {
    await skip(8);
    await lose(ada, bob);
  }
  const cy = await (await open("Cy")).ask({ type: "watch", code: ada.room.code });
  cy.say({ type: "line", waiting: true });
  ada.say({ type: "ready" });
  await skip(36);
  expect([bob.room.you, cy.room.you]).toEqual([[], [0]]);
});

describe.each(["between games", "in a game"])("after a crash %s", (when) => {
  async function restarted() {
    const { ada, bob, skip, crash } = await bobTwoDown();
    if (when === "in a game") await skip(9);
    const server = await seriesServer({}, await crash());
    const back = async ({ room }) => (await server.open("Back")).ask({ type: "resume", token: room.token });
    return { ...server, ada: await back(ada), bringBobBack: () => back(bob) };
  }

  test("the series goes on from its score", async () => {
    const { ada, bringBobBack, skip, loseGames, ratings } = await restarted();
    await skip(10);
    await loseGames(await bringBobBack());
    expect([ada.room.result.series, await ratings()]).toMatchObject([{ game: 3, wins: [0, 3] }, ADA_WON]);
  });

  test("not coming back costs nothing", async () => {
    const { ada, skip, ratings } = await restarted();
    await skip(20);
    expect([ada.room.result.series.isOver, ada.room.rated, await ratings()]).toEqual([true, undefined, []]);
  });
});
