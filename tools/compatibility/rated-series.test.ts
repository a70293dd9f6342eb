import { join } from "node:path";
import { readReplay, verifyReplay } from "@wellduel/protocol/replay";
import { expect, onTestFinished, test } from "vitest";
import { PlainClient } from "../common/plain-client.ts";
import { copyOfDatabase, FIXTURES, readJson, request, until, virtualServer } from "./support.ts";

const serverOn = (fixture, options) => virtualServer({ file: copyOfDatabase(join(FIXTURES, fixture)), ...options });

async function verified(server, match) {
  const response = await request(server, `GET /api/matches/${match}/replay`);
  return verifyReplay(await readReplay(new Uint8Array(await response.arrayBuffer())));
}

async function enter(server, entry, secret) {
  const client = Object.assign(new PlainClient(server.url), { room: null, boards: [] });
  onTestFinished(() => client.close());
  client.on("room", (room) => Object.assign(client, { room }));
  client.on("state", ({ complete, boards }) => complete && Object.assign(client, { boards }));
  await client.hello({ features: ["customRules", "tournaments"], secret });
  await client.ask(entry, "room");
  return client;
}

async function lose(server, loser) {
  await until(server, () => loser.room.phase === "playing" && !loser.room.paused);
  for (let drops = 0; drops < 30; drops++) loser.send({ type: "input", key: "hard", down: true });
  await until(server, () => loser.room.phase === "over");
  await until({}, () => loser.room.result.stored);
}

test("a database of format 8 opens with its custom match, its rated series and its pair's count", async () => {
  const { ada, rival, me, writtenMs } = readJson(FIXTURES, "format-8", "expected.json");
  const limits = { ratedSeriesPerPair: 1 };
  const server = await serverOn("format-8", { limits, wallMs: () => writtenMs });
  const answer = await (await request(server, "GET /api/me", { secret: ada.secret })).json();
  const { deviation, ...profile } = me.profile;
  expect(answer).toMatchObject({ profile, matches: me.matches });
  // It grows as the fixture ages.
  expect(answer.profile.deviation).toBeGreaterThanOrEqual(deviation);
  expect(me.matches.map(({ series, custom }) => series?.wins ?? custom)).toEqual([[2, 1], [1, 1], [1, 0], true]);
  for (const { id, winner, reason } of me.matches)
    expect((await verified(server, id)).result).toMatchObject({ winner, reason });

  const host = await enter(server, { type: "create", settings: { rated: true, firstTo: 1 } }, ada.secret);
  const guest = await enter(server, { type: "join", code: host.room.code }, rival.secret);
  host.send({ type: "ready", rated: true });
  expect((await guest.ask({ type: "ready", rated: true }, "error")).code).toBe("rated_limit");
});

test("room snapshots of version 4 open with a match under custom rules and a rated series, and both play on", async () => {
  const { customMatch, series } = readJson(FIXTURES, "snapshot-4", "expected.json");
  const server = await serverOn("snapshot-4");
  const tokens = [...customMatch.tokens, series.leader.token, series.trailer.token];
  const [cy, di, ada, bob] = await Promise.all(tokens.map((token) => enter(server, { type: "resume", token })));
  expect(ada.room).toMatchObject({ phase: "over", rated: true, result: { series: series.score } });
  await until({}, () => cy.boards.length === 2);
  expect(cy).toMatchObject({ room: { rules: "league", settings: customMatch.settings }, boards: customMatch.boards });

  cy.send({ type: "pause", paused: false });
  await lose(server, di);
  expect((await verified(server, di.room.result.match)).result).toMatchObject({ winner: 0, reason: "topout" });
  await lose(server, bob);
  const profile = await (await request(server, `GET /api/profiles/${series.leader.id}`)).json();
  expect([bob.room.result.series.game, profile.ratings.map(Math.round)]).toEqual([3, [1662]]);
});

test("room snapshots of version 5 open with a tournament's pairings, and one is played out and counts", async () => {
  const { code, playing, called } = readJson(FIXTURES, "snapshot-5", "expected.json");
  const server = await serverOn("snapshot-5");
  const bob = await enter(server, { type: "watchTournament", code }, called.secret);
  expect(bob.room).toMatchObject({ code: called.room, you: [0], tournament: { code, pairing: 1 } });
  const [ada, di] = await Promise.all(playing.tokens.map((token) => enter(server, { type: "resume", token })));
  expect(ada.room).toMatchObject({ rated: true, result: { series: playing.score } });
  await lose(server, di);
  const { pairings } = await (await request(server, `GET /api/tournaments/${code}`)).json();
  expect(pairings[0]).toMatchObject({ status: "over", wins: [2, 0] });
  expect(di.room.result.players[0].rating).toBeDefined();
});
