import { monitorEventLoopDelay } from "node:perf_hooks";
import type { FastifyInstance } from "fastify";
import { Counter, Gauge, Registry } from "prom-client";
import type { GameServer } from "../game-server.ts";
import { WorkerStorage } from "../storage/worker-storage.ts";
import { addressKey } from "../support/addresses.ts";
import type { EventLoopLoad } from "../support/event-loop-load.ts";
import type { Runtime } from "../support/runtime.ts";
import { answerError } from "./api-errors.ts";
import { addressLimits } from "./limits.ts";
import { RateLimit } from "./rate-limit.ts";
import type { ReverseProxy } from "./reverse-proxy.ts";

const DELAY_RESOLUTION_MS = 20;
/** Delays are of the last window, and not since the last scrape, so that two scrapers do not disturb each other. */
const DELAY_WINDOW_MS = 10_000;

type Monitored = Runtime<"clock" | "limits" | "metrics" | "pace" | "reportFault"> &
  Pick<GameServer, "journal" | "storage" | "directory" | "sessions" | "topology" | "tournaments" | "isClosed">;

function registryOf(
  { metrics, pace, journal, directory, sessions, topology, tournaments }: Monitored,
  load: EventLoopLoad,
  delaySeconds: () => number,
): Registry {
  const registry = new Registry();
  const gauge = (name: string, help: string, read: () => number) =>
    new Gauge({
      name: `wellduel_${name}`,
      help,
      registers: [registry],
      collect() {
        this.set(read());
      },
    });
  const counter = (name: string, help: string, label: string | null, read: () => Iterable<readonly [string, number]>) =>
    new Counter({
      name: `wellduel_${name}_total`,
      help,
      labelNames: label ? [label] : [],
      registers: [registry],
      collect() {
        this.reset();
        for (const [value, count] of read()) this.inc(label ? { [label]: value } : {}, count);
      },
    });
  gauge("connections", "Open game connections, the server's bots included", () => sessions.size);
  gauge("forwarded_connections", "Connections that this node passes on to another", () => topology.forwardedCount);
  gauge("rooms", "Rooms on this node", () => directory.size);
  gauge("matches", "Matches that are on", () => directory.rooms.filter(({ view }) => view.matchIsOn).length);
  gauge("tournaments", "Tournaments that are watched, or have rooms, on this node", () => tournaments.size);
  gauge("tournament_watchers", "Connections that watch a tournament, once for each", () => tournaments.watcherCount);
  gauge("event_loop_delay_seconds", "The 99th percentile over the last 10 to 20 s", delaySeconds);
  gauge("event_loop_utilisation", "The share of the last second that the event loop was busy", () => load.utilisation);
  gauge("pace_step", "How far load has slowed the sending of moves, from 0 to 7", () => pace().step);
  gauge("journal_lag_seconds", "How long a write has been waiting to be stored", () => (journal?.lagMs ?? 0) / 1000);
  gauge("resident_bytes", "Resident memory", () => process.memoryUsage.rss());
  gauge("heap_bytes", "The main thread's heap in use", () => process.memoryUsage().heapUsed);
  counter("bytes", "Game messages' length", "direction", () =>
    Object.entries({ in: metrics.bytesIn, out: metrics.bytesOut }),
  );
  counter("forced_advances", "Times that a lagging board was moved on by the server", null, () => [
    ["", metrics.forcedAdvances],
  ]);
  counter("refusals", "Errors sent to clients", "cause", () => metrics.refusals);
  return registry;
}

interface MonitoringOptions {
  readonly game: Monitored;
  readonly load: EventLoopLoad;
  readonly proxy: ReverseProxy;
  /** Health checks wait for it. */
  readonly started: Promise<void> | undefined;
}

/** Serves /healthz, /readyz and /metrics. */
export function serveMonitoring(app: FastifyInstance, { game, load, proxy, started }: MonitoringOptions): void {
  const delays = monitorEventLoopDelay({ resolution: DELAY_RESOLUTION_MS });
  const delayNow = () => Math.max(0, delays.percentile(99) / 1e9 - DELAY_RESOLUTION_MS / 1000);
  let delayBefore = 0;
  delays.enable();
  const timer = setInterval(() => {
    delayBefore = delayNow();
    delays.reset();
  }, DELAY_WINDOW_MS).unref();
  const stopWatching = load.watch();
  app.addHook("onClose", async () => {
    clearInterval(timer);
    delays.disable();
    stopWatching();
  });
  const registry = registryOf(game, load, () => Math.max(delayBefore, delayNow()));

  // Still 200 when storage fails: play goes on, and a restart would lose the results that wait in memory.
  app.get("/healthz", async () => {
    await started;
    const problem = game.journal?.problem;
    // A database server's errors name its host and user.
    const cause = game.storage instanceof WorkerStorage ? problem : "the log has the cause";
    return problem ? { status: "degraded", storage: cause } : { status: "ok" };
  });
  // An overloaded node is still ready: its own players must be able to come back to it.
  app.get("/readyz", async (_, reply) => {
    await started;
    const cause = game.isClosed ? "shutting down" : game.topology.problem;
    return cause ? reply.code(503).send({ status: "not ready", cause }) : { status: "ready" };
  });
  const scrapes = new RateLimit(game.clock, addressLimits(game.limits).metricsPerMinute);
  app.get(
    "/metrics",
    { errorHandler: (error, _, reply) => answerError(error, reply, game) },
    async ({ raw }, reply) => {
      await scrapes.check(addressKey(proxy.addressOf(raw)), reply);
      return reply.type(registry.contentType).send(await registry.metrics());
    },
  );
}
