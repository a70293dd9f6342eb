import { type Cancel, isErrorCode, Refusal } from "@wellduel/protocol";
import type { Redis } from "ioredis";
import type { Services } from "../services.ts";
import { type Answer, type Letter, parcel, type Question } from "./letters.ts";

const BEAT_MS = 1000;
/** A node that has sent nothing for this long is dead, frozen or cut off. */
const SILENCE_MS = 3500;
const ANSWER_MS = 3000;
/** Letters for a Redis that is not taking them are dropped past this, which the other side then notices. */
const MOST_UNSENT_BYTES = 16 * 1024 * 1024;

export interface Addressee {
  receive(from: string, letter: Letter): void;
  answer(from: string, question: Question): Promise<Answer>;
  /** Letters to or from this node may have been lost. */
  lost(node: string): void;
}

interface Correspondent {
  outbox: Letter[];
  sent: number;
  received: number | null;
  heardMs: number;
}

export function refusalIn({ code, detail }: NonNullable<Answer["refusal"]>): Refusal {
  return isErrorCode(code) ? new Refusal(code, detail) : new Refusal("internal");
}

/**
 * Letters between nodes, over one Redis channel for each. Redis keeps their order, but drops what it cannot deliver;
 * nothing is sent again, and instead both sides are told that they are out of step.
 */
export class Post {
  readonly #correspondents = new Map<string, Correspondent>();
  readonly #waiting = new Map<number, { readonly node: string; settle(answer: Answer | null): void }>();
  #questions = 0;
  #isFlushDue = false;
  #cancelBeat: Cancel | undefined;
  #isSubscribed = false;

  constructor(
    private readonly node: string,
    private readonly prefix: string,
    private readonly redis: Redis,
    private readonly services: Services,
    private readonly addressee: Addressee,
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

  /** Tells every correspondent that this node has gone. */
  async stop(): Promise<void> {
    this.#cancelBeat?.();
    await Promise.all(
      [...this.#correspondents].map(([node, each]) =>
        this.#dispatch(node, each, [...each.outbox.splice(0), { kind: "reset" }]),
      ),
    );
  }

  send(node: string, letter: Letter): void {
    const { outbox } = this.#with(node);
    const last = outbox.at(-1);
    if ("stays" in letter && last?.kind === letter.kind && last.text === letter.text) last.stays.push(...letter.stays);
    else outbox.push(letter);
    if (this.#isFlushDue) return;
    this.#isFlushDue = true;
    setImmediate(() => {
      this.#isFlushDue = false;
      for (const [to, each] of this.#correspondents)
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
      const cancel = this.services.clock.after(ANSWER_MS, () => settle(null));
      this.#waiting.set(number, { node, settle });
      this.send(node, { kind: "ask", number, question });
    });
  }

  async #subscribe(subscriber: Redis): Promise<void> {
    await subscriber.subscribe(`${this.prefix}node:${this.node}`);
    this.#isSubscribed = true;
  }

  #with(node: string): Correspondent {
    const known = this.#correspondents.get(node) ?? {
      outbox: [],
      sent: 0,
      received: null,
      heardMs: this.services.clock.now(),
    };
    this.#correspondents.set(node, known);
    return known;
  }

  async #dispatch(node: string, to: Correspondent, letters: readonly Letter[]): Promise<void> {
    const text = JSON.stringify({ from: this.node, number: ++to.sent, letters });
    const isClogged = (this.redis.stream?.writableLength ?? 0) > MOST_UNSENT_BYTES;
    const receivers = isClogged ? 0 : await this.redis.publish(`${this.prefix}node:${node}`, text).catch(() => 0);
    if (receivers === 0 && this.#correspondents.get(node) === to) this.#lose(node, true);
  }

  #open(text: string): void {
    try {
      const { from, number, letters } = parcel.parse(JSON.parse(text));
      const sender = this.#with(from);
      const isInStep = number === (sender.received ?? 0) + 1;
      Object.assign(sender, { received: number, heardMs: this.services.clock.now() });
      if (!isInStep) {
        this.#lose(from, false);
        this.send(from, { kind: "reset" });
      }
      for (const letter of letters) this.#read(from, letter);
    } catch (error) {
      this.services.reportFault(error);
    }
  }

  #read(from: string, letter: Letter): void {
    if (letter.kind === "reset") this.#lose(from, false);
    else if (letter.kind === "answer") this.#waiting.get(letter.number)?.settle(letter.answer);
    else if (letter.kind !== "ask") this.addressee.receive(from, letter);
    else {
      const refused = (error: unknown): Answer => {
        if (!(error instanceof Refusal)) this.services.reportFault(error);
        const { code, detail } = error instanceof Refusal ? error : new Refusal("internal");
        return { refusal: { code, detail } };
      };
      this.addressee
        .answer(from, letter.question)
        .catch(refused)
        .then((answer) => this.send(from, { kind: "answer", number: letter.number, answer }));
    }
  }

  /** One that is forgotten is counted from the start again, which tells it the same if it is still there. */
  #lose(node: string, forgets: boolean): void {
    for (const waiting of this.#waiting.values()) if (waiting.node === node) waiting.settle(null);
    this.addressee.lost(node);
    if (forgets) this.#correspondents.delete(node);
  }

  #beat(subscriber: Redis): void {
    const { clock } = this.services;
    // Subscribing twice is harmless. It mends one that failed, and shows up a link that has gone silent.
    this.#subscribe(subscriber).catch(() => {});
    for (const [node, each] of this.#correspondents) {
      if (clock.now() - each.heardMs > SILENCE_MS) this.#lose(node, true);
      else this.#dispatch(node, each, each.outbox.splice(0));
    }
    this.#cancelBeat = clock.after(BEAT_MS, () => this.#beat(subscriber));
  }
}
