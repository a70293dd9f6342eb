// What a match costs three nodes, against three single servers with the same matches each, on the same PostgreSQL.
import { setTimeout as sleep } from "node:timers/promises";
import { itemAt } from "@wellduel/engine";
import { Redis } from "ioredis";
import pg from "pg";
import { startCluster } from "../common/cluster.ts";
import { median, report } from "../common/figures.ts";
import { enterRoom } from "../common/plain-client.ts";
import { cpuMsOf, familyCpuMsOf } from "../common/process-usage.ts";
import { type Server, startServer } from "../common/server.ts";
import { measure } from "./hosting/load.ts";
import type { ServerUnderTest } from "./hosting/server-under-test.ts";
import { connect, LOADED_PACE, WITH_FIXED_DEAL } from "./hosting/wellduel.ts";

const MATCHES = 150;
const ROUNDS = 3;
const WARM_UP_MS = 18_000;
const MEASURED_SECONDS = 15;
const QUIET_SECONDS = 8;
const MOST_RATIOS = { direct: 1.2, forwarded: 2.5 };
/** A window of whole seconds holds one publication more or fewer. */
const MOST_REDIS_RATIO = 1.15;

type Layout = "single" | "direct" | "forwarded";
type Costs = Awaited<ReturnType<typeof run>>;

/** Each server owns a third of the rooms. When forwarded, both players are on the other two. */
function matchesOn(servers: readonly Server[], layout: Layout): ServerUnderTest["match"] {
  const urlOf = (number: number) => itemAt(servers, number % servers.length).url;
  return async (number, listeners) => {
    const creator = await enterRoom(urlOf(number), "Creator", { type: "create" });
    await creator.ask({ type: "leave" }, "left").finally(() => creator.close());
    const players = [];
    for (const [seat, listener] of listeners.entries()) {
      const url = urlOf(layout === "forwarded" ? number + 1 + seat : number);
      players.push(
        await connect(url, `Seat ${seat} of ${number}`, number, listener, { type: "join", code: creator.code }),
      );
    }
    for (const { send } of players) send({ type: "ready" });
    return { seats: players.map(({ seat }) => seat) };
  };
}

/** The cost of a match-second while keys are pressed, and then while none are. */
async function run(layout: Layout) {
  const cluster = await startCluster(LOADED_PACE, WITH_FIXED_DEAL);
  const [redis, database] = [new Redis(cluster.redis.url), new pg.Client(cluster.database)];
  await database.connect();
  for (const index of cluster.nodes.keys()) await database.query(`create database single${index}`);
  async function startAlone({ stop }: Server, index: number): Promise<Server> {
    await stop("SIGTERM");
    return startServer({
      flags: [...LOADED_PACE, "--database", `${cluster.postgres.url}single${index}`],
      nodeFlags: WITH_FIXED_DEAL,
    });
  }
  const servers = layout === "single" ? await Promise.all(cluster.nodes.map(startAlone)) : cluster.nodes;

  async function totals() {
    const [info, wal] = await Promise.all([
      redis.info("stats"),
      database.query("select pg_current_wal_lsn() - '0/0' as n"),
    ]);
    const counted = (name: string) => Number(new RegExp(`${name}:(\\d+)`).exec(info)?.[1]);
    return {
      nodesCpuMs: servers.reduce((sum, { pid }) => sum + cpuMsOf(pid), 0),
      redisCpuMs: cpuMsOf(cluster.redis.pid()),
      redisCommands: counted("total_commands_processed"),
      redisBytesIn: counted("total_net_input_bytes"),
      postgresCpuMs: familyCpuMsOf(cluster.postgres.pid()),
      walBytes: Number(wal.rows[0].n),
    };
  }
  async function costsOver(seconds: number) {
    const before = new Map(Object.entries(await totals()));
    const after = await sleep(seconds * 1000).then(totals);
    const each = Object.entries(after).map(([name, total]) => [
      name,
      (total - (before.get(name) ?? 0)) / MATCHES / seconds,
    ]);
    const costs: typeof after = { ...after, ...Object.fromEntries(each) };
    return costs;
  }

  const load = { pid: itemAt(servers, 0).pid, match: matchesOn(servers, layout), stop: async () => {} };
  const [{ voidReason, p99Ms }, playing] = await Promise.all([
    measure(load, { matches: MATCHES, spectators: 0, seconds: MEASURED_SECONDS + 6 }),
    sleep(WARM_UP_MS).then(() => costsOver(MEASURED_SECONDS)),
  ]);
  const quiet = await costsOver(QUIET_SECONDS);
  redis.disconnect();
  await Promise.all([database.end(), ...servers.map(({ stop }) => stop("SIGKILL"))]);
  await cluster.stop();
  return { ...playing, p99Ms, voidReason, quietRedisBytesIn: quiet.redisBytesIn };
}

const runs: Record<Layout, Costs[]> = { single: [], direct: [], forwarded: [] };
for (let round = 1; round <= ROUNDS; round++)
  for (const layout of ["single", "direct", "forwarded"] as const) {
    const costs = await run(layout);
    runs[layout].push(costs);
    report(
      costs.voidReason === null,
      `round ${round}, ${layout}`,
      costs.voidReason ?? `${costs.nodesCpuMs.toFixed(2)} ms`,
    );
  }

const typical = (layout: Layout, name: Exclude<keyof Costs, "voidReason">) =>
  median(runs[layout].map((costs) => costs[name]));
const NAMES = [
  "nodesCpuMs",
  "redisCpuMs",
  "redisCommands",
  "redisBytesIn",
  "postgresCpuMs",
  "walBytes",
  "p99Ms",
] as const;
const rowOf = (layout: Layout) =>
  Object.fromEntries(NAMES.map((name) => [name, Number(typical(layout, name).toPrecision(3))]));
console.log("Medians, for each match-second. p99Ms is from a hard drop to the opponent.");
console.table({ single: rowOf("single"), direct: rowOf("direct"), forwarded: rowOf("forwarded") });
for (const layout of ["direct", "forwarded"] as const) {
  const ratio = typical(layout, "nodesCpuMs") / typical("single", "nodesCpuMs");
  report(
    ratio <= MOST_RATIOS[layout],
    `${layout}: the nodes' CPU`,
    `${ratio.toFixed(2)}x; at most ${MOST_RATIOS[layout]}x`,
  );
  const withKeys = typical(layout, "redisBytesIn") / typical(layout, "quietRedisBytesIn");
  report(withKeys <= MOST_REDIS_RATIO, `${layout}: Redis's bytes`, `${withKeys.toFixed(2)}x those with no keys`);
}
process.exit();
