// What a match costs the nodes, Redis and PostgreSQL, under the hosting benchmark's load, with every guest relayed.
import { setTimeout as sleep } from "node:timers/promises";
import { itemAt } from "@wellduel/engine";
import { Redis } from "ioredis";
import pg from "pg";
import { startCluster } from "../common/cluster.ts";
import { report } from "../common/figures.ts";
import { cpuMsOf, familyCpuMsOf } from "../common/process-usage.ts";
import { measure } from "./hosting/load.ts";
import { matchesAt, WITH_FIXED_DEAL } from "./hosting/wellduel.ts";

const MATCHES = 150;
const WARM_UP_MS = 20_000;
const MEASURED_SECONDS = 20;

const cluster = await startCluster([], WITH_FIXED_DEAL);
const { nodes } = cluster;
const [redis, database] = [new Redis(cluster.redis.url), new pg.Client(cluster.database)];
await database.connect();

async function totals(): Promise<Record<string, number>> {
  const [info, wal] = await Promise.all([
    redis.info("all"),
    database.query("select pg_current_wal_lsn() - '0/0' as bytes"),
  ]);
  return {
    "the nodes, CPU ms": nodes.reduce((sum, { pid }) => sum + cpuMsOf(pid), 0),
    "Redis, CPU ms": cpuMsOf(cluster.redis.pid()),
    "Redis, publishes": Number(/cmdstat_publish:calls=(\d+)/.exec(info)?.[1]),
    "Redis, bytes in": Number(/total_net_input_bytes:(\d+)/.exec(info)?.[1]),
    "PostgreSQL, CPU ms": familyCpuMsOf(cluster.postgres.pid()),
    "PostgreSQL, bytes of WAL": Number(wal.rows[0].bytes),
  };
}

const match = matchesAt((number, seat) => itemAt(nodes, (number + seat) % nodes.length).url);
const playing = measure({ pid: itemAt(nodes, 0).pid, match, stop: async () => {} }, MATCHES, 0, MEASURED_SECONDS + 10);
const before = await sleep(WARM_UP_MS).then(totals);
const after = await sleep(MEASURED_SECONDS * 1000).then(totals);
const { voidReason, p99Ms } = await playing;
console.log("For each match-second:");
for (const [name, total] of Object.entries(after))
  console.log(`  ${name}: ${Number(((total - (before[name] ?? 0)) / MATCHES / MEASURED_SECONDS).toPrecision(3))}`);
report(voidReason === null, `${MATCHES} matches`, voidReason ?? `hard drop to opponent, p99 ${p99Ms.toFixed(0)} ms`);
redis.disconnect();
await database.end();
await cluster.stop();
process.exit();
