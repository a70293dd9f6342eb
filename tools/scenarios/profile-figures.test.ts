import { expect, test } from "vitest";
import { worldWithApi } from "./testing/stored-world.ts";
import { DOWN, RIGHT, terminalIn } from "./testing/terminal.ts";

const DAY_MS = 86_400_000;
const totalsOf = ({ overview }) => overview.totals.map(({ label, value, detail }) => `${label}: ${value}, ${detail}`);
const titlesOf = ({ overview }) => overview.charts.map(({ title }) => title);

async function withProfiles() {
  const stored = await worldWithApi();
  const [ada, bob] = [await stored.open(), await stored.open()];
  await ada.use("name", "Ada");
  await bob.use("name", "Bob");
  const adaId = ada.app.client.profile.id;
  let count = 0;
  /** Stores duels of a minute that Ada won, one a day, against Bob or a bot. */
  async function adaWins(duels, { bot = false, listed = true } = {}) {
    const results = Array.from({ length: duels }, () => {
      const own = { name: "Ada", pieces: 120, lines: 9, attack: ++count, score: 0 };
      const players = [own, { ...own, name: "Bob", bot }];
      return {
        result: { match: String(count).padStart(32, "0"), winner: 0, reason: "topout", frames: 3600, players },
        ...{ endedMs: count * DAY_MS, listed, rated: !bot, recording: null },
        profiles: [adaId, bot ? null : bob.app.client.profile.id],
        rules: { name: "modern", mode: "marathon", level: 1 },
      };
    });
    await stored.storage.call("writeJournal", { rooms: [], results });
  }
  async function seenBy({ app, screen }) {
    app.records.openProfile(adaId);
    await stored.run(10);
    return screen?.();
  }
  return { ...stored, ada, bob, adaWins, seenBy };
}

test("a rival sees the record against them, the totals, three charts and the bests", async () => {
  const { bob, adaWins, seenBy } = await withProfiles();
  await adaWins(3);
  const screen = await seenBy(bob);
  expect(totalsOf(screen)).toEqual([
    "Against you: 3 W 0 L, you trail",
    "Against people: 3 W 0 L, 100% won",
    "Rated: 3 W 0 L, 100% won",
    "Pieces/s: 2.00, last 3 duels",
    "Attack/min: 2.0, last 3 duels",
  ]);
  expect(titlesOf(screen)).toEqual(["Rating", "Pieces/s", "Attack/min"]);
  expect(screen.overview.bests.rows.at(-1).cells.slice(1)).toEqual(["Most attack/min in a duel", "3.0"]);

  await adaWins(1, { listed: false });
  const [rating] = (await seenBy(bob)).overview.charts;
  expect([rating.xText(3), rating.xText(4)]).toEqual([expect.stringMatching(/^1970-01-0/), "Now"]);
});

test("a new profile has no figures, and one that has played only bots has its pace against them", async () => {
  const { ada, adaWins, seenBy } = await withProfiles();
  expect(await seenBy(ada)).toMatchObject({ overview: null, empty: "No matches yet." });
  await adaWins(2, { bot: true });
  const screen = await seenBy(ada);
  expect(titlesOf(screen)).toEqual(["Pieces/s against bots", "Attack/min against bots"]);
  expect([totalsOf(screen)[0], screen.overview.bests]).toEqual(["Against bots: 2 W 0 L, 100% won", null]);
});

test("turning a page asks only for its matches, and takes nothing off the screen meanwhile", async () => {
  const { ada, adaWins, seenBy, requests, run } = await withProfiles();
  await adaWins(12);
  await seenBy(ada);
  requests.length = 0;
  ada.control("page").step(1);
  expect(ada.screen()).toMatchObject({ title: "Ada", rows: { length: 10 }, overview: { charts: { length: 3 } } });
  await run(10);
  expect([ada.screen().rows.length, requests]).toEqual([2, [expect.stringContaining("/matches?page=2")]]);
});

test.each([
  ["is the first release's", 404, { error: "Not Found", statusCode: 404 }, null],
  ["cannot read them", 503, { code: "storage_down" }, expect.any(String)],
])("if the server %s, a profile has its matches and last ratings without figures", async (_, status, body, notice) => {
  const { open, request, adaWins, seenBy } = await withProfiles();
  await adaWins(3);
  const refuse = async () => Response.json({ ...body, message: "" }, { status });
  const visitor = await open({ request: (path, init) => (path.includes("/figures") ? refuse() : request(path, init)) });
  const screen = await seenBy(visitor);
  expect([screen.rows.length, totalsOf(screen), visitor.notice()]).toEqual([3, [], notice]);
  expect(screen.overview.charts.map(({ xText }) => xText(2))).toEqual(["Match 3"]);
});

test("a terminal shows one section at a time", async () => {
  const { world, request, adaWins, seenBy, run } = await withProfiles();
  await adaWins(12);
  const terminal = await terminalIn(world, { request });
  await seenBy(terminal.client);
  expect(await terminal.text()).toMatch(/< Results >.*Against people 12 W 0 L.*1500│.*Private rooms are left out/s);
  for (const [keys, shown] of [
    [RIGHT, /Pieces\/s {2}2\.00 +Attack\/min {2}12\.0/],
    [RIGHT, /Most wins in a row +12/],
    [RIGHT + DOWN + RIGHT, /< Matches > +Page +< 2 .*Bob +Won +1662 \+162/s],
  ]) {
    await terminal.type(keys);
    await run(10);
    expect(await terminal.text()).toMatch(shown);
  }
});
