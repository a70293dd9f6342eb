import { RULE_SETS, rulesFor } from "@wellduel/engine";
import { LIMITS, PASSWORD_HEADER, profileExport } from "@wellduel/protocol";
import { readReplay } from "@wellduel/protocol/replay";
import { VirtualClock } from "@wellduel/protocol/testing";
import { describe, expect, test } from "vitest";
import { hashOf } from "../support/secrets.ts";
import { testDisk } from "../testing/stored-server.ts";
import { settle } from "../testing/test-server.ts";
import { deferred, requestFor, webServer } from "../testing/web-server.ts";
import { ApiStorage } from "./api-storage.ts";

const idOf = (number) => number.toString(16).padStart(32, "0");
const [ADA, BOB] = [idOf(0xada), idOf(0xb0b)];
const asAda = (method = "GET") => ({ method, headers: { authorization: "Bearer secret" } });
const rules = { name: "modern", mode: "marathon", level: 1, preview: 5, hold: true, garbagePercent: [100, 100] };

/** Ada has this many matches. Every third is solo, and seven at a time ended in the same millisecond. */
async function archive(matches, options) {
  const { db, direct } = await testDisk();
  await direct.call("createProfile", ADA, "Ada", hashOf("secret"), 0);
  await direct.call("createProfile", BOB, "Bob", hashOf("other"), 0);
  const results = Array.from({ length: matches }, (_, number) => {
    const profiles = [[ADA], [ADA, BOB], [BOB, ADA]][number % 3];
    const players = profiles.map((id) => ({
      name: id === ADA ? "Ada" : "Bob",
      pieces: 1,
      lines: 0,
      attack: 0,
      score: 0,
    }));
    const result = { match: idOf(number), winner: 0, reason: "topout", frames: 9, players };
    return {
      result,
      endedMs: Math.floor(number / 7),
      listed: false,
      profiles,
      rules,
      recording: { rules, hash: "", log: [] },
    };
  });
  await direct.call("writeJournal", { rooms: [], results });
  const disk = { calls: [], before: async () => {} };
  const storage = {
    async call(name, ...values) {
      disk.calls.push(name);
      await disk.before(name);
      return direct.call(name, ...values);
    },
  };
  const server = await webServer({ storage, ...options });
  const count = (name) => disk.calls.filter((each) => each === name).length;
  return { ...server, db, disk, count };
}

test("an export has every match once, newest first, and is read in small steps", async () => {
  const { localUrl, count } = await archive(350);
  const body = await (await fetch(`${localUrl}/api/me`, asAda())).json();
  expect(profileExport.parse(body)).toEqual(body);
  expect(body.matches.map(({ id }) => id)).toEqual(Array.from({ length: 350 }, (_, index) => idOf(349 - index)));
  expect([body.profile.name, count("exportMatches")]).toEqual(["Ada", 5]);
  await fetch(`${localUrl}/api/me`, asAda("HEAD"));
  expect(count("exportMatches")).toBe(5);
});

test("an export reads no further than its client has", async () => {
  const { game, count, get } = await archive(350);
  const parts = new ApiStorage(game, () => {}).exportText("", { profile: { id: ADA }, records: [] });
  await parts.next();
  await parts.next();
  await get("/api/leaderboard");
  expect(count("exportMatches")).toBe(1);
});

test("300 steps of an export fit in the terminal's wait, and more of them are held to the address's share", async () => {
  const clock = new VirtualClock();
  const slowDisk = { call: async () => clock.advance({ ms: 20 }) };
  const storage = new ApiStorage({ clock, limits: LIMITS, storage: slowDisk }, () => {});
  async function msFor(steps) {
    const startMs = clock.now();
    for (let left = steps; left > 0; left--) {
      let isDone = false;
      storage.call("address", "exportMatches", ADA).then(() => {
        isDone = true;
      });
      for (await settle(); !isDone; await settle()) clock.advance({ ms: 20 });
    }
    return clock.now() - startMs;
  }
  expect(await msFor(300)).toBeLessThan(30_000);
  await msFor(101);
  expect((100 * 20) / (await msFor(100))).toBeCloseTo(0.05, 2);
});

test("an export that storage fails in the middle of is cut off, and never looks whole", async () => {
  const { localUrl, disk, count } = await archive(350);
  disk.before = async () => {
    if (count("exportMatches") === 2) throw new Error("disk I/O error");
  };
  await expect(fetch(`${localUrl}/api/me`, asAda()).then((response) => response.text())).rejects.toThrow();
});

test("an export that its client drops gives its place back", async () => {
  const { open, get, disk, count } = await archive(1);
  for (let round = 1; round <= 20; round++) {
    const client = await open();
    disk.before = async (name) => name === "exportMatches" && client.socket.destroy() && client.closed;
    client.socket.write(requestFor("/api/me", "Authorization: Bearer secret\r\n"));
    await client.closed;
    expect(count("exportHead")).toBe(round);
  }
  disk.before = async () => {};
  expect(await get("/api/me", asAda())).toMatchObject({ status: 200, matches: { length: 1 } });
});

test("a long history is deleted in small steps, and leaves the opponent's matches", async () => {
  const { get, db, count } = await archive(350);
  expect(await get("/api/me", asAda("DELETE"))).toMatchObject({ status: 200 });
  expect(count("eraseMatches")).toBe(4);
  const names = (await db.selectFrom("match_players").select("name").execute()).map(({ name }) => name);
  expect(names.toSorted()).toEqual([...Array(233).fill("Bob"), ...Array(233).fill("—")]);
  expect(await db.selectFrom("replays").select("match_id").execute()).toHaveLength(233);
});

test("however many reads one address asks for, storage has one of them at a time", async () => {
  const { get, disk, count } = await archive(1, { trustedProxies: ["127.0.0.1"] });
  const held = deferred();
  disk.before = async (name) => name === "leaderboard" && held.promise;
  const from = (address) => ({ headers: { "x-forwarded-for": address } });
  const reads = Array.from({ length: 30 }, () => get("/api/leaderboard?page=10000", from("203.0.113.8")));
  await expect.poll(() => count("leaderboard")).toBeGreaterThan(0);
  expect(await get(`/api/profiles/${ADA}`, from("203.0.113.9"))).toMatchObject({ name: "Ada" });
  expect(count("leaderboard")).toBe(1);
  held.resolve();
  expect((await Promise.all(reads)).map(({ status }) => status)).toEqual(Array(30).fill(200));
});

test("neither an unreadable row nor a busy queue is a storage failure", async () => {
  const { get, db, disk, logged } = await archive(2);
  await db
    .updateTable("replays")
    .set({ recording: Buffer.from("junk") })
    .where("match_id", "=", idOf(0))
    .execute();
  expect(await get(`/api/matches/${idOf(0)}/replay`)).toMatchObject({ status: 500, code: "replay_edited" });
  disk.before = () => Promise.reject(new Error("2000 requests are waiting for the disk"));
  expect(await get("/api/leaderboard")).toMatchObject({ status: 503, code: "storage_down" });
  expect(await get("/healthz")).toMatchObject({ status: "ok" });
  expect(logged).toEqual([expect.stringContaining(`replay of match ${idOf(0)} cannot be read`)]);
  disk.before = async () => {};
});

test("link codes, which each cost a write, have a rate of their own, and a body has a bound", async () => {
  const { get, during } = await archive(1);
  const tooLong = await get("/api/me/link", { ...asAda("POST"), body: " ".repeat(5000) });
  expect(tooLong).toMatchObject({ status: 413, code: "too_large", detail: { max: 4096 } });
  const answers = await during(Promise.all(Array.from({ length: 200 }, () => get("/api/me/link", asAda("POST")))));
  expect(answers.filter(({ status }) => status !== 200)).toMatchObject([{ status: 429, detail: { max: 200 } }]);
});

test("guesses at the password end in 429, and the right one takes no place among the connections", async () => {
  const limits = { connections: 0, connectionsPerAddress: 2, guessesPerAddress: 1 };
  const { get, during, game } = await archive(1, { info: { password: "sesame" }, limits });
  const guess = (password) => get("/api/rooms", { headers: { [PASSWORD_HEADER]: password } });
  expect(await guess("sesame")).toMatchObject({ status: 200 });
  const guesses = Array.from({ length: 4 }, () => guess("wrong"));
  await expect.poll(() => game.metrics.refusals.get("too_many_guesses"), { timeout: 30_000 }).toBe(1);
  const answers = await during(Promise.all(guesses));
  expect(new Set(answers.map(({ status, code }) => `${status} ${code}`))).toEqual(
    new Set(["401 bad_password", "429 too_many_guesses"]),
  );
});

describe("with a match of many seats", () => {
  const MATCH = idOf(99);
  async function archiveWithField() {
    const server = await archive(2);
    const players = ["Cy", "Bob", "Ada"].map((name, seat) => ({
      ...{ name, pieces: 1, lines: 0, attack: 0, score: 0 },
      ...{ seat, place: seat + 1, knockouts: 0, frames: 9 },
    }));
    const result = { match: MATCH, winner: 0, reason: "topout", frames: 9, players, places: [1, 2, 3] };
    const full = { name: "modern", mode: "marathon", ...rulesFor(RULE_SETS.modern, 3) };
    const recording = { rules: full, hash: "", log: [] };
    const finished = { result, endedMs: 9, listed: true, profiles: [null, BOB, ADA], rules, recording };
    await server.game.storage.call("writeJournal", { rooms: [], results: [finished] });
    return server;
  }

  test("history has it only for `manySeats`, and an export and its own id always do", async () => {
    const { get } = await archiveWithField();
    const seatsIn = (matches) => matches.map(({ seats = 0 }) => seats).join();
    const history = async (query) => seatsIn((await get(`/api/profiles/${ADA}/matches${query}`, asAda())).items);
    expect([await history(""), await history("?features="), await history("?features=later,manySeats")]).toEqual([
      "0,0",
      "0,0",
      "3,0,0",
    ]);
    expect(seatsIn((await get("/api/me", asAda())).matches)).toBe("3,0,0");
    expect(await get(`/api/matches/${MATCH}`)).toMatchObject({ seats: 3, players: [{}, {}, { seat: 2, place: 3 }] });
    expect(await get("/api/rooms?features=a&features=b")).toMatchObject({ status: 400, code: "bad_field" });
  });

  test("its replay is built once for all who ask, and again when a name has gone", async () => {
    const { game, localUrl, get } = await archiveWithField();
    const storage = new ApiStorage(game, () => {});
    expect((await storage.replayFile("a", MATCH)) === (await storage.replayFile("b", MATCH))).toBe(true);
    const names = async () => {
      const response = await fetch(`${localUrl}/api/matches/${MATCH}/replay`);
      return (await readReplay(new Uint8Array(await response.arrayBuffer()))).players.map(({ name }) => name).join();
    };
    expect(await names()).toBe("Cy,Bob,Ada");
    await get("/api/me", asAda("DELETE"));
    expect(await names()).toBe("Cy,Bob,—");
  });
});

test("the list has rooms of many seats only for `manySeats`, as OpenAPI says", async () => {
  const { game, get } = await webServer();
  const room = (seats) => ({ code: String(seats), rules: "modern", seats: Array(seats).fill(null) });
  game.topology.directory.list = async () => [room(2), room(8)];
  const codes = async (query) => (await get(`/api/rooms${query}`)).rooms.map(({ code }) => code).join();
  expect([await codes(""), await codes("?features=manySeats")]).toEqual(["2", "2,8"]);
  expect((await get("/api/openapi.json")).paths["/api/rooms"].get.parameters).toMatchObject([
    { name: "features", required: false, description: expect.stringContaining("manySeats") },
  ]);
});

test("a profile's figures are for whoever the secret says, and a wrong one is a visitor's", async () => {
  const { get } = await archive(6);
  const figures = (secret) => get(`/api/profiles/${ADA}/figures`, { headers: { authorization: `Bearer ${secret}` } });
  const [own, rival, visitor] = [await figures("secret"), await figures("other"), await figures("wrong")];
  expect([own, rival, visitor].map(({ status, matches, againstYou }) => [status, matches, againstYou])).toEqual([
    [200, 6, undefined],
    [200, 0, { won: 2, lost: 2, drawn: 0 }],
    [200, 0, undefined],
  ]);
  for (const id of [idOf(1), "nobody"])
    expect(await get(`/api/profiles/${id}/figures`)).toMatchObject({ status: 404, code: "not_found" });
});
