import { join } from "node:path";
import { Redis } from "ioredis";
import pg from "pg";
import { expect, onTestFinished } from "vitest";
import { startCluster } from "../common/cluster.ts";
import { POSTGRES_NAMES, REDIS_NAMES, startPostgres } from "../common/services.ts";
import { fixtureData, get, KEPT } from "./support/fixture.ts";
import { finished, freshUser, oneLine, scratchFolder, startServer, wellduel } from "./support/processes.ts";
import { needing } from "./support/programs.ts";
import { plainClient, spectator } from "./support/socket.ts";

const { test } = needing("Redis or PostgreSQL", REDIS_NAMES, POSTGRES_NAMES);
const TOKEN = "a-token-for-this-test";

async function sql(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

test("codes, the list, chat, spectators, quick match and bans are cluster-wide, and a write of an old epoch is refused", async () => {
  const cluster = await startCluster(["--admin-token", TOKEN]);
  onTestFinished(cluster.stop);
  const [a, b, c] = cluster.nodes.map(({ url }) => url);
  const admin = (url, ...words) =>
    finished(wellduel(["admin", "--url", url, ...words], { env: freshUser({ WELLDUEL_ADMIN_TOKEN: TOKEN }) }));
  const ada = await (await plainClient(a, "Ada")).enter({ type: "create" });
  const { code } = ada.room;
  await expect.poll(async () => (await get(c, "rooms")).rooms.map((room) => room.code)).toEqual([code]);

  // A refused entry costs no seat, wherever either room is.
  const bob = await (await plainClient(b, "Bob")).enter({ type: "join", code: code.toLowerCase() });
  const cy = await (await plainClient(c, "Cy")).enter({ type: "create" });
  for (const entry of [
    { type: "join", code },
    { type: "resume", token: `${code}.x` },
    { type: "watch", code: "ZZZZZ" },
    { type: "rename", name: "Cyd" },
  ])
    cy.send(entry);
  await expect.poll(() => [cy.errors(), cy.room.seats[0].name]).toEqual([["room_full", "bad_token", "no_room"], "Cyd"]);

  const watchers = await Promise.all([1, 2, 3].map(() => spectator(c, code)));
  const redis = new Redis(cluster.redis.url);
  const monitor = await redis.monitor();
  onTestFinished(() => [redis, monitor].map((each) => each.disconnect()));
  let copies = 0;
  monitor.on("monitor", (_, words) => {
    if (words[2]?.includes('"stays"')) copies += words[2].split("good luck").length - 1;
  });
  bob.send({ type: "chat", text: "good luck" });
  await expect
    .poll(() => [ada, bob, ...watchers].every(({ messages }) => messages.some(({ lines }) => lines)))
    .toBe(true);
  await expect.poll(() => copies).toBe(2);
  expect(await redis.pubsub("CHANNELS")).toHaveLength(3);
  bob.send({ type: "leave" });
  bob.send({ type: "create" });
  await expect.poll(() => [ada.room.seats[1], bob.room.code === code]).toEqual([null, false]);

  const seekers = await Promise.all([plainClient(b, "Di"), plainClient(c, "Ed")]);
  for (const [index, seeker] of seekers.entries())
    for (const message of [
      { type: "claim", name: `Seeker ${index}` },
      { type: "queue", queued: true },
    ])
      seeker.send(message);
  await expect.poll(() => seekers.map(({ room }) => room?.rated)).toEqual([true, true]);
  expect((await admin(a, "players")).stdout).toMatch(new RegExp(`${seekers[0].room.code} .*Seeker 1`));
  expect((await admin(a, "ban", "seeker", "1")).stdout).toMatch(/Seeker 1.*closed: 1/);
  await expect.poll(() => [seekers[1].errors(), seekers[0].room.result?.stored]).toEqual([["banned"], true]);

  // As if another node had taken the room and this one had not noticed yet.
  await sql(
    cluster.database,
    `insert into nodes values ('other', 9e15, 1); update room_owners set node = 'other', epoch = 2 where code = '${code}'`,
  );
  ada.send({ type: "configure", settings: { title: "Written too late" } });
  expect([await ada.closed, await watchers[0].closed]).toEqual([1012, 1012]);
  expect(await sql(cluster.database, `select snapshot from live_rooms where code = '${code}'`)).toEqual([
    { snapshot: expect.not.stringContaining("too late") },
  ]);
});

test("a backup of an embedded server restores into PostgreSQL, once, where one server then serves it alone", async () => {
  const postgres = await startPostgres("fsync=off");
  onTestFinished(postgres.stop);
  const database = ["--database", `${postgres.url}postgres`];
  const [data, file] = [fixtureData(), join(scratchFolder(), "backup")];
  await finished(wellduel(["backup", file, ...data]));
  expect((await finished(wellduel(["restore", file, ...database]))).stdout).toContain("Restored into PostgreSQL");
  expect(await finished(wellduel(["restore", file, ...database]))).toEqual(oneLine("already holds data"));

  const [embedded, moved] = await Promise.all([startServer(data), startServer(database)]);
  for (const path of ["leaderboard", "records/sprint", "me", `matches/${KEPT.ratedMatch}`, "matches/%00"]) {
    const init = { headers: { authorization: `Bearer ${KEPT.ada.secret}` } };
    expect(await get(moved.url, path, init)).toEqual(await get(embedded.url, path, init));
  }
  expect((await finished(wellduel(["replay", "--verify", `${moved.url}/m/${KEPT.ratedMatch}`]))).stdout).toContain(
    "Verified",
  );
  expect(await finished(wellduel(["serve", "--port", "0", ...database]))).toEqual(oneLine("in use by another server"));
  const refused = await finished(
    wellduel(["serve", "--database", postgres.url.replace("wellduel@", "hunter2:hunter2@")]),
  );
  expect([refused, refused.stderr.includes("hunter2")]).toEqual([oneLine("Cannot use PostgreSQL at 127.0.0.1"), false]);
});
