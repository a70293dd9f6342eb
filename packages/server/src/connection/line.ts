import { type Cancel, encode, encodeRefusal, Refusal } from "@wellduel/protocol";
import type { Services } from "../services.ts";

/** What the server needs of a socket. */
export interface Wire {
  readonly bufferedBytes: number;
  /** With `canWait`, it may be kept back until the next. */
  send(text: string, canWait?: boolean): void;
  /** A WebSocket ping. Its pong comes back only when the peer has read all that was sent before it. */
  ping(payload: string): void;
  close(code: number): void;
  /** Where connections take turns: runs the step in a later turn of this one's. */
  later?(step: () => void): void;
  /** Says that work has begun whose cost comes after this step, so that others get a turn first. */
  endTurn?(): void;
}

interface LineEvents {
  /** The reader was skipped and has caught up: it needs to be told everything again. */
  caughtUp(): void;
  roundTripChanged(): void;
  dead(why: Refusal): void;
}

const PING = encode({ type: "ping" });
/** A smaller change of a round trip is not worth a message to the whole room. */
const ROUND_TRIP_STEP_MS = 5;

/** A peer with less than this unread is not behind, however late its pong. */
const BEHIND_BYTES = 1024;
/** A check that is this late was held up by the server itself. */
const OWN_STALL_MS = 1000;
/** Pings go on these beats. Waking the process for each one, and again for its pong, costs more than sending it. */
const BEAT_MS = 100;

/** The health of one connection: whether it is alive, how far away it is, and whether it keeps up with its reading. */
export class Line {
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
    private readonly wire: Wire,
    private readonly services: Services,
    private readonly events: LineEvents,
  ) {
    this.#heardMs = services.clock.now();
    this.#sentMs = this.#heardMs;
    this.#checkDueMs = this.#heardMs;
    this.#cancel = services.clock.after(0, () => this.#check());
  }

  /** For what can be told again later. A reader that is behind gets none of it, so what waits for it is bounded. */
  send(text: string, canWait?: boolean): void {
    const { clock, limits } = this.services;
    this.#sentMs = clock.now();
    if (this.wire.bufferedBytes > limits.bufferedBytes) this.#behindSinceMs ??= this.#sentMs;
    if (this.#behindSinceMs === null) this.answer(text, canWait);
  }

  /** For a short answer that will not be given twice. The rate limit bounds these. */
  answer(text: string, canWait?: boolean): void {
    this.#sentMs = this.services.clock.now();
    this.#sentBytes += text.length;
    this.services.tally.bytesOut += text.length;
    this.wire.send(text, canWait);
  }

  heard(): void {
    this.#heardMs = this.services.clock.now();
  }

  pong(payload: string): void {
    const index = this.#unanswered.findIndex((probe) => probe.payload === payload);
    const probe = this.#unanswered[index];
    if (!probe) return;
    this.#unanswered = this.#unanswered.slice(index + 1);
    if (this.#unanswered.length > 0) return;
    const roundTripMs = Math.round(this.services.clock.now() - probe.sentMs);
    if (this.roundTripMs === null || Math.abs(roundTripMs - this.roundTripMs) >= ROUND_TRIP_STEP_MS) {
      this.roundTripMs = roundTripMs;
      this.events.roundTripChanged();
    }
    if (this.#behindSinceMs !== null && this.wire.bufferedBytes <= this.services.limits.bufferedBytes) {
      this.#behindSinceMs = null;
      this.events.caughtUp();
    }
  }

  close(why: Refusal, code: number): void {
    this.wire.send(encodeRefusal(why));
    this.wire.close(code);
  }

  stop(): void {
    this.#cancel();
  }

  #check(): void {
    const { clock, limits } = this.services;
    const nowMs = clock.now();
    if (nowMs - this.#checkDueMs > OWN_STALL_MS) {
      // What the peer sent meanwhile has not been read yet.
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
    this.wire.ping(payload);
  }
}
