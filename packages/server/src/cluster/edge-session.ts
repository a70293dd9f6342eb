import { type ClientMessage, encode, Refusal } from "@wellduel/protocol";
import type { Client, Connection } from "../clients/client.ts";
import type { Dispatcher, LocalDispatcher } from "../sessions/dispatcher.ts";
import { codeOfEntry } from "../support/codes.ts";
import { sleep } from "../support/timeout.ts";
import { CLOSE_CODES } from "../transport/transport.ts";
import type { Edge, EdgeSessions, Entry, Relay } from "./edge-sessions.ts";
import type { NodeMessage } from "./messages.ts";
import { refusalIn } from "./node-bus.ts";

/** Longer than a lease and a takeover. After this the client is asked to connect again, perhaps to a healthier node. */
const FIND_OWNER_MS = 8000;
const LOOK_AGAIN_MS = 250;

/** One of this node's connections. What concerns a room goes to the node that owns it, and all else is handled here. */
export class EdgeSession implements Dispatcher, Edge {
  stay: Relay | null = null;

  constructor(
    private readonly local: LocalDispatcher,
    private readonly all: EdgeSessions,
  ) {}

  get connection(): Connection {
    return this.#client.connection;
  }

  get #client(): Client {
    return this.local.sender.client;
  }

  get #card() {
    const { name, profile, bot, quiet, compact, echo, handling } = this.#client;
    return { name, profile, bot, quiet, compact, echo, handling };
  }

  get roomCode(): string | null {
    return this.stay?.code ?? this.local.roomCode;
  }

  dispatch(message: ClientMessage): Promise<void> | undefined {
    const { local, stay } = this;
    if (!this.#client.hasSaidHello) return local.dispatch(message);
    if (message.type === "join" || message.type === "watch" || message.type === "resume") return this.enter(message);
    if (!stay) return local.dispatch(message);
    switch (message.type) {
      case "hello":
      case "list":
      case "queue":
        return local.dispatch(message);
      case "create":
        return local.dispatch(message)?.then(() => this.endRelay("withdraw"));
      case "claim":
      case "link":
        return this.#changeCard(message);
      case "rename":
        return message.seat === undefined ? this.#changeCard(message) : this.#ask(stay, message);
      case "leave":
        return this.#ask(stay, message);
      case "controls":
        local.dispatch(message);
    }
    this.#send({ kind: "message", stay: stay.number, text: encode(message) });
    return undefined;
  }

  /** Waits out a change of owner, so that a seat is not given up for lost while its room is on its way to another node. */
  async enter(entry: Entry): Promise<void> {
    const { all, connection } = this;
    const { clock } = all.local;
    const code = codeOfEntry(entry);
    for (const deadlineMs = clock.now() + FIND_OWNER_MS; connection.isOpen; ) {
      const owner = await all.ownerOf(code);
      if (owner === "here") return this.local.dispatch(entry)?.then(() => this.endRelay("withdraw"));
      if (owner !== null && (await this.#enterAt(owner.node, code, entry))) return;
      if (clock.now() > deadlineMs) this.forceReconnect();
      await sleep(clock, LOOK_AGAIN_MS);
    }
  }

  /** Whether they are free for a quick match. If so, a game that passed the time is ended without a result. */
  async release(): Promise<boolean> {
    const { stay, local, all } = this;
    if (stay) return (await all.bus.ask(stay.node, { kind: "release", stay: stay.number }))?.isDone === true;
    return local.sender.membership.releaseForMatch();
  }

  roundTripChanged(): void {
    if (this.stay) this.#send({ kind: "roundTrip", stay: this.stay.number, ms: this.connection.roundTripMs });
    else this.local.roundTripChanged();
  }

  leave(): void {
    this.endRelay("withdraw");
    this.local.leave();
  }

  drop(): void {
    this.endRelay("drop");
    this.all.byId.delete(this.#client.id);
    this.local.drop();
  }

  /** The client connects again and resumes, as it does after a restart. */
  forceReconnect(): void {
    this.connection.close(new Refusal("moving"), CLOSE_CODES.restart);
  }

  endRelay(kind: "withdraw" | "drop"): void {
    if (this.stay) this.all.end(this.stay, kind);
  }

  /** Returns false if that node did not answer, or no longer has the room. As on one node, a refusal costs no seat. */
  async #enterAt(node: string, code: string, entry: Entry): Promise<boolean> {
    const { all } = this;
    const { client, membership, limits } = this.local.sender;
    const before = this.stay;
    const stay =
      before?.node === node && before.code === code ? before : all.open(this, node, code, entry.type === "resume");
    // A seat whose token never arrived is not worth keeping.
    const abandon = () => stay === before || all.end(stay, stay.isReturn ? "drop" : "withdraw");
    const outcome: { refusal?: Refusal; isDone?: boolean } = {};
    await limits.guesses[stay.isReturn ? "attemptToken" : "attempt"](async () => {
      const answer = await all.bus.ask(node, {
        kind: "handle",
        stay: stay.number,
        id: client.id,
        address: client.connection.address,
        card: this.#card,
        text: encode(entry),
      });
      outcome.refusal = answer?.refusal && refusalIn(answer.refusal);
      outcome.isDone = answer?.isDone;
      return outcome.refusal?.code === "bad_token" ? undefined : true;
    }).finally(() => (outcome.isDone && this.connection.isOpen) || abandon());
    if (outcome.refusal && outcome.refusal.code !== "moving") throw outcome.refusal;
    if (!outcome.isDone || !all.isOpen(stay)) return false;
    if (stay !== before) this.endRelay("withdraw");
    this.stay = stay;
    membership.leave({ staysQueued: entry.type === "resume" });
    this.roundTripChanged();
    return true;
  }

  async #ask({ node, number }: Relay, message: ClientMessage): Promise<void> {
    const [{ id }, card] = [this.#client, this.#card];
    const answer = await this.all.bus.ask(node, { kind: "handle", stay: number, id, card, text: encode(message) });
    if (!answer) this.forceReconnect();
    if (answer?.refusal) throw refusalIn(answer.refusal);
  }

  async #changeCard(message: ClientMessage): Promise<void> {
    await this.local.dispatch(message);
    if (this.stay) this.#send({ kind: "card", stay: this.stay.number, card: this.#card });
  }

  #send(message: NodeMessage): void {
    if (this.stay) this.all.bus.send(this.stay.node, message);
  }
}
