import { gunzipSync } from "node:zlib";
import { pairingGames, profileFigures, tournament, tournamentSummary } from "@wellduel/protocol";
import { expect, test } from "vitest";
import * as z from "zod/mini";
import { storedTournament } from "../../packages/server/src/testing/stored-tournament.ts";
import { RELEASE, readJson, released, releasedClient, request, virtualServer } from "./support.ts";

const { adminReport, apiError, matchSummary, pageOf } = released;

/** Ada has won a rated match and set a record, and is still in her room. */
async function serverWithHistory() {
  const server = await virtualServer();
  const [ada, bob] = [await releasedClient(server), await releasedClient(server)];
  const profile = await ada.ask({ type: "claim", name: "Ada" }, "profile");
  await bob.ask({ type: "claim", name: "Bob" }, "profile");
  for (const player of [ada, bob]) player.send({ type: "queue", queued: true });
  await bob.reaches("playing");
  bob.topOut();
  await ada.hasStoredResult();
  const { match } = ada.room.result;
  await ada.ask({ type: "create", seats: 1, settings: { mode: "score" }, ready: true }, "room");
  await ada.reaches("playing");
  ada.topOut();
  await ada.hasStoredResult();
  return { server, profile, match, code: ada.room.code, connection: bob.last("welcome").id };
}

test("every route of the API answers in the release's schema", async () => {
  const { server, profile, match, code, connection } = await serverWithHistory();
  const { id, secret } = profile;
  const cup = await storedTournament(server.storage, { code: "CCCCCCCC", names: ["Ada", "Bob"] });
  await cup.playOut();
  const csv = [
    z.string().check(z.includes('"Ada"')),
    { value: cup.code, unpack: (bytes) => JSON.stringify(String(bytes)) },
  ];
  const admin = (subject) => [adminReport, { body: { subject } }];
  const ROUTES = {
    "GET /api/rooms": [z.object({ rooms: z.array(released.roomSummary) })],
    "GET /api/leaderboard": [pageOf(released.profileSummary)],
    "GET /api/records/{mode}": [pageOf(released.soloRecord), { value: "score" }],
    "GET /api/profiles/{id}": [released.profileDetail, { value: id }],
    "GET /api/profiles/{id}/matches": [pageOf(matchSummary), { value: id, secret }],
    // The release has no such routes, so these are the present schemas.
    "GET /api/profiles/{id}/figures": [profileFigures, { value: id, secret }],
    "GET /api/profiles/{id}/tournaments": [pageOf(tournamentSummary), { value: id }],
    "GET /api/tournaments": [pageOf(tournamentSummary)],
    "GET /api/tournaments/{code}": [tournament, { value: cup.code }],
    "GET /api/tournaments/{code}/pairings/{pairing}": [pairingGames, { value: cup.code }],
    "GET /api/tournaments/{code}/standings.csv": csv,
    "GET /api/tournaments/{code}/pairings.csv": csv,
    "GET /api/matches/{id}": [matchSummary, { value: match }],
    "GET /api/matches/{id}/replay": [released.replayFile, { value: match, unpack: gunzipSync }],
    "GET /api/me": [released.profileExport, { secret }],
    "POST /api/me/link": [released.linkCode, { secret }],
    "GET /api/admin/rooms": [adminReport],
    "GET /api/admin/players": [adminReport],
    "POST /api/admin/announce": admin("Closing soon"),
    "POST /api/admin/close": admin(code),
    "POST /api/admin/kick": admin(connection),
    "POST /api/admin/ban": admin("203.0.113.7"),
    "GET /api/admin/bans": [adminReport],
    "POST /api/admin/unban": admin("203.0.113.7"),
    "DELETE /api/me": [z.object({}), { secret }],
  };
  for (const [route, [schema, { value, unpack = (bytes) => bytes, ...options } = {}]] of Object.entries(ROUTES)) {
    const response = await request(server, route.replace("{pairing}", "0").replace(/\{\w+\}/, value), options);
    expect(response.status, route).toBe(200);
    const answer = JSON.parse(unpack(Buffer.from(await response.arrayBuffer())));
    expect(schema.safeParse(answer).error, route).toBeUndefined();
    // Any schema accepts an empty list.
    const lists = Object.values(answer).filter(Array.isArray);
    if (route.startsWith("GET") && lists.length > 0) expect(lists.flat(), route).not.toEqual([]);
  }

  const { paths } = await (await request(server, "GET /api/openapi.json")).json();
  const documented = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  const { apiRoutes } = readJson(RELEASE, "interface.json");
  expect(new Set(Object.keys(ROUTES)), "Add each new route").toEqual(new Set([...documented, ...apiRoutes]));
});

test("the API's errors keep their status, code and schema", async () => {
  const server = await virtualServer();
  for (const [route, status, code] of [
    ["GET /api/leaderboard?size=0", 400, "bad_field"],
    ["GET /api/me", 401, "no_profile"],
    ["GET /api/admin/rooms", 401, "bad_admin_token"],
    [`GET /api/matches/${"0".repeat(32)}`, 404, "not_found"],
  ]) {
    const response = await request(server, route, { secret: "wrong" });
    expect([response.status, apiError.parse(await response.json()).code], route).toEqual([status, code]);
  }
});
