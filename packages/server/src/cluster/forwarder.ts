import { type Cancel, encodeRefusal, Refusal } from "@wellduel/protocol";
import type { Incoming } from "../sessions/session.ts";
import type { Runtime } from "../support/runtime.ts";
import { CLOSE_CODES, type Receiver } from "../transport/transport.ts";
import type { DialNode, Link } from "./links.ts";
import { CONTROL_MARK, decodeControl, encodeControl, type Move } from "./messages.ts";

/** The owner pings every 3 s, so after this long it is dead, frozen or cut off. */
const SILENCE_MS = 4500;
const LAST_WAIT_MS = 1000;
const FORWARDED_CLOSE_CODES: readonly number[] = Object.values(CLOSE_CODES);

export interface ForwarderDependencies extends Runtime<"clock" | "limits"> {
  readonly dial: DialNode;
  /** Those that are open. */
  readonly forwarders: Set<Forwarder>;
}

/**
 * Passes a socket's frames to the node that serves its session, and back, without decoding them. Pings and pongs pass
 * too, so that node applies the limits and judges the connection's health as if it had the socket.
 */
export class Forwarder implements Receiver {
  readonly #link: Link;
  /** Messages that came after the owner asked for a stop. */
  #held: string[] | null = null;
  #heardMs: number;
  #cancelWatch: Cancel | undefined;

  constructor(
    private readonly incoming: Incoming,
    { to, client }: Move,
    private readonly onMove: (move: Move) => void,
    private readonly dependencies: ForwarderDependencies,
  ) {
    const { transport, address, origin } = incoming;
    const { clock, dial, forwarders } = dependencies;
    const pinged = (payload: string) => {
      this.#heardMs = clock.now();
      transport.ping(payload);
    };
    const closed = (code: number) => (FORWARDED_CLOSE_CODES.includes(code) ? this.close(null, code) : this.close());
    this.#link = dial(to, { received: (text) => this.isOpen && this.#fromOwner(text), pinged, closed }, address);
    this.#link.send(encodeControl({ kind: "forward", origin: { client, secret: origin.secret } }));
    this.#heardMs = clock.now();
    forwarders.add(this);
    this.#watchSilence();
  }

  get isOpen(): boolean {
    return this.dependencies.forwarders.has(this);
  }

  receive(data: string | Buffer | null): void {
    const { messageBytes, messageBurst } = this.dependencies.limits;
    const given = data?.toString() ?? "";
    // Like a binary frame, a client's text that poses as a node's is refused for not being JSON.
    const text = given.startsWith(CONTROL_MARK) ? "" : given;
    if (!this.#held) this.#link.send(text);
    else if (this.#held.push(text.slice(0, messageBytes + 1)) > messageBurst) this.close();
  }

  /** The owner cannot see what waits here, so a client that is behind is not believed. Its probes are numbers. */
  receivePong(payload: string): void {
    const isBehind = this.incoming.transport.bufferedBytes > this.dependencies.limits.bufferedBytes;
    this.#link.pong(isBehind || !/^\d{1,16}$/.test(payload) ? "" : payload);
  }

  /** The owner counts it, as a pong that answers nothing. */
  admitFrame(): boolean {
    this.receivePong("");
    return this.isOpen;
  }

  /** By default the client is told to connect again. */
  close(why: Refusal | null = new Refusal("moving"), code: number = CLOSE_CODES.restart): void {
    if (!this.isOpen) return;
    if (why) this.incoming.transport.send(encodeRefusal(why));
    this.incoming.transport.close(code);
    this.end();
  }

  end(): void {
    if (this.#stop()) this.incoming.onEnd();
  }

  /** Returns whether it was open. */
  #stop(): boolean {
    this.#cancelWatch?.();
    this.#link.close();
    return this.dependencies.forwarders.delete(this);
  }

  #fromOwner(text: string): void {
    this.#heardMs = this.dependencies.clock.now();
    const message = decodeControl(text);
    if (!text.startsWith(CONTROL_MARK)) this.incoming.transport.send(text);
    else if (message?.kind === "stop") {
      this.#held = [];
      this.#link.send(encodeControl({ kind: "stopped" }));
    } else if (message?.kind === "move") {
      this.#stop();
      this.onMove({ ...message.move, messages: [...message.move.messages, ...(this.#held ?? [])] });
    }
  }

  /** The last second is a timer of its own, so that after a stall of this process the link is read first. */
  #watchSilence(): void {
    const { clock } = this.dependencies;
    const heardMs = this.#heardMs;
    const check = () => (this.#heardMs === heardMs ? this.close() : this.#watchSilence());
    this.#cancelWatch = clock.after(heardMs + SILENCE_MS - LAST_WAIT_MS - clock.now(), () => {
      this.#cancelWatch = clock.after(LAST_WAIT_MS, check);
    });
  }
}
