import { dirname, join } from "node:path";
import { readReplay, verifyReplay } from "@wellduel/protocol/replay";
import { expect, test } from "vitest";
import { finished, scratchFolder, startServer, wellduel } from "../e2e/support/processes.ts";
import {
  ADMIN_TOKEN,
  copyOfDatabase,
  FIXTURES,
  RELEASE,
  readJson,
  releasedClient,
  request,
  until,
  virtualServer,
} from "./support.ts";

const answerTo = async (server, path, secret) => (await request(server, `GET /api/${path}`, { secret })).json();

async function resume(server, token) {
  const client = await releasedClient(server);
  await client.ask({ type: "resume", token }, "room");
  return client;
}

async function verifiedResultOf(server, match) {
  const response = await request(server, `GET /api/matches/${match}/replay`);
  return verifyReplay(await readReplay(new Uint8Array(await response.arrayBuffer()))).result;
}

/** Profiles, ratings, records, matches and bans are as the version that stored them gave them. */
async function expectArchive(server, { answers, ada, banned }) {
  for (const [path, answer] of Object.entries(answers))
    expect(await answerTo(server, path, path === "me" ? ada.secret : undefined), path).toMatchObject(answer);
  for (const { id, winner, reason } of answers.me.matches)
    expect(await verifiedResultOf(server, id)).toMatchObject({ winner, reason });
  if (banned) expect((await releasedClient(server, { secret: banned.secret })).last("error").code).toBe("banned");
}

async function expectLobby(server, { lobby: { token, rules, settings } }) {
  expect((await resume(server, token)).room).toMatchObject({ phase: "lobby", you: [0], rules, settings });
}

async function expectPausedMatchToFinish(server, { pausedMatch, ada, answers }) {
  const [winner, loser] = [
    await resume(server, pausedMatch.winner.token),
    await resume(server, pausedMatch.loser.token),
  ];
  await until(server, () => loser.boards.length === 2);
  expect(loser.room).toMatchObject({ paused: true, rated: true, you: [pausedMatch.loser.seat] });
  expect(loser.boards).toMatchObject(pausedMatch.boards);

  winner.send({ type: "pause", paused: false });
  await loser.reaches("playing");
  loser.topOut();
  await winner.hasStoredResult();
  const { match } = winner.room.result;
  expect(await verifiedResultOf(server, match)).toMatchObject({ winner: pausedMatch.winner.seat, reason: "topout" });
  const { profile, matches } = await answerTo(server, "me", ada.secret);
  expect([matches[0].id, profile.ratedMatches]).toEqual([match, 2]);
  expect(profile.rating).toBeGreaterThan(answers.me.profile.rating);
}

async function expectBotToPlayOn(server, { botMatch }) {
  const player = await resume(server, botMatch.token);
  await until(server, () => player.boards.length === 2);
  expect([player.boards[0].rows, player.room.seats[1].botLevel]).toEqual([botMatch.rows, 2]);
  const { pieces } = player.boards[1];
  await until(server, () => player.boards[1].pieces > pieces);
}

const CHECKS = [expectLobby, expectPausedMatchToFinish];

async function expectWhole(server, expected, checks = CHECKS) {
  await expectArchive(server, expected);
  await Promise.all(checks.map((check) => check(server, expected)));
}

test("the release's data folder opens whole in the built server, and its matches play on", async () => {
  const expected = readJson(RELEASE, "expected.json");
  const folder = dirname(copyOfDatabase(RELEASE));
  const server = await startServer(["--data", folder, "--admin-token", ADMIN_TOKEN, "--ssh-port", "0"]);
  await expectWhole({ url: server.url }, expected, [...CHECKS, expectBotToPlayOn]);
  expect(server.stdout).toContain(expected.sshFingerprint);
});

test("the release's backup, which has no live rooms, is restored whole", async () => {
  const folder = scratchFolder();
  expect(await finished(wellduel(["restore", join(RELEASE, "backup.db"), "--data", folder]))).toMatchObject({
    code: 0,
  });
  await expectArchive(await virtualServer({ file: join(folder, "wellduel.db") }), readJson(RELEASE, "expected.json"));
});

test.each(["format-2", "format-3", "format-5"])("a database of %s opens whole", async (name) => {
  const file = copyOfDatabase(join(FIXTURES, name));
  await expectWhole(await virtualServer({ file }), readJson(FIXTURES, name, "expected.json"));
});

test("room snapshots of version 2 open with their host, queue, removal, handicap and kept game", async () => {
  const { devices, code, soloGame } = readJson(FIXTURES, "snapshot-2", "expected.json");
  const server = await virtualServer({ file: copyOfDatabase(join(FIXTURES, "snapshot-2")) });
  async function enter(name, message, answer = "room") {
    const client = await releasedClient(server, { name, device: devices[name] });
    await client.ask({ code, ...message }, answer);
    return client;
  }
  expect((await enter("Eve", { type: "watch" }, "error")).last("error").code).toBe("removed");
  expect((await enter("Cy", { type: "join" })).room.you).toEqual([1]);
  const [ada] = [await enter("Ada", { type: "watch" }), await enter("Di", { type: "watch" })];
  await until(server, () => ada.last("presence")?.line?.[0].name === "Di");
  await ada.ask({ type: "move", to: "audience", seat: 0 }, "room");
  await until(server, () => ada.room.seats[0]?.name === "Di");
  expect(ada.room.settings.garbagePercent).toEqual([100, 100]);
  ada.send({ type: "move", to: "audience", seat: 0 });
  ada.send({ type: "join", code });
  await until(server, () => ada.room.you.length > 0);
  expect(ada.room.settings.garbagePercent).toEqual([200, 100]);

  server.clock.advance({ seconds: 60 });
  const flo = await enter("Flo", { type: "join", code: soloGame.code });
  await until(server, () => flo.boards.length === 1);
  expect([flo.room.paused, flo.boards[0].rows]).toEqual([true, soloGame.rows]);
});
