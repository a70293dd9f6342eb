import { type Cancel, decodeClientMessage, encodeRefusal, Refusal } from "@wellduel/protocol";
import { Client, type Connection } from "../clients/client.ts";
import type { ClientLimits, ExceededLimit } from "../limits/client-limits.ts";
import type { QuickMatch } from "../matchmaking/quick-match.ts";
import type { Runtime } from "../support/runtime.ts";
import type { Tournaments } from "../tournaments/tournaments.ts";
import { ConnectionHealth } from "../transport/connection-health.ts";
import { CLOSE_CODES, type Receiver, type Transport } from "../transport/transport.ts";
import { Backlog } from "./backlog.ts";
import { dispatch } from "./dispatcher.ts";
import type { Handlers, Origin, Sender } from "./handlers/handler.ts";
import { RoomMembership } from "./room-membership.ts";

/** A connection that has been let in. */
export interface Incoming {
  readonly address: string;
  readonly transport: Transport;
  readonly limits: ClientLimits;
  readonly origin: Origin;
  onEnd(): void;
}

interface SessionSetup extends Incoming {
  readonly id: string;
  readonly handlers: Handlers;
  readonly queue: QuickMatch;
  readonly tournaments: Pick<Tournaments, "resync" | "drop">;
}

/** One connection's traffic: it is bounded, decoded and dispatched in order. Nothing that is thrown gets past it. */
export class Session implements Connection, Receiver {
  readonly address: string;
  readonly client: Client;
  readonly membership: RoomMembership;
  readonly #sender: Sender;
  readonly #health: ConnectionHealth;
  #isOpen = true;
  #cancelHelloDeadline: Cancel;
  /** Messages that came while an earlier one was being handled. Null when none is. */
  #backlog: Backlog | null = null;

  constructor(
    private readonly setup: SessionSetup,
    private readonly runtime: Runtime<"clock" | "limits" | "metrics" | "reportFault">,
  ) {
    this.address = setup.address;
    this.client = Object.assign(new Client(setup.id, this), setup.origin.client);
    this.membership = new RoomMembership(this.client, setup.queue);
    this.#sender = { client: this.client, membership: this.membership, limits: setup.limits, origin: setup.origin };
    this.#cancelHelloDeadline = this.#awaitHello();
    this.#health = new ConnectionHealth(setup.transport, runtime, {
      caughtUp: () => {
        this.membership.room?.resync(this.client);
        setup.tournaments.resync(this.membership);
      },
      roundTripChanged: () => this.membership.room?.roundTripChanged(),
      dead: (why) => this.close(why),
    });
    setup.tournaments.resync(this.membership);
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  /** A message's handler has not finished. */
  get isBusy(): boolean {
    return this.#backlog !== null;
  }

  get roundTripMs(): number | null {
    return this.#health.roundTripMs;
  }

  send(text: string, canWait?: boolean): void {
    if (this.#isOpen) this.#health.send(text, canWait);
  }

  reply(text: string): void {
    if (this.#isOpen) this.#health.reply(text);
  }

  /** Bytes are decoded only once they are within the limits. */
  receive(text: string | Buffer | null, bytes = text === null ? 0 : Buffer.byteLength(text)): void {
    const { messageBytes } = this.runtime.limits;
    if (!this.admitFrame(Math.ceil(bytes / messageBytes) || 1)) return;
    this.runtime.metrics.bytesIn += bytes;
    if (text === null) this.#fail(new Refusal("bad_json"));
    else if (bytes > messageBytes) this.#fail(new Refusal("too_large", { max: messageBytes }));
    else this.#handleOrHold(text.toString());
  }

  receivePong(payload: string): void {
    if (!this.#isOpen) return;
    // It is used even over the rate limit, so that a flooder is told that it floods, and not that it reads slowly.
    this.#health.pong(payload);
    this.admitFrame();
  }

  /** The frame counts as `count` messages. */
  admitFrame(count = 1): boolean {
    if (!this.#isOpen) return false;
    this.#health.heard();
    const exceeded = this.setup.limits.takeMessages(count);
    if (exceeded) this.#dropFrame(exceeded, count);
    return exceeded === null;
  }

  close(why: Refusal, code: number = CLOSE_CODES.policy): void {
    if (!this.#isOpen) return;
    this.runtime.metrics.refused(why.code);
    this.#health.close(why, code);
    this.end();
  }

  /** Ends the session and leaves its socket open, for another to carry on. Returns the messages that it had not handled. */
  detach(): string[] {
    this.end();
    return this.#backlog?.takeAll() ?? [];
  }

  end(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.#cancelHelloDeadline();
    this.#health.stop();
    this.setup.limits.guesses.stop();
    this.setup.onEnd();
    this.membership.drop();
    this.setup.tournaments.drop(this.membership);
  }

  /** A password that is waiting for its turn has come in time. */
  #awaitHello(): Cancel {
    const { clock, limits } = this.runtime;
    return clock.after(limits.helloMs, () => {
      if (this.client.hasSaidHello) return;
      if (this.setup.limits.guesses.isWaiting) this.#cancelHelloDeadline = this.#awaitHello();
      else this.close(new Refusal("hello_timeout", { max: limits.helloMs / 1000 }));
    });
  }

  #handleOrHold(text: string): void {
    if (!this.#isOpen) return;
    if (!this.#backlog) this.#handle(text);
    else if (!this.#backlog.add(text)) this.#dropFrame("connection", 1);
  }

  /** Returns whether its handler is still running. */
  #handle(text: string): boolean {
    try {
      const message = decodeClientMessage(text);
      // Each key of a batch counts, and its frame has paid for the first.
      if (message.type === "keys" && message.inputs.length > 1 && !this.admitFrame(message.inputs.length - 1))
        return false;
      if (this.client.hasSaidHello) this.setup.limits.takeRequest(message);
      const handling = dispatch(this.setup.handlers, this.#sender, message);
      if (!handling) return false;
      this.#backlog ??= new Backlog(this.runtime.limits);
      this.setup.transport.endTurn?.();
      handling.catch((error) => this.#fail(error)).then(() => this.#handleBacklog());
      return true;
    } catch (error) {
      this.#fail(error);
      return false;
    }
  }

  /** One message in each turn, like those that come from the socket. */
  #handleBacklog(): void {
    const text = this.#backlog?.takeNext();
    if (text === undefined) {
      this.#backlog = null;
      return;
    }
    const step = () => this.#isOpen && !this.#handle(text) && this.#handleBacklog();
    if (this.setup.transport.later) this.setup.transport.later(step);
    else step();
  }

  #dropFrame(exceeded: ExceededLimit, count: number): void {
    const { limits } = this.setup;
    const action = limits.noteDropped(count);
    if (action === "close") this.close(limits.refusalOfMessages(exceeded));
    if (action === "warn") this.#fail(limits.refusalOfMessages(exceeded));
  }

  #fail(error: unknown): void {
    if (!(error instanceof Refusal)) this.runtime.reportFault(error);
    const refusal = error instanceof Refusal ? error : new Refusal("internal");
    if (refusal.code === "banned") {
      this.close(refusal);
      return;
    }
    this.runtime.metrics.refused(refusal.code);
    this.reply(encodeRefusal(refusal));
  }
}
