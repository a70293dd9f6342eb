import { type Cancel, decodeClientMessage, encodeRefusal, Refusal } from "@wellduel/protocol";
import type { Fleet } from "../fleet.ts";
import type { Services } from "../services.ts";
import type { Pass } from "./gate.ts";
import { GuessLimit } from "./guess-limit.ts";
import { Identity } from "./identity.ts";
import { Line, type Wire } from "./line.ts";
import { RateLimits } from "./rate-limits.ts";
import { TokenBucket } from "./token-bucket.ts";
import { type Guest, Visitor, type VisitorLink } from "./visitor.ts";

export const CLOSE_CODES = { goingAway: 1001, policy: 1008, restart: 1012, tryLater: 1013 } as const;

/** A sender that has this many bursts' worth dropped is not going to slow down. */
const DROPPED_BURSTS = 10;
/** What a connection that is closed for flooding counts as, so that its address cannot flood on with new ones. */
const FLOODER_CONNECTIONS = 100;

export interface SessionSetup {
  readonly wire: Wire;
  readonly pass: Pass;
  readonly address: string;
  readonly fleet: Fleet;
  /** It needs no password: it is the server's own, or has given it by other means. */
  readonly isTrusted?: boolean;
  readonly lanUrl?: string | undefined;
  /** For a device that can keep no secret, but proves this one by other means: a profile that it makes or links gets it. */
  readonly secret?: string | undefined;
  onEnd(): void;
}

/** One connection's traffic: it is bounded, checked and handed to the visitor in order. Nothing thrown gets past it. */
export class Session implements VisitorLink {
  isOpen = true;
  readonly lanUrl: string | undefined;
  readonly address: string;
  readonly isTrusted: boolean;
  readonly #line: Line;
  readonly visitor: Visitor;
  /** The visitor, or what stands in front of it in a cluster. */
  readonly guest: Guest;
  readonly #guesses: GuessLimit;
  readonly #rates: RateLimits;
  readonly #drops: TokenBucket;
  readonly #warnings: TokenBucket;
  #cancelHelloDeadline: Cancel;
  /** Messages that came while an earlier one was being answered. Null when none is. */
  #backlog: string[] | null = null;

  constructor(
    private readonly setup: SessionSetup,
    private readonly services: Services,
  ) {
    const { clock, limits } = services;
    this.lanUrl = setup.lanUrl;
    this.#guesses = new GuessLimit(services, setup.pass.share.guesses);
    this.address = setup.address;
    this.isTrusted = setup.isTrusted ?? false;
    const { fleet, pass } = setup;
    this.#rates = new RateLimits(clock, limits, pass.share);
    const identityLimits = { guesses: this.#guesses, rates: this.#rates, share: pass.share };
    const identity = new Identity(services, identityLimits, (text) => this.answer(text), setup.secret);
    const around = { services, directory: fleet.directory, quickMatch: fleet.queue, ...identityLimits };
    this.visitor = new Visitor(services.nextConnectionId(), this, identity, around);
    this.guest = fleet.welcome(this.visitor, this, this.#guesses);
    this.#drops = new TokenBucket(clock, limits.messageBurst * DROPPED_BURSTS, limits.messagesPerSecond);
    this.#warnings = new TokenBucket(clock, 1, 1);
    this.#cancelHelloDeadline = this.#awaitHello();
    this.#line = new Line(setup.wire, services, {
      caughtUp: () => this.guest.retell(),
      roundTripChanged: () => this.guest.roundTripChanged(),
      dead: (why) => this.close(why),
    });
  }

  get roundTripMs(): number | null {
    return this.#line.roundTripMs;
  }

  send(text: string, canWait?: boolean): void {
    if (this.isOpen) this.#line.send(text, canWait);
  }

  answer(text: string): void {
    if (this.isOpen) this.#line.answer(text);
  }

  /** A text frame, or null for a binary one. Bytes are decoded only once they are within the limits. */
  receive(text: string | Buffer | null, bytes = text === null ? 0 : Buffer.byteLength(text)): void {
    const { messageBytes } = this.services.limits;
    if (!this.admitFrame(Math.ceil(bytes / messageBytes) || 1)) return;
    this.services.tally.bytesIn += bytes;
    if (text === null) this.#fail(new Refusal("bad_json"));
    else if (bytes > messageBytes) this.#fail(new Refusal("too_large", { max: messageBytes }));
    else this.#handleOrHold(text.toString());
  }

  receivePong(payload: string): void {
    if (!this.isOpen) return;
    // Heeded even over the rate limit: a flooder is told that it floods, not that it reads slowly.
    this.#line.pong(payload);
    this.admitFrame();
  }

  /** Counts a frame of any kind against the rate limit as this many messages, and says whether it may be acted on. */
  admitFrame(count = 1): boolean {
    if (!this.isOpen) return false;
    this.#line.heard();
    const over = this.#rates.takeMessages(count);
    if (over) this.#dropFrame(over, count);
    return over === null;
  }

  close(why: Refusal, code: number = CLOSE_CODES.policy): void {
    if (!this.isOpen) return;
    this.services.tally.refused(why.code);
    this.#line.close(why, code);
    this.end();
  }

  /** The socket is gone. */
  end(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.#cancelHelloDeadline();
    this.#line.stop();
    this.#guesses.stop();
    this.setup.onEnd();
    this.guest.drop();
  }

  /** A password that is waiting for its turn has come in time. */
  #awaitHello(): Cancel {
    const { clock, limits } = this.services;
    return clock.after(limits.helloMs, () => {
      if (this.visitor.isGreeted) return;
      if (this.#guesses.isWaiting) this.#cancelHelloDeadline = this.#awaitHello();
      else this.close(new Refusal("hello_timeout", { max: limits.helloMs / 1000 }));
    });
  }

  /** Returns whether the answer is still being made. */
  #handle(text: string): boolean {
    try {
      const message = decodeClientMessage(text);
      // Each key of a batch counts, and its frame has paid for the first.
      if (message.type === "keys" && message.inputs.length > 1 && !this.admitFrame(message.inputs.length - 1))
        return false;
      if (this.visitor.isGreeted) this.#rates.takeRequest(message);
      const answering = this.guest.handle(message);
      if (!answering) return false;
      this.#backlog ??= [];
      this.setup.wire.endTurn?.();
      answering.catch((error) => this.#fail(error)).then(() => this.#workOffBacklog());
      return true;
    } catch (error) {
      this.#fail(error);
      return false;
    }
  }

  /** One message in each turn, like those that come from the socket. */
  #workOffBacklog(): void {
    const text = this.#backlog?.shift();
    if (text === undefined) {
      this.#backlog = null;
      return;
    }
    const step = () => this.isOpen && !this.#handle(text) && this.#workOffBacklog();
    if (this.setup.wire.later) this.setup.wire.later(step);
    else step();
  }

  #handleOrHold(text: string): void {
    if (!this.isOpen) return;
    if (!this.#backlog) this.#handle(text);
    else if (this.#backlog.length < this.services.limits.messageBurst) this.#backlog.push(text);
    else this.#dropFrame("connection", 1);
  }

  #dropFrame(over: "connection" | "address", count: number): void {
    if (this.#drops.take(count)) {
      if (this.#warnings.take()) this.#fail(this.#rates.refusalOfMessages(over));
      return;
    }
    this.setup.pass.share.newConnections.take(FLOODER_CONNECTIONS);
    this.close(this.#rates.refusalOfMessages(over));
  }

  #fail(error: unknown): void {
    if (!(error instanceof Refusal)) this.services.reportFault(error);
    const refusal = error instanceof Refusal ? error : new Refusal("internal");
    if (refusal.code === "banned") {
      this.close(refusal);
      return;
    }
    this.services.tally.refused(refusal.code);
    this.answer(encodeRefusal(refusal));
  }
}
