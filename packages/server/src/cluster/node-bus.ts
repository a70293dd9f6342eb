import { type Cancel, isErrorCode, Refusal } from "@wellduel/protocol";
import type { Redis } from "ioredis";
import type { Runtime } from "../support/runtime.ts";
import { type Answer, batch, type NodeMessage, type Question } from "./messages.ts";

const BEAT_MS = 1000;
/** A node that has sent nothing for this long is dead, frozen or cut off. */
const SILENCE_MS = 3500;
const ANSWER_MS = 3000;
/** Messages for a Redis that is not taking them are dropped past this, which the other side then notices. */
const MOST_UNSENT_BYTES = 16 * 1024 * 1024;

export interface BusListener {
  receive(from: string, message: NodeMessage): void;
  answer(from: string, question: Question): Promise<Answer>;
  /** Messages to or from this node may have been lost. */
  lost(node: string): void;
}

interface OtherNode {
  outbox: NodeMessage[];
  sent: number;
  received: number | null;
  heardMs: number;
}

export function refusalIn({ code, detail }: NonNullable<Answer["refusal"]>): Refusal {
  return isErrorCode(code) ? new Refusal(code, detail) : new Refusal("internal");
}

/**
 * Messages between nodes, over one Redis channel for each. Redis keeps their order, but drops what it cannot deliver;
 * nothing is sent again, and instead both sides are told that they are out of step.
 */
export class NodeBus {
  readonly #others = new Map<string, OtherNode>();
  readonly #waiting = new Map<number, { readonly node: string; settle(answer: Answer | null): void }>();
  #questions = 0;
  #isFlushDue = false;
  #cancelBeat: Cancel | undefined;
  #isSubscribed = false;

  constructor(
    private readonly node: string,
    private readonly prefix: string,
    private readonly redis: Redis,
    private readonly runtime: Runtime<"clock" | "reportFault">,
    private readonly listener: BusListener,
  ) {}

  /** Redis has confirmed this node's subscription on the present link. */
  get isSubscribed(): boolean {
    return this.#isSubscribed;
  }

  async start(subscriber: Redis): Promise<void> {
    subscriber.on("message", (_, text: string) => this.#open(text));
    subscriber.on("ready", () => this.#subscribe(subscriber).catch(() => {}));
    subscriber.on("close", () => {
      this.#isSubscribed = false;
    });
    await this.#subscribe(subscriber);
    this.#beat(subscriber);
  }

  /** Tells every other node that this node has gone. */
  async stop(): Promise<void> {
    this.#cancelBeat?.();
    await Promise.all(
      [...this.#others].map(([node, each]) =>
        this.#dispatch(node, each, [...each.outbox.splice(0), { kind: "reset" }]),
      ),
    );
  }

  send(node: string, message: NodeMessage): void {
    const { outbox } = this.#with(node);
    const last = outbox.at(-1);
    if ("stays" in message && last?.kind === message.kind && last.text === message.text)
      last.stays.push(...message.stays);
    else outbox.push(message);
    if (this.#isFlushDue) return;
    this.#isFlushDue = true;
    setImmediate(() => {
      this.#isFlushDue = false;
      for (const [to, each] of this.#others)
        if (each.outbox.length > 0) this.#dispatch(to, each, each.outbox.splice(0));
    });
  }

  /** Null if no answer comes. */
  ask(node: string, question: Question): Promise<Answer | null> {
    const number = ++this.#questions;
    return new Promise((resolve) => {
      const settle = (answer: Answer | null) => {
        cancel();
        this.#waiting.delete(number);
        resolve(answer);
      };
      const cancel = this.runtime.clock.after(ANSWER_MS, () => settle(null));
      this.#waiting.set(number, { node, settle });
      this.send(node, { kind: "ask", number, question });
    });
  }

  async #subscribe(subscriber: Redis): Promise<void> {
    await subscriber.subscribe(`${this.prefix}node:${this.node}`);
    this.#isSubscribed = true;
  }

  #with(node: string): OtherNode {
    const known = this.#others.get(node) ?? {
      outbox: [],
      sent: 0,
      received: null,
      heardMs: this.runtime.clock.now(),
    };
    this.#others.set(node, known);
    return known;
  }

  async #dispatch(node: string, to: OtherNode, letters: readonly NodeMessage[]): Promise<void> {
    const text = JSON.stringify({ from: this.node, number: ++to.sent, letters });
    const isClogged = (this.redis.stream?.writableLength ?? 0) > MOST_UNSENT_BYTES;
    const receivers = isClogged ? 0 : await this.redis.publish(`${this.prefix}node:${node}`, text).catch(() => 0);
    if (receivers === 0 && this.#others.get(node) === to) this.#lose(node, true);
  }

  #open(text: string): void {
    try {
      const { from, number, letters } = batch.parse(JSON.parse(text));
      const sender = this.#with(from);
      const isInStep = number === (sender.received ?? 0) + 1;
      Object.assign(sender, { received: number, heardMs: this.runtime.clock.now() });
      if (!isInStep) {
        this.#lose(from, false);
        this.send(from, { kind: "reset" });
      }
      for (const message of letters) this.#read(from, message);
    } catch (error) {
      this.runtime.reportFault(error);
    }
  }

  #read(from: string, message: NodeMessage): void {
    if (message.kind === "reset") this.#lose(from, false);
    else if (message.kind === "answer") this.#waiting.get(message.number)?.settle(message.answer);
    else if (message.kind !== "ask") this.listener.receive(from, message);
    else {
      const refused = (error: unknown): Answer => {
        if (!(error instanceof Refusal)) this.runtime.reportFault(error);
        const { code, detail } = error instanceof Refusal ? error : new Refusal("internal");
        return { refusal: { code, detail } };
      };
      this.listener
        .answer(from, message.question)
        .catch(refused)
        .then((answer) => this.send(from, { kind: "answer", number: message.number, answer }));
    }
  }

  /** One that is forgotten is counted from the start again, which tells it the same if it is still there. */
  #lose(node: string, forgets: boolean): void {
    for (const waiting of this.#waiting.values()) if (waiting.node === node) waiting.settle(null);
    this.listener.lost(node);
    if (forgets) this.#others.delete(node);
  }

  #beat(subscriber: Redis): void {
    const { clock } = this.runtime;
    // Subscribing twice is harmless. It mends one that failed, and shows up a link that has gone silent.
    this.#subscribe(subscriber).catch(() => {});
    for (const [node, each] of this.#others) {
      if (clock.now() - each.heardMs > SILENCE_MS) this.#lose(node, true);
      else this.#dispatch(node, each, each.outbox.splice(0));
    }
    this.#cancelBeat = clock.after(BEAT_MS, () => this.#beat(subscriber));
  }
}
