import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { closeDatabase, openDatabase } from "@wellduel/server/storage";
import { expect, test } from "vitest";
import { PlainClient } from "../common/plain-client.ts";
import { FIXTURES, fixtureData, get, KEPT } from "./support/fixture.ts";
import { finished, oneLine, SERVE, scratchFolder, startServer, wellduel } from "./support/processes.ts";
import { needing } from "./support/programs.ts";
import { plainClient } from "./support/socket.ts";

const run = (...args) => finished(wellduel(args));
const asAda = (method = "GET") => ({ method, headers: { authorization: `Bearer ${KEPT.ada.secret}` } });

test("a data folder of format 1 opens whole: profiles, ratings, records, replays and a live match", async () => {
  const { url } = await startServer(fixtureData());
  expect((await get(url, "leaderboard")).items).toMatchObject([
    { name: "Ada", rating: expect.closeTo(1662.31), ratedMatches: 1 },
    { name: "Grace" },
  ]);
  expect((await get(url, "records/sprint")).items).toMatchObject([{ name: "Ada", value: 2831 }]);
  const { matches } = await get(url, "me", asAda());
  expect(matches.map(({ rules, mode }) => `${rules} ${mode}`)).toEqual([
    "modern sprint",
    "retro marathon",
    "classic marathon",
    "modern marathon",
  ]);

  const [ada] = await Promise.all(
    KEPT.liveTokens.map(async (token) => (await plainClient(url)).enter({ type: "resume", token })),
  );
  await ada.reaches("countdown");
  await ada.reaches("playing");
  expect(ada.messages.find(({ boards }) => boards).boards).toMatchObject([
    { pieces: 30, score: 2076 },
    { pieces: 29, score: 1939 },
  ]);

  // These are slow, so they come after the live match, whose seats are kept for only 20 s.
  for (const { id } of matches)
    expect(await run("replay", `${url}/m/${id}`, "--verify")).toMatchObject({ code: 0, stderr: "" });
});

test("the API pages, refuses bad requests by name, describes itself, and lets a player delete their data", async () => {
  const { url } = await startServer(fixtureData());
  expect(await get(url, `profiles/${KEPT.ada.id}/matches?size=3&page=1`)).toMatchObject({
    items: { length: 3 },
    more: true,
  });
  for (const [path, init, answer] of [
    ["leaderboard?size=101", {}, { status: 400, message: 'The field "size" must be a whole number from 1 to 100.' }],
    ["leaderboard?page=x", {}, { status: 400, detail: { field: "page" } }],
    ["records/marathon", {}, { status: 400, detail: { field: "mode" } }],
    ["matches/'%20or%201=1--/replay", {}, { status: 404, code: "not_found" }],
    ["me", {}, { status: 401, code: "no_profile" }],
    ["me", { method: "DELETE", headers: { authorization: "Bearer wrong" } }, { status: 401 }],
    ["me", asAda("DELETE"), { status: 409, code: "match_on" }],
  ]) {
    expect(await get(url, path, init), path).toMatchObject(answer);
  }

  const ada = await (await plainClient(url)).enter({ type: "resume", token: KEPT.liveTokens[0] });
  ada.send({ type: "leave" });
  await ada.reaches("over");
  expect([await get(url, "me", asAda("DELETE")), await get(url, `profiles/${KEPT.ada.id}`)]).toMatchObject([
    { status: 200 },
    { status: 404 },
  ]);
  expect((await get(url, `matches/${KEPT.ratedMatch}`)).players).toMatchObject([{ name: "—" }, { name: "Grace" }]);
  expect((await run("replay", `${url}/api/matches/${KEPT.ratedMatch}/replay`, "--verify")).stdout).toMatch(
    /^Deleted player wins/,
  );

  const { paths } = await get(url, "openapi.json");
  const documented = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
  expect(Object.keys(paths).filter((path) => !documented.includes(path))).toEqual([]);
  expect(
    paths["/api/leaderboard"].get.responses[200].content["application/json"].schema.properties.items.items.required,
  ).toContain("rating");
});

test("data from a newer version, or that is no database, is refused and left untouched", async () => {
  const data = fixtureData();
  const file = join(data[1], "wellduel.db");
  const db = await openDatabase(file);
  await db.insertInto("kysely_migration").values({ name: "099", timestamp: "2030" }).execute();
  await closeDatabase(db);
  for (const [bytes, message] of [
    [readFileSync(file), "newer Wellduel \\(format 99\\)"],
    [Buffer.from("notes ".repeat(99)), "not a Wellduel database"],
  ]) {
    const folder = scratchFolder();
    writeFileSync(join(folder, "wellduel.db"), bytes);
    expect(await run(...SERVE, "--data", folder)).toEqual(oneLine(message));
    expect(readFileSync(join(folder, "wellduel.db")).equals(bytes)).toBe(true);
  }
});

test("a backup is made while serving, and restoring never overwrites unasked", async () => {
  const [data, fresh] = [fixtureData(), ["--data", join(scratchFolder(), "new")]];
  const backup = join(scratchFolder(), "it's a backup.db");
  await startServer(data);
  expect((await run("backup", backup, ...data)).stdout).toContain("Matches in it: 4.");
  expect(await run("backup", backup, ...data)).toEqual(oneLine("already exists"));
  expect(await run("backup", join(data[1], "wellduel.db"), ...data, "--force")).toEqual(oneLine("server's own files"));
  expect(await run("backup", `${backup}2`, ...fresh)).toEqual(oneLine("holds no Wellduel data"));
  expect(await run("restore", backup, ...data, "--force")).toEqual(oneLine("in use by another server"));

  expect((await run("restore", backup, ...fresh)).code).toBe(0);
  expect(await run("restore", backup, ...fresh)).toEqual(oneLine("already holds data"));
  const cut = `${backup}.cut`;
  writeFileSync(cut, readFileSync(backup).subarray(0, 50_000));
  expect(await run("restore", cut, ...fresh, "--force")).toEqual(oneLine("is damaged"));
  expect(await run("restore", `${backup}2`, ...fresh, "--force")).toEqual(oneLine("no such file"));
  expect((await run("restore", backup, ...fresh, "--force")).stdout).toContain("is kept as");
  expect((await get((await startServer(fresh)).url, "me", asAda())).matches).toHaveLength(4);
});

test("restoring a killed server's own file keeps its latest commits", async () => {
  const [old, fresh] = [scratchFolder(), ["--data", scratchFolder()]];
  const server = await startServer(["--data", old]);
  const ada = await plainClient(server.url);
  ada.send({ type: "claim", name: "Ada" });
  await expect.poll(() => ada.messages.find(({ secret }) => secret)).toBeDefined();
  server.child.kill("SIGKILL");
  await server.exited;
  expect((await run("restore", join(old, "wellduel.db"), ...fresh)).code).toBe(0);
  const { id } = ada.messages.find(({ secret }) => secret);
  expect((await get((await startServer(fresh)).url, `profiles/${id}`)).name).toBe("Ada");
});

test("a replay file that cannot be played gets one line, and a non-zero exit", async () => {
  const [cut, huge] = ["cut", "huge"].map((name) => join(scratchFolder(), name));
  writeFileSync(cut, readFileSync(join(FIXTURES, "retro.json.gz")).subarray(0, 500));
  writeFileSync(huge, Buffer.alloc(33 * 2 ** 20));
  for (const [file, message] of [
    [cut, "cut short"],
    [huge, "over 32 MiB"],
    [`${cut}x`, "no such file"],
    [FIXTURES, "a folder"],
  ]) {
    expect(await run("replay", file, "--verify")).toEqual(oneLine(message));
  }
});

const prlimit = needing("prlimit", ["prlimit"]);

prlimit.test(
  "on a disk that takes no more, play goes on, /healthz and the log say so, and the result is stored later",
  async () => {
    const server = await startServer();
    const limitFiles = (bytes) => execFileSync(prlimit.path, ["--pid", String(server.child.pid), `--fsize=${bytes}:`]);
    const health = async () => (await fetch(`${server.url}/healthz`)).json();
    limitFiles(1);
    const player = await (await plainClient(server.url)).enter({ type: "create", seats: 1, ready: true });
    await player.reaches("playing");
    for (let drops = 0; drops < 30; drops++) player.send({ type: "input", key: "hard", down: true });
    await player.reaches("over");
    expect([player.room.result.stored, await health()]).toEqual([
      false,
      { status: "degraded", storage: expect.stringMatching(/disk/) },
    ]);
    expect(server.stderr).toContain("Storage is failing");
    limitFiles("unlimited");
    await expect.poll(() => player.room.result.stored).toBe(true);
    expect([await health(), (await get(server.url, `matches/${player.room.result.match}`)).reason]).toEqual([
      { status: "ok" },
      "topout",
    ]);
  },
);

test("a data folder of format 6 knows its deleted profile's secret, and a name that has a blank in it", async () => {
  const data = scratchFolder();
  cpSync(join(FIXTURES, "../format-6/data"), data, { recursive: true });
  const { url } = await startServer(["--data", data]);
  const [ada, eve] = [new PlainClient(url), new PlainClient(url)];
  expect(await ada.hello({ secret: "gOupVXL_lEaH7nDZxioNFTAraqX3wqo_" })).toMatchObject({
    profile: { name: "Ada\u2800L" },
  });
  expect(await eve.hello({ secret: "u3T3yCLn8Qfpv29WhAwGhtkSqSBrTj0d" })).toMatchObject({ profileDeleted: true });
  expect(await eve.ask({ type: "claim", name: "Ada L" }, "error")).toMatchObject({ code: "name_taken" });
  for (const client of [ada, eve]) client.close();
});
