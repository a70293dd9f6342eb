// The connections to PostgreSQL and Redis: through a pooler, under TLS, and when they drop or go silent.
import { execFileSync } from "node:child_process";
import { chownSync } from "node:fs";
import { join } from "node:path";
import { PostgresStorage } from "@wellduel/server/postgres";
import { Redis } from "ioredis";
import pg from "pg";
import { afterAll, expect, onTestFinished } from "vitest";
import * as z from "zod/mini";
import { NodeTables } from "../../packages/server/src/cluster/node-tables.ts";
import { RedisList } from "../../packages/server/src/cluster/shared-list.ts";
import {
  PGBOUNCER_NAMES,
  POSTGRES_NAMES,
  REDIS_NAMES,
  SERVICE_USER,
  startPgBouncer,
  startPostgres,
  startRedis,
} from "../common/services.ts";
import { scratchFolder, startServer } from "./support/processes.ts";
import { needing } from "./support/programs.ts";
import { tcpProxy } from "./support/proxy.ts";
import { plainClient } from "./support/socket.ts";

const withPostgres = needing("PostgreSQL", POSTGRES_NAMES);
const withPgBouncer = needing("PgBouncer or PostgreSQL", PGBOUNCER_NAMES, POSTGRES_NAMES);
const withRedis = needing("Redis or PostgreSQL", REDIS_NAMES, POSTGRES_NAMES);
const withOpenssl = needing("OpenSSL or PostgreSQL", ["openssl"], POSTGRES_NAMES);

let shared;
afterAll(async () => (await shared)?.stop());

async function sql(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

async function newDatabase(name) {
  shared ??= startPostgres("fsync=off");
  const { url } = await shared;
  await sql(`${url}postgres`, `create database ${name}`);
  return url + name;
}

async function open(url, use = "alone") {
  const storage = await PostgresStorage.open(url, use);
  onTestFinished(() => storage.close());
  return storage;
}

const select = (db, name, ...values) =>
  db.selectNoFrom(({ fn, val }) => fn(name, values.map(val)).as("value")).executeTakeFirst();
const snapshotOf = (code) => ({ rooms: [{ code, snapshot: "{}", match: null }], results: [] });

for (const mode of ["session", "transaction"]) {
  withPgBouncer.test(
    `through PgBouncer in ${mode} mode, it migrates once, writes, and its locks hold and end`,
    async () => {
      const direct = await newDatabase(`by_${mode}`);
      const pooler = await startPgBouncer(direct, mode);
      onTestFinished(pooler.stop);
      const url = `${pooler.url}by_${mode}`;
      const locks = () =>
        sql(
          direct,
          `select backend_xmin from pg_locks join pg_stat_activity using (pid)
         where locktype = 'advisory' and datname = current_database()`,
        );

      const nodes = await Promise.all([1, 2, 3].map(() => open(url, "shared")));
      await nodes[0].call("writeJournal", snapshotOf("AAAAA"));
      expect(await nodes[1].call("readJournal")).toMatchObject([{ code: "AAAAA" }]);
      const idleLimit = (transaction) => select(transaction, "current_setting", "idle_in_transaction_session_timeout");
      expect(await nodes[2].urgent.transaction().execute(idleLimit)).toEqual({ value: "2s" });
      // One for each node, and none keeps a snapshot from being vacuumed.
      expect(await locks()).toEqual(Array(3).fill({ backend_xmin: null }));
      await expect(open(url)).rejects.toThrow("in use by another server");

      await Promise.all(nodes.map((node) => node.close()));
      await expect.poll(locks).toEqual([]);
      await open(url);
      await expect(open(url)).rejects.toThrow("in use by another server");
    },
  );
}

withOpenssl.test("with a self-signed certificate, each sslmode means what it does to psql", async () => {
  const folder = scratchFolder();
  const [key, cert] = ["key", "cert"].map((name) => join(folder, name));
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=db.example.com";
  execFileSync(withOpenssl.path, [...request.split(" "), "-keyout", key, "-out", cert], { stdio: "ignore" });
  if (SERVICE_USER) for (const path of [folder, key]) chownSync(path, SERVICE_USER.uid, SERVICE_USER.gid);
  const postgres = await startPostgres("fsync=off", "ssl=on", `ssl_key_file=${key}`, `ssl_cert_file=${cert}`);
  onTestFinished(postgres.stop);
  const [secure, plain] = [`${postgres.url}postgres`, await newDatabase("plain")];
  const outcome = async ({ db }) => {
    const own = db.selectFrom("pg_stat_ssl").where("pid", "=", ({ fn }) => fn("pg_backend_pid", []));
    return (await own.select("ssl").executeTakeFirst()).ssl ? "encrypted" : "in the clear";
  };
  for (const [url, mode, expected] of [
    [secure, "require", "encrypted"],
    [secure, "prefer", "encrypted"],
    [secure, `verify-ca&sslrootcert=${cert}`, "encrypted"],
    [secure, "disable", "in the clear"],
    [secure, "verify-full", "self-signed"],
    [secure, `verify-full&sslrootcert=${cert}`, "does not match"],
    [plain, "prefer", "in the clear"],
    [plain, "require", "does not support SSL"],
  ]) {
    expect(await open(`${url}?sslmode=${mode}`, "shared").then(outcome, String), mode).toContain(expected);
  }
});

withPostgres.test("when its open connections go silent, one query fails, and all are replaced", async () => {
  const proxy = await tcpProxy(await newDatabase("silent"));
  const storage = await open(proxy.url);
  const fillPools = () =>
    Promise.all([storage.db, storage.urgent].flatMap((db) => [1, 2, 3].map(() => select(db, "pg_sleep", 0.05))));
  await fillPools();
  proxy.silence();
  await expect(select(storage.urgent, "now")).rejects.toThrow("did not answer within 1 s");
  await fillPools();
  await storage.call("writeJournal", snapshotOf("AAAAA"));
  expect(await storage.call("readJournal")).toHaveLength(1);
});

withPostgres.test("a database that is only slow is given longer at the next try", async () => {
  const { urgent } = await open(await newDatabase("slow"));
  await expect(select(urgent, "pg_sleep", 3)).rejects.toThrow("did not answer within 1 s");
  await expect(select(urgent, "pg_sleep", 1.1)).resolves.toBeDefined();
});

withRedis.test(
  "a node publishes again after its link to Redis drops twice, and survives silent connections",
  async () => {
    const [redis, database] = await Promise.all([startRedis(), newDatabase("node")]);
    onTestFinished(redis.stop);
    const [toRedis, toPostgres] = await Promise.all([tcpProxy(redis.url), tcpProxy(database)]);
    const node = await startServer(["--redis", toRedis.url, "--database", toPostgres.url]);
    const observer = new Redis(redis.url);
    onTestFinished(() => observer.disconnect());
    const { code } = (await (await plainClient(node.url)).enter({ type: "create" })).room;
    async function publishesAgain() {
      await observer.flushall();
      await expect.poll(() => observer.keys(`*:rooms:${code}`)).toHaveLength(1);
    }

    toRedis.cutAll();
    await toRedis.cutAt(/./);
    await publishesAgain();

    toRedis.silence();
    toPostgres.silence();
    await publishesAgain();
    await expect.poll(() => node.stderr).toMatch(/did not answer within 1 s[\s\S]*lease is being renewed again/);
  },
);

withRedis.test(
  "a list in Redis is sorted, loses what a node withdraws or lets expire, and gives one turn",
  async () => {
    const server = await startRedis();
    const redis = new Redis(server.url);
    onTestFinished(() => redis.quit().then(server.stop));
    const [a, b] = [1, 2].map(() => new RedisList(redis, "list", z.string()));
    const itemsOf = (...scores) => scores.map((score) => ({ id: `id${score}`, score, item: `item${score}` }));
    await Promise.all([a.publish(itemsOf(4, 1)), b.publish(itemsOf(3, 2))]);
    expect([await a.first(3), await a.get("id3")]).toEqual([["item1", "item2", "item3"], "item3"]);
    await a.publish(itemsOf(4));
    await redis.pexpire("list:id2", 0);
    expect([await b.first(9), await b.get("id1"), await redis.zcard("list")]).toEqual([
      ["item3", "item4"],
      undefined,
      2,
    ]);
    expect([await a.takeTurn(60_000), await b.takeTurn(60_000)]).toEqual([true, false]);
  },
);

withPostgres.test("among 50,000 rooms, a node's regular queries read none by a scan", async () => {
  const url = await newDatabase("many");
  const { db } = await open(url, "shared");
  await sql(
    url,
    `insert into nodes select 'node' || n, case n when 0 then 0 else 9e15 end, 1 from generate_series(0, 99) n;
     insert into room_owners select 'R' || n, 'node' || n % 100, 1 from generate_series(1, 50000) n;
     insert into live_rooms select code, '{}' from room_owners; analyze`,
  );
  const [adopted, scanned] = await db.transaction().execute(async (transaction) => {
    const tables = new NodeTables("node1", transaction, transaction);
    const owners = ["", ...(await tables.lapsedNodes())];
    await Promise.all([tables.countRooms(owners, true), tables.ownerOf("R7"), tables.adopt(owners, 200)]);
    const counts = transaction.selectFrom("pg_stat_xact_user_tables").select("seq_tup_read");
    return [await tables.ownRooms(), await counts.where("relname", "in", ["room_owners", "live_rooms"]).execute()];
  });
  expect([adopted.length, scanned]).toEqual([700, [{ seq_tup_read: 0 }, { seq_tup_read: 0 }]]);
});
