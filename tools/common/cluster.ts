import { setTimeout as sleep } from "node:timers/promises";
import type { Dial } from "@wellduel/client-core";
import { itemAt } from "@wellduel/engine";
import { dialTo } from "./dial.ts";
import { startServer } from "./server.ts";
import { startPostgres, startRedis } from "./services.ts";

const HEALTH_MS = 1000;
const NODE_NAMES = ["node1", "node2", "node3"];

/**
 * Three nodes on loopback, started together on a new Redis and PostgreSQL. `dial` stands for a balancer that checks
 * /readyz and follows a redirect's hint.
 */
export async function startCluster(flags: readonly string[] = [], nodeFlags: readonly string[] = []) {
  const [redis, postgres] = await Promise.all([startRedis(), startPostgres()]);
  const database = `${postgres.url}postgres`;
  const shared = ["--redis", redis.url, "--database", database, ...flags];
  const start = (name: string, port = 0) => startServer({ port, flags: [...shared, "--node-name", name], nodeFlags });
  const nodes = await Promise.all(NODE_NAMES.map((name) => start(name)));
  let ready = nodes.map(({ url }) => url);
  let turn = 0;
  const isReady = (url: string) =>
    fetch(`${url}/readyz`, { signal: AbortSignal.timeout(HEALTH_MS) }).then(
      ({ ok }) => (ok ? url : []),
      () => [],
    );
  const checks = setInterval(async () => {
    const answered = (await Promise.all(nodes.map(({ url }) => isReady(url)))).flat();
    // On a machine too busy for any to answer in time, the last list stands.
    if (answered.length > 0) ready = answered;
  }, HEALTH_MS);
  const dial: Dial = (events, name = "") =>
    dialTo(nodes[NODE_NAMES.indexOf(name)]?.url ?? itemAt(ready, turn++ % ready.length))(events);
  /** One of the metrics, by node. */
  async function gauges(name: string): Promise<number[]> {
    const texts = await Promise.all(nodes.map(async ({ url }) => (await fetch(`${url}/metrics`)).text()));
    return texts.map((text) => Number(new RegExp(`^wellduel_${name} (.*)`, "m").exec(text)?.[1]));
  }
  return {
    ...{ redis, postgres, database, nodes, dial, gauges },
    /** Its sum over the nodes. */
    gauge: async (name: string) => (await gauges(name)).reduce((sum, value) => sum + value),
    async startAgain(index: number): Promise<void> {
      nodes[index] = await start(itemAt(NODE_NAMES, index), itemAt(nodes, index).port);
      await sleep(HEALTH_MS);
    },
    async stop(): Promise<void> {
      clearInterval(checks);
      await Promise.all(nodes.map((node) => node.stop("SIGKILL")));
      await Promise.all([redis.stop(), postgres.stop()]);
    },
  };
}
