import { setTimeout as sleep } from "node:timers/promises";
import type { Dial } from "@wellduel/client-core";
import { itemAt } from "@wellduel/engine";
import { dialTo } from "./dial.ts";
import { startServer } from "./server.ts";
import { startPostgres, startRedis } from "./services.ts";

const HEALTH_MS = 1000;

/** Three nodes on loopback, started together on a new Redis and PostgreSQL, behind a balancer that checks /readyz. */
export async function startCluster(flags: readonly string[] = [], nodeFlags: readonly string[] = []) {
  const [redis, postgres] = await Promise.all([startRedis(), startPostgres()]);
  const database = `${postgres.url}postgres`;
  const start = (port = 0) =>
    startServer({ port, flags: ["--redis", redis.url, "--database", database, ...flags], nodeFlags });
  const nodes = await Promise.all([start(), start(), start()]);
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
  const dial: Dial = (events) => dialTo(itemAt(ready, turn++ % ready.length))(events);
  return {
    ...{ redis, postgres, database, nodes, dial },
    async startAgain(index: number): Promise<void> {
      nodes[index] = await start(itemAt(nodes, index).port);
      await sleep(HEALTH_MS);
    },
    async stop(): Promise<void> {
      clearInterval(checks);
      await Promise.all(nodes.map((node) => node.stop("SIGKILL")));
      await Promise.all([redis.stop(), postgres.stop()]);
    },
  };
}
