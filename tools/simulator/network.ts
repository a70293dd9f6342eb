import type { Dial } from "@wellduel/client-core";
import type { Draw } from "@wellduel/engine";
import type { Clock } from "@wellduel/protocol";
import type { GameServer, Receiver } from "@wellduel/server";

export interface Conditions {
  readonly roundTripMs: number;
  /** Each message's one-way delay is off by up to this much, either way, uniformly. */
  readonly jitterMs?: number;
  readonly lossPercent?: number;
}

export type Direction = "up" | "down" | "both";

/** Linux waits at least this much longer than a round trip before it sends a segment again. */
const RETRANSMIT_MARGIN_MS = 200;

/** One direction of a TCP connection: nothing is lost or reordered, so one late message holds up all behind it. */
class Pipe {
  #lastArrivalMs = 0;

  constructor(
    private readonly route: Route,
    private readonly direction: "up" | "down",
  ) {}

  carry(deliver: () => void): void {
    const { clock, draw, conditions, stalledUntilMs } = this.route;
    const { roundTripMs, jitterMs = 0, lossPercent = 0 } = conditions;
    let delayMs = Math.max(0, roundTripMs / 2 + draw(2 * jitterMs + 1) - jitterMs);
    for (let timeoutMs = roundTripMs + RETRANSMIT_MARGIN_MS; draw(100) < lossPercent; timeoutMs *= 2)
      delayMs += timeoutMs;
    const leavesMs = Math.max(clock.now(), stalledUntilMs[this.direction]);
    // The nudge keeps rounding from swapping two messages that arrive together.
    this.#lastArrivalMs = Math.max(this.#lastArrivalMs + 1e-9, leavesMs + delayMs);
    clock.after(this.#lastArrivalMs - clock.now(), deliver);
  }
}

/** One client's network path to the server, over however many connections it makes. */
export class Route {
  readonly stalledUntilMs = { up: 0, down: 0 };
  /** While set, every packet vanishes and neither end is told. A connection that lost one never recovers. */
  blackHole = false;
  /** Sees, and may change, each message on its way to the client. */
  onDown: (text: string) => string = (text) => text;
  #reset: (() => void) | null = null;

  constructor(
    readonly conditions: Conditions,
    readonly clock: Clock,
    readonly draw: Draw,
    private readonly game: GameServer,
    private readonly onUp: (text: string) => void,
  ) {}

  stall(direction: Direction, ms: number): void {
    if (direction !== "down") this.stalledUntilMs.up = this.clock.now() + ms;
    if (direction !== "up") this.stalledUntilMs.down = this.clock.now() + ms;
  }

  /** Breaks the connection so that both ends learn of it. */
  reset(): void {
    this.#reset?.();
  }

  readonly dial: Dial = (events) => {
    let session: Receiver | null = null;
    let broken = false;
    const sender = (pipe: Pipe) => (deliver: () => void) => {
      broken ||= this.blackHole;
      if (!broken) pipe.carry(deliver);
    };
    const [up, down] = [sender(new Pipe(this, "up")), sender(new Pipe(this, "down"))];
    const wire = {
      bufferedBytes: 0,
      send: (text: string) => down(() => events.received(this.onDown(text))),
      ping: (payload: string) => down(() => up(() => session?.receivePong(payload))),
      close: () => down(events.closed),
    };
    up(() => {
      down(events.opened);
      session = this.game.connect(wire, "simulated");
    });
    const close = () => up(() => session?.end());
    this.#reset = () => {
      close();
      wire.close();
      broken = true;
    };
    const send = (text: string) =>
      up(() => {
        this.onUp(text);
        session?.receive(text);
      });
    return { send, close };
  };
}
