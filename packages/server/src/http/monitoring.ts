import { monitorEventLoopDelay } from "node:perf_hooks";
import type { FastifyInstance } from "fastify";
import { Counter, Gauge, Registry } from "prom-client";
import type { Hub } from "../hub.ts";
import { WorkerStorage } from "../storage/worker-storage.ts";
import { addressKey } from "./addresses.ts";
import { answerError } from "./api-errors.ts";
import type { Front } from "./front.ts";
import { addressLimits } from "./limits.ts";
import type { Load } from "./load.ts";
import { RateLimit } from "./rate-limit.ts";

const DELAY_RESOLUTION_MS = 20;
/** Delays are of the last window, and not since the last scrape, so that two scrapers do not disturb each other. */
const DELAY_WINDOW_MS = 10_000;

function registryOf({ services, directory, sessions }: Hub, load: Load, delaySeconds: () => number): Registry {
  const { tally, journal } = services;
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
  gauge("rooms", "Rooms on this node", () => directory.size);
  gauge("matches", "Matches that are on", () => directory.rooms.filter(({ matchIsOn }) => matchIsOn).length);
  gauge("event_loop_delay_seconds", "The 99th percentile over the last 10 to 20 s", delaySeconds);
  gauge("event_loop_utilisation", "The share of the last second that the event loop was busy", () => load.utilisation);
  gauge("journal_lag_seconds", "How long a write has been waiting to be stored", () => (journal?.lagMs ?? 0) / 1000);
  gauge("resident_bytes", "Resident memory", () => process.memoryUsage.rss());
  gauge("heap_bytes", "The main thread's heap in use", () => process.memoryUsage().heapUsed);
  counter("bytes", "Game messages' length", "direction", () =>
    Object.entries({ in: tally.bytesIn, out: tally.bytesOut }),
  );
  counter("forced_advances", "Times that a lagging board was moved on by the server", null, () => [
    ["", tally.forcedAdvances],
  ]);
  counter("refusals", "Errors sent to clients", "cause", () => tally.refusals);
  return registry;
}

interface MonitoringOptions {
  readonly hub: Hub;
  readonly load: Load;
  readonly front: Front;
  /** Health checks wait for it. */
  readonly started: Promise<void> | undefined;
}

/** Serves /healthz, /readyz and /metrics. */
export function serveMonitoring(app: FastifyInstance, { hub, load, front, started }: MonitoringOptions): void {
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
  const registry = registryOf(hub, load, () => Math.max(delayBefore, delayNow()));

  // Still 200 when storage fails: play goes on, and a restart would lose the results that wait in memory.
  app.get("/healthz", async () => {
    await started;
    const problem = hub.services.journal?.problem;
    // A database server's errors name its host and user.
    const cause = hub.services.storage instanceof WorkerStorage ? problem : "the log has the cause";
    return problem ? { status: "degraded", storage: cause } : { status: "ok" };
  });
  // An overloaded node is still ready: its own players must be able to come back to it.
  app.get("/readyz", async (_, reply) => {
    await started;
    const cause = hub.isClosed ? "shutting down" : hub.fleet.problem;
    return cause ? reply.code(503).send({ status: "not ready", cause }) : { status: "ready" };
  });
  const scrapes = new RateLimit(hub.services.clock, addressLimits(hub.services.limits).metricsPerMinute);
  app.get(
    "/metrics",
    { errorHandler: (error, _, reply) => answerError(error, reply, hub.services) },
    async ({ raw }, reply) => {
      await scrapes.check(addressKey(front.addressOf(raw)), reply);
      return reply.type(registry.contentType).send(await registry.metrics());
    },
  );
}
