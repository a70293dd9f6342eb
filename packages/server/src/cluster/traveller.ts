import { type ClientMessage, type ClientMessageOf, encode, Refusal } from "@wellduel/protocol";
import type { GuessLimit } from "../connection/guess-limit.ts";
import { CLOSE_CODES } from "../connection/session.ts";
import type { Guest, Visitor, VisitorLink } from "../connection/visitor.ts";
import { codeOfEntry } from "../rooms/codes.ts";
import type { Letter } from "./letters.ts";
import { refusalIn } from "./post.ts";
import type { Travellers } from "./travellers.ts";

/** Longer than a lease and a takeover. After this the client is asked to connect again, perhaps to a healthier node. */
const FIND_OWNER_MS = 8000;
const LOOK_AGAIN_MS = 250;

type Entry = ClientMessageOf<"join" | "watch" | "resume">;

export interface Stay {
  readonly number: number;
  readonly node: string;
  readonly code: string;
  /** It began with a token, so its seat is worth keeping even if it is never confirmed. */
  readonly isReturn: boolean;
}

/** One of this node's connections. What concerns a room goes to the node that owns it, and all else to its visitor here. */
export class Traveller implements Guest {
  stay: Stay | null = null;

  constructor(
    readonly visitor: Visitor,
    readonly link: VisitorLink,
    private readonly guesses: GuessLimit,
    private readonly all: Travellers,
  ) {}

  get roomCode(): string | null {
    return this.stay?.code ?? this.visitor.roomCode;
  }

  handle(message: ClientMessage): Promise<void> | undefined {
    const { visitor, stay } = this;
    if (!visitor.isGreeted) return visitor.handle(message);
    if (message.type === "join" || message.type === "watch" || message.type === "resume") return this.enter(message);
    if (!stay) return visitor.handle(message);
    switch (message.type) {
      case "hello":
      case "list":
      case "queue":
        return visitor.handle(message);
      case "create":
        return visitor.handle(message)?.then(() => this.endStay("withdraw"));
      case "claim":
      case "link":
        return this.#changeCard(message);
      case "rename":
        return message.seat === undefined ? this.#changeCard(message) : this.#ask(stay, message);
      case "leave":
        return this.#ask(stay, message);
      case "controls":
        visitor.handle(message);
    }
    this.#post({ kind: "message", stay: stay.number, text: encode(message) });
    return undefined;
  }

  /** Waits out a change of owner, so that a seat is not given up for lost while its room is on its way to another node. */
  async enter(entry: Entry): Promise<void> {
    const { all, link } = this;
    const { clock } = all.hub.services;
    const code = codeOfEntry(entry);
    for (const deadlineMs = clock.now() + FIND_OWNER_MS; link.isOpen; ) {
      const owner = await all.ownerOf(code);
      if (owner === "here") return this.visitor.handle(entry)?.then(() => this.endStay("withdraw"));
      if (owner !== null && (await this.#enterAt(owner.node, code, entry))) return;
      if (clock.now() > deadlineMs) this.scatter();
      await new Promise<void>((resolve) => clock.after(LOOK_AGAIN_MS, resolve));
    }
  }

  /** Whether they are free for a quick match. If so, a game that passed the time is ended without a result. */
  async release(): Promise<boolean> {
    const { stay, visitor, all } = this;
    if (stay) return (await all.post.ask(stay.node, { kind: "release", stay: stay.number }))?.isDone === true;
    if (!visitor.keepsPlace()) return false;
    visitor.abandonGame();
    return true;
  }

  retell(): void {
    if (this.stay) this.#post({ kind: "message", stay: this.stay.number, text: encode({ type: "sync" }) });
    else this.visitor.retell();
  }

  roundTripChanged(): void {
    if (this.stay) this.#post({ kind: "roundTrip", stay: this.stay.number, ms: this.link.roundTripMs });
    else this.visitor.roundTripChanged();
  }

  withdraw(): void {
    this.endStay("withdraw");
    this.visitor.withdraw();
  }

  drop(): void {
    this.endStay("drop");
    this.all.byId.delete(this.visitor.id);
    this.visitor.drop();
  }

  /** The client connects again and resumes, as it does after a restart. */
  scatter(): void {
    this.link.close(new Refusal("moving"), CLOSE_CODES.restart);
  }

  endStay(kind: "withdraw" | "drop"): void {
    if (this.stay) this.all.end(this.stay, kind);
  }

  /** Returns false if that node did not answer, or no longer has the room. As on one node, a refusal costs no seat. */
  async #enterAt(node: string, code: string, entry: Entry): Promise<boolean> {
    const { all, visitor } = this;
    const before = this.stay;
    const stay =
      before?.node === node && before.code === code ? before : all.open(this, node, code, entry.type === "resume");
    // A seat whose token never arrived is not worth keeping.
    const abandon = () => stay === before || all.end(stay, stay.isReturn ? "drop" : "withdraw");
    const outcome: { refusal?: Refusal; isDone?: boolean } = {};
    await this.guesses[stay.isReturn ? "attemptToken" : "attempt"](async () => {
      const answer = await all.post.ask(node, {
        kind: "handle",
        stay: stay.number,
        id: visitor.id,
        address: visitor.address,
        card: visitor.card,
        text: encode(entry),
      });
      outcome.refusal = answer?.refusal && refusalIn(answer.refusal);
      outcome.isDone = answer?.isDone;
      return outcome.refusal?.code === "bad_token" ? undefined : true;
    }).finally(() => (outcome.isDone && this.link.isOpen) || abandon());
    if (outcome.refusal && outcome.refusal.code !== "moving") throw outcome.refusal;
    if (!outcome.isDone || !all.isOpen(stay)) return false;
    if (stay !== before) this.endStay("withdraw");
    this.stay = stay;
    visitor.withdraw(entry.type === "resume");
    this.roundTripChanged();
    return true;
  }

  async #ask({ node, number }: Stay, message: ClientMessage): Promise<void> {
    const { id, card } = this.visitor;
    const answer = await this.all.post.ask(node, { kind: "handle", stay: number, id, card, text: encode(message) });
    if (!answer) this.scatter();
    if (answer?.refusal) throw refusalIn(answer.refusal);
  }

  async #changeCard(message: ClientMessage): Promise<void> {
    await this.visitor.handle(message);
    if (this.stay) this.#post({ kind: "card", stay: this.stay.number, card: this.visitor.card });
  }

  #post(letter: Letter): void {
    if (this.stay) this.all.post.send(this.stay.node, letter);
  }
}
