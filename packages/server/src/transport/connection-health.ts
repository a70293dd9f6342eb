import { type Cancel, encode, encodeRefusal, Refusal } from "@wellduel/protocol";
import type { Runtime } from "../support/runtime.ts";
import type { Transport } from "./transport.ts";

interface HealthEvents {
  /** The reader was skipped and has caught up: it needs to be sent everything again. */
  caughtUp(): void;
  roundTripChanged(): void;
  dead(why: Refusal): void;
}

const PING = encode({ type: "ping" });
/** A smaller change of a round trip is not worth a message to the whole room. */
const ROUND_TRIP_STEP_MS = 5;

/** A client with less than this unread is not behind, however late its pong. */
const BEHIND_BYTES = 1024;
/** A check that is this late was held up by the server itself. */
const OWN_STALL_MS = 1000;
/** Pings go on these beats. Waking the process for each one, and again for its pong, costs more than sending it. */
const BEAT_MS = 100;

/** The health of one connection: whether it is alive, how far away it is, and whether it keeps up with its reading. */
export class ConnectionHealth {
  roundTripMs: number | null = null;
  #heardMs: number;
  #sentMs: number;
  #probedMs = Number.NEGATIVE_INFINITY;
  #probeCount = 0;
  #sentBytes = 0;
  #checkDueMs: number;
  #unanswered: { readonly payload: string; readonly sentMs: number; readonly sentBytes: number }[] = [];
  #behindSinceMs: number | null = null;
  #cancel: Cancel;

  constructor(
    private readonly transport: Transport,
    private readonly runtime: Runtime<"clock" | "limits" | "metrics">,
    private readonly events: HealthEvents,
  ) {
    this.#heardMs = runtime.clock.now();
    this.#sentMs = this.#heardMs;
    this.#checkDueMs = this.#heardMs;
    this.#cancel = runtime.clock.after(0, () => this.#check());
  }

  /** For what can be sent again later. A reader that is behind gets none of it, so what waits for it is bounded. */
  send(text: string, canWait?: boolean): void {
    const { clock, limits } = this.runtime;
    this.#sentMs = clock.now();
    if (this.transport.bufferedBytes > limits.bufferedBytes) this.#behindSinceMs ??= this.#sentMs;
    if (this.#behindSinceMs === null) this.reply(text, canWait);
  }

  /** For a short reply that will not be given twice. The rate limit bounds these. */
  reply(text: string, canWait?: boolean): void {
    this.#sentMs = this.runtime.clock.now();
    this.#sentBytes += text.length;
    this.runtime.metrics.bytesOut += text.length;
    this.transport.send(text, canWait);
  }

  heard(): void {
    this.#heardMs = this.runtime.clock.now();
  }

  pong(payload: string): void {
    const index = this.#unanswered.findIndex((probe) => probe.payload === payload);
    const probe = this.#unanswered[index];
    if (!probe) return;
    this.#unanswered = this.#unanswered.slice(index + 1);
    if (this.#unanswered.length > 0) return;
    const roundTripMs = Math.round(this.runtime.clock.now() - probe.sentMs);
    if (this.roundTripMs === null || Math.abs(roundTripMs - this.roundTripMs) >= ROUND_TRIP_STEP_MS) {
      this.roundTripMs = roundTripMs;
      this.events.roundTripChanged();
    }
    if (this.#behindSinceMs !== null && this.transport.bufferedBytes <= this.runtime.limits.bufferedBytes) {
      this.#behindSinceMs = null;
      this.events.caughtUp();
    }
  }

  close(why: Refusal, code: number): void {
    this.transport.send(encodeRefusal(why));
    this.transport.close(code);
  }

  stop(): void {
    this.#cancel();
  }

  #check(): void {
    const { clock, limits } = this.runtime;
    const nowMs = clock.now();
    if (nowMs - this.#checkDueMs > OWN_STALL_MS) {
      // What the client sent meanwhile has not been read yet.
      this.#heardMs = nowMs;
      this.#unanswered = [];
      this.#behindSinceMs &&= nowMs;
    }
    const deadlines = () => ({
      silent: this.#heardMs + limits.silenceMs,
      slow: (this.#behindSinceMs ?? Infinity) + limits.behindMs,
      probe: Math.floor((this.#probedMs + limits.pingMs) / BEAT_MS) * BEAT_MS,
      ping: Math.ceil((this.#sentMs + limits.pingMs) / BEAT_MS) * BEAT_MS,
    });
    const due = deadlines();
    if (nowMs >= due.silent) {
      this.events.dead(new Refusal("silent", { max: limits.silenceMs / 1000 }));
    } else if (nowMs >= due.slow) {
      this.events.dead(new Refusal("too_slow", { max: limits.behindMs / 1000 }));
    } else {
      if (nowMs >= due.probe) this.#probe(nowMs);
      if (nowMs >= due.ping) this.send(PING);
      this.#checkDueMs = Math.max(nowMs + 1, Math.min(...Object.values(deadlines())));
      this.#cancel = clock.after(this.#checkDueMs - nowMs, () => this.#check());
    }
  }

  /** The kernel hides megabytes of unread data from `bufferedBytes`; a probe that goes unanswered does not. */
  #probe(nowMs: number): void {
    const [oldest] = this.#unanswered;
    if (oldest && this.#sentBytes - oldest.sentBytes > BEHIND_BYTES) this.#behindSinceMs ??= nowMs;
    const payload = String(++this.#probeCount);
    this.#unanswered.push({ payload, sentMs: nowMs, sentBytes: this.#sentBytes });
    this.#probedMs = nowMs;
    this.transport.ping(payload);
  }
}
