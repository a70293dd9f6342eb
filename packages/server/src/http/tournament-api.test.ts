import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PASSWORD_HEADER, profileExport, tournament } from "@wellduel/protocol";
import { expect, test, vi } from "vitest";
import { idOf, storedTournament } from "../testing/stored-tournament.ts";
import { testDisk } from "../testing/test-disk.ts";
import { webServer } from "../testing/web-server.ts";

const [OPEN, BY_LINK, UNKNOWN] = ["CCCCCCCC", "FFFFFFFF", "HHHHHHHH"];
const as = (secret) => ({ headers: { authorization: `Bearer ${secret}`, "content-type": "application/json" } });
const codesOf = ({ items }) => items.map(({ code }) => code);

/** A public tournament that is open, and a finished one that only its link leads to. */
async function served(options) {
  const { direct } = await testDisk();
  await storedTournament(direct, { code: OPEN, names: ["Ada"], settings: { title: "<Club> night" }, nowMs: 5 });
  const names = ["Ada", "=1+1", '张三, "Z"'];
  await (await storedTournament(direct, { code: BY_LINK, names, settings: { public: false } })).playOut();
  const webRoot = mkdtempSync(join(tmpdir(), "web-"));
  writeFileSync(join(webRoot, "index.html"), "{title}|{description}");
  const server = await webServer({ storage: direct, webRoot, adminToken: "token", ...options });
  const text = async (path) => Buffer.from(await (await fetch(server.localUrl + path)).arrayBuffer()).toString();
  return { ...server, text, direct };
}

test("a tournament that is not public is given only for its code or to its people, with its replays and CSV", async () => {
  const { get, text, localUrl } = await served();
  const path = `/api/tournaments/${BY_LINK.toLowerCase()}`;
  const answer = await get(path);
  expect([answer.type, tournament.parse(answer).standings[0]]).toEqual([
    "tournament",
    { id: idOf("Ada"), name: "Ada", place: 1 },
  ]);
  const ofAda = `/api/profiles/${idOf("Ada")}/tournaments`;
  const lists = [await get("/api/tournaments"), await get(ofAda), await get(ofAda, as(idOf("Ada")))];
  expect(lists.map(codesOf)).toEqual([[OPEN], [OPEN], [OPEN, BY_LINK]]);
  expect(profileExport.parse(await get("/api/me", as(idOf("Ada")))).tournaments).toEqual(lists[2].items);

  const [game] = (await get(`${path}/pairings/2`)).games;
  expect([game.counts, (await fetch(`${localUrl}/api/matches/${game.id}/replay`)).status]).toEqual([true, 200]);
  const wrong = [
    `${path}/pairings/3`,
    `${path}/pairings/-1`,
    `/api/tournaments/${UNKNOWN}`,
    "/api/tournaments/%00/pairings.csv",
  ];
  expect((await Promise.all(wrong.map((each) => get(each)))).map(({ status, code }) => `${status} ${code}`)).toEqual([
    "404 not_found",
    "400 bad_field",
    "404 no_tournament",
    "404 no_tournament",
  ]);

  const standings = (await text(`${path}/standings.csv`)).split("\r\n");
  expect(standings[0]).toMatch(/^\uFEFF"place","name"/);
  expect(standings.slice(2)).toEqual([
    `2,"'=1+1",2,1,1,1,1,0,,"${idOf("=1+1")}"`,
    `3,"张三, ""Z""",3,0,1,0,1,0,,"${idOf('张三, "Z"')}"`,
    "",
  ]);
  expect(await text(`${path}/pairings.csv`)).toContain(`\r\n2,"main",2,"Ada","'=1+1",1,0,"Ada","over","played",1\r\n`);
  expect(await text(`/t/${OPEN}?overlay`)).toBe(
    "&lt;Club&gt; night|Single elimination, 1 entrant, organised by Ada. Open the link to enter.",
  );
  expect(await text(`/t/${BY_LINK}`)).toBe(await text(`/t/${UNKNOWN}`));

  const close = (subject) =>
    get("/api/admin/close", { ...as("token"), method: "POST", body: JSON.stringify({ subject }) });
  expect((await get("/api/admin/tournaments", as("token"))).tournaments).toMatchObject([{ code: OPEN }]);
  expect([(await close(OPEN)).count, (await close(OPEN)).status, (await close(UNKNOWN)).status]).toEqual([1, 409, 404]);
  expect(await get(`/api/tournaments/${OPEN}`)).toMatchObject({ cancelled: true, acts: [{ kind: "close" }] });
});

test("a tournament is read again only when it or its presence has changed, and an export has one's own chat", async () => {
  const call = vi.fn(async () => []);
  const { get, direct, clock } = await served({ storage: { call } });
  call.mockImplementation(direct.call);
  const ask = () => get(`/api/tournaments/${OPEN}`);
  const first = await ask();
  clock.advance({ seconds: 1 });
  expect((await ask()).nowMs).toBeGreaterThan(first.nowMs);
  expect(call.mock.calls.filter(([name]) => name === "readTournament")).toHaveLength(1);
  await direct.call("setTournamentPresence", "one", [{ code: OPEN, profiles: [idOf("Ada")] }], first.nowMs + 60_000);
  expect((await ask()).entrants).toMatchObject([{ here: true }]);
  await direct.call("renameProfile", idOf("Ada"), "Ada L");
  expect((await ask()).entrants).toMatchObject([{ name: "Ada L" }]);

  for (const name of ["=1+1", "Ada"])
    await direct.call("addTournamentChat", OPEN, { from: { name }, text: name }, idOf(name));
  expect((await get("/api/me", as(idOf("Ada")))).tournamentChat).toEqual([{ code: OPEN, number: 2, text: "Ada" }]);
});

test("a private server shows no tournament without its password, and wrong codes slow an address", async () => {
  const { get, text, clock, during } = await served({ info: { password: "sesame" }, limits: { guessesPerAddress: 2 } });
  expect([(await get(`/api/tournaments/${OPEN}`)).status, await text(`/t/${OPEN}`)]).toEqual([
    401,
    await text(`/t/${UNKNOWN}`),
  ]);
  const ask = (code) => get(`/api/tournaments/${code}`, { headers: { [PASSWORD_HEADER]: "sesame" } });
  const startMs = clock.now();
  for (const code of [OPEN, OPEN, OPEN, UNKNOWN, UNKNOWN]) await ask(code);
  expect((await during(ask(OPEN))).status).toBe(200);
  expect(clock.now() - startMs).toBeGreaterThanOrEqual(1000);
});
