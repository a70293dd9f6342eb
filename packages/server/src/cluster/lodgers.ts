import { decodeClientMessage, encodeRefusal, Refusal } from "@wellduel/protocol";
import { AddressShare } from "../connection/address-shares.ts";
import { GuessLimit } from "../connection/guess-limit.ts";
import { Identity } from "../connection/identity.ts";
import { RateLimits } from "../connection/rate-limits.ts";
import { Visitor, type VisitorLink } from "../connection/visitor.ts";
import type { Hub } from "../hub.ts";
import type { Answer, Letter, Question } from "./letters.ts";
import type { Post } from "./post.ts";

/** A lodger's place in the queue is kept by its own node. */
const NO_QUEUE = { add() {}, remove: () => false };

/** The owner's end of one stay: an ordinary visitor, whose connection is on another node. */
class Lodger implements VisitorLink {
  readonly visitor: Visitor;
  readonly lanUrl = undefined;
  readonly isTrusted = true;
  roundTripMs: number | null = null;
  isOpen = true;
  /** What must finish before the next message is handled. */
  #answering: Promise<unknown> | undefined;

  constructor(
    id: string,
    readonly address: string,
    private readonly edge: { readonly post: Post; readonly node: string; readonly stay: number; onEnd(): void },
    private readonly hub: Hub,
  ) {
    const { services, directory } = hub;
    // Wrong guesses have been counted at the edge, and no profile is made here.
    const share = new AddressShare(services.clock, { ...services.limits, profilesPerAddress: 0 }, 1);
    const [guesses, rates] = [
      new GuessLimit(services, share.guesses),
      new RateLimits(services.clock, services.limits, share),
    ];
    const identity = new Identity(services, { guesses, rates, share }, (text) => this.answer(text));
    this.visitor = new Visitor(id, this, identity, { services, directory, quickMatch: NO_QUEUE, guesses, rates });
  }

  send(text: string, canWait?: boolean): void {
    this.#pass(canWait ? "stow" : "send", text);
  }

  answer(text: string): void {
    this.#pass("tell", text);
    if (this.visitor.roomCode === null) queueMicrotask(() => this.#endIfRoomless());
  }

  close({ code, detail }: Refusal): void {
    const { post, node, stay } = this.edge;
    if (this.isOpen) post.send(node, { kind: "close", stay, refusal: { code, detail } });
    this.end();
  }

  /** Throws, or rejects with, a refusal. Returns a promise unless it was handled at once. */
  handle(text: string): Promise<void> | undefined {
    const step = () => (this.isOpen ? this.visitor.handle(decodeClientMessage(text)) : undefined);
    let handling: Promise<void> | undefined;
    try {
      handling = this.#answering ? this.#answering.then(step) : step();
    } finally {
      if (!handling) this.#endIfRoomless();
    }
    if (!handling) return undefined;
    const done = () => {
      if (this.#answering === answering) this.#answering = undefined;
      this.#endIfRoomless();
    };
    const answering = handling.then(done, done);
    this.#answering = answering;
    return handling;
  }

  fail(error: unknown): void {
    if (!(error instanceof Refusal)) this.hub.services.reportFault(error);
    this.answer(encodeRefusal(error instanceof Refusal ? error : new Refusal("internal")));
  }

  end(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.edge.onEnd();
    this.visitor.drop();
  }

  #pass(kind: "send" | "stow" | "tell", text: string): void {
    const { post, node, stay } = this.edge;
    if (this.isOpen) post.send(node, { kind, stays: [stay], text });
  }

  #endIfRoomless(): void {
    const { post, node, stay } = this.edge;
    if (!this.isOpen || this.#answering || this.visitor.roomCode !== null) return;
    post.send(node, { kind: "left", stay });
    this.end();
  }
}

/** The connections of other nodes that are in this node's rooms. */
export class Lodgers {
  readonly #byNode = new Map<string, Map<number, Lodger>>();

  constructor(
    private readonly hub: Hub,
    private readonly post: Post,
  ) {}

  async handle(
    node: string,
    { stay, id, address = "another node", card, text }: Question & { kind: "handle" },
  ): Promise<Answer> {
    const stays = this.#byNode.get(node) ?? new Map<number, Lodger>();
    const lodger =
      stays.get(stay) ??
      new Lodger(id, address, { post: this.post, node, stay, onEnd: () => stays.delete(stay) }, this.hub);
    if (!stays.has(stay)) lodger.visitor.card = card;
    this.#byNode.set(node, stays.set(stay, lodger));
    await lodger.handle(text);
    return { isDone: true };
  }

  release(node: string, stay: number): boolean {
    const visitor = this.#byNode.get(node)?.get(stay)?.visitor;
    if (visitor?.keepsPlace() === false) return false;
    visitor?.abandonGame();
    return true;
  }

  receive(node: string, letter: Letter & { kind: "message" | "card" | "roundTrip" | "withdraw" | "drop" }): void {
    const lodger = this.#byNode.get(node)?.get(letter.stay);
    if (!lodger) return;
    try {
      if (letter.kind === "message") lodger.handle(letter.text)?.catch((error) => lodger.fail(error));
      else if (letter.kind === "card") lodger.visitor.card = letter.card;
      else if (letter.kind === "roundTrip") {
        lodger.roundTripMs = letter.ms;
        lodger.visitor.roundTripChanged();
      } else {
        if (letter.kind === "withdraw") lodger.visitor.withdraw();
        lodger.end();
      }
    } catch (error) {
      lodger.fail(error);
    }
  }

  /** Their seats are kept, as for any dropped connection. */
  lost(node: string): void {
    for (const lodger of this.#byNode.get(node)?.values() ?? []) lodger.end();
    this.#byNode.delete(node);
  }

  scatter(ids: ReadonlySet<string>): void {
    for (const stays of this.#byNode.values())
      for (const lodger of stays.values()) if (ids.has(lodger.visitor.id)) lodger.close(new Refusal("moving"));
  }
}
