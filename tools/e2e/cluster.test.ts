import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { LIMITS, systemClock } from "@wellduel/protocol";
import { Redis } from "ioredis";
import pg from "pg";
import { afterAll, describe, expect, onTestFinished } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { limitedServer } from "../../packages/server/src/http/limited-server.ts";
import { ReverseProxy } from "../../packages/server/src/http/reverse-proxy.ts";
import { Metrics } from "../../packages/server/src/support/runtime.ts";
import { startCluster } from "../common/cluster.ts";
import { POSTGRES_NAMES, REDIS_NAMES, startPostgres, startRedis } from "../common/services.ts";
import { fixtureData, get, KEPT } from "./support/fixture.ts";
import { finished, freshUser, oneLine, scratchFolder, startServer, wellduel } from "./support/processes.ts";
import { needing } from "./support/programs.ts";
import { selfSigned } from "./support/reverse-proxies.ts";
import { plainClient, spectator } from "./support/socket.ts";
import { ask, libraryClient } from "./support/ssh.ts";

const { test } = needing("Redis or PostgreSQL", REDIS_NAMES, POSTGRES_NAMES);
const TOKEN = "a-token-for-this-test";

async function sql(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

describe("three nodes on PostgreSQL and Redis", () => {
  let started;
  const running = () => (started ??= startCluster(["--admin-token", TOKEN, "--ssh-port", "0"]));
  afterAll(async () => (await started)?.stop());
  const urls = async () => (await running()).nodes.map(({ url }) => url);
  const admin = (url, ...words) =>
    finished(wellduel(["admin", "--url", url, ...words], { env: freshUser({ WELLDUEL_ADMIN_TOKEN: TOKEN }) }));

  test("share codes, the list and chat, with nothing of a room's traffic in Redis", async () => {
    const [cluster, [a, b, c]] = [await running(), await urls()];
    const redis = new Redis(cluster.redis.url);
    const monitor = await redis.monitor();
    onTestFinished(() => [redis, monitor].map((each) => each.disconnect()));
    const commands = [];
    monitor.on("monitor", (_, words) => commands.push(words.join(" ")));
    const ada = await (await plainClient(a, "Ada")).enter({ type: "create" });
    const { code } = ada.room;
    const listed = async () => (await get(c, "rooms")).rooms.map((room) => room.code);
    await expect.poll(listed).toEqual([code]);
    const bob = await (await plainClient(b, "Bob")).enter({ type: "join", code });
    const cy = await spectator(c, code);
    // Not UTF-8, so as text it is three times as long, and more than a pong may hold.
    bob.socket.pong(Buffer.alloc(125, 0xff));
    bob.send({ type: "chat", text: "good luck" });
    await expect.poll(() => [ada, bob, cy].every(({ messages }) => messages.some(({ lines }) => lines))).toBe(true);
    expect(await cluster.gauge("forwarded_connections")).toBe(2);
    ada.send({ type: "configure", settings: { public: false } });
    await expect.poll(listed).toEqual([]);
    expect([code, "good luck"].map((text) => commands.some((words) => words.includes(text)))).toEqual([true, false]);
  });

  test("have one quick match, and one list of bans", async () => {
    const [a, b, c] = await urls();
    const players = await Promise.all([plainClient(b, "Di"), plainClient(c, "Ed")]);
    for (const [index, player] of players.entries()) {
      player.send({ type: "claim", name: `Player ${index}` });
      player.send({ type: "queue", queued: true });
    }
    await expect.poll(() => players.map(({ room }) => room?.rated)).toEqual([true, true]);
    expect((await admin(a, "ban", "player", "1")).stdout).toMatch(/Player 1.*closed: 1/);
    await expect.poll(() => [players[1].errors(), players[0].room.result?.stored]).toEqual([["banned"], true]);
  });

  test("forward a player who came by ssh", async () => {
    const { nodes } = await running();
    const ada = await (await plainClient(nodes[0].url, "Ada")).enter({ type: "create" });
    const channel = await ask(await libraryClient(nodes[1].sshPort), "exec", ada.room.code, { pty: true });
    let screen = "";
    channel.on("data", (data) => (screen += data));
    await expect.poll(() => [ada.room.seats[1]?.connected, screen.includes("Ada")]).toEqual([true, true]);
  });

  test("let nobody pose as a node, and connect to no listener that lacks the secret", async () => {
    const [cluster, [a]] = [await running(), await urls()];
    const heard = { requests: [], messages: [] };
    const impostor = new WebSocketServer({ host: "127.0.0.1", port: 0 }).on("connection", (socket, { headers }) => {
      heard.requests.push(headers);
      socket.on("message", (data) => heard.messages.push(data));
    });
    onTestFinished(() => impostor.close());
    await once(impostor, "listening");
    const url = `http://127.0.0.1:${impostor.address().port}`;
    await sql(cluster.database, `insert into nodes values ('stale', 9e15, 1, '${url}', 'stale')`);
    const refused = await admin(a, "players").finally(() =>
      sql(cluster.database, "delete from nodes where id = 'stale'"),
    );
    expect([refused, heard.requests.length, heard.messages]).toEqual([oneLine("did not answer"), 1, []]);

    const overheard = Object.fromEntries(
      Object.entries(heard.requests[0]).filter(([name]) => name.startsWith("wellduel")),
    );
    for (const headers of [{}, overheard]) {
      const [error] = await once(new WebSocket(`${a}/node`, { headers }), "error");
      expect(error.message).toContain("404");
    }
  });

  test("refuse a write of an old epoch", async () => {
    const [cluster, [a, b]] = [await running(), await urls()];
    const ada = await (await plainClient(a, "Ada")).enter({ type: "create" });
    const { code } = ada.room;
    const saved = () => sql(cluster.database, `select snapshot from live_rooms where code = '${code}'`);
    const bob = await spectator(b, code);
    await expect.poll(saved).toHaveLength(1);
    // As if another node had taken the room and this one had not noticed yet.
    await sql(cluster.database, `update room_owners set node = 'other', epoch = 2 where code = '${code}'`);
    ada.send({ type: "configure", settings: { title: "Written too late" } });
    expect([await ada.closed, await bob.closed]).toEqual([1012, 1012]);
    expect(await saved()).toEqual([{ snapshot: expect.not.stringContaining("too late") }]);
  });
});

needing("Redis, PostgreSQL or OpenSSL", REDIS_NAMES, POSTGRES_NAMES, ["openssl"]).test(
  "nodes that serve TLS reach each other by default, and only with the certificate that was registered",
  async () => {
    const [redis, postgres] = await Promise.all([startRedis(), startPostgres("fsync=off")]);
    onTestFinished(() => Promise.all([redis.stop(), postgres.stop()]));
    const { cert, key } = selfSigned();
    const database = `${postgres.url}postgres`;
    const flags = ["--redis", redis.url, "--database", database, "--tls-cert", cert, "--tls-key", key];
    const [a, b] = await Promise.all([startServer(flags), startServer(flags)]);
    const connect = ({ url }) => plainClient(url, "Plain", { rejectUnauthorized: false });
    const { code } = (await (await connect(a)).enter({ type: "create" })).room;
    await (await connect(b)).enter({ type: "watch", code });

    await sql(database, `insert into nodes values ('other', 9e15, 1, '${a.url}', 'other', 'AA:BB')`);
    await sql(database, "insert into room_owners values ('OTHER', 'other', 1)");
    (await connect(b)).send({ type: "watch", code: "OTHER" });
    await expect.poll(() => b.stderr).toContain("its certificate is not the one that it registered");
  },
);

for (const scheme of ["ws", "wss"])
  needing("OpenSSL", ["openssl"]).test(
    `another node's links do not count against its address, over ${scheme}`,
    async () => {
      const { cert, key } = selfSigned();
      const tls = scheme === "wss" ? { cert: readFileSync(cert), key: readFileSync(key) } : undefined;
      const limits = { ...LIMITS, httpPerAddress: { sockets: 2, requestsPerMinute: 100 } };
      const limited = limitedServer({ clock: systemClock, limits, metrics: new Metrics() }, new ReverseProxy({}), {
        tls,
      });
      const [server, links] = [limited.create(() => {}), new WebSocketServer({ noServer: true })];
      limited.guardUpgrades(server, (...upgrade) => links.handleUpgrade(...upgrade, () => {}) ?? true);
      await once(server.listen(0, "127.0.0.1"), "listening");
      onTestFinished(() => void server.close());
      for (let count = 0; count < 5; count++) {
        const link = new WebSocket(`${scheme}://127.0.0.1:${server.address().port}`, { rejectUnauthorized: false });
        onTestFinished(() => link.terminate());
        await once(link, "open");
      }
      expect(links.clients.size).toBe(5);
    },
  );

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
