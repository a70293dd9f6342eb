import { decodeClientMessage, encodeRefusal, Refusal } from "@wellduel/protocol";
import { Client, type Connection } from "../clients/client.ts";
import { AddressShare } from "../limits/address-shares.ts";
import { ClientLimits } from "../limits/client-limits.ts";
import { createHandlers, LocalDispatcher } from "../sessions/dispatcher.ts";
import type { Handlers } from "../sessions/handlers/handler.ts";
import { RoomMembership } from "../sessions/room-membership.ts";
import type { LocalNode } from "../topology/topology.ts";
import type { Answer, NodeMessage, Question } from "./messages.ts";
import type { NodeBus } from "./node-bus.ts";

/** A relayed client's place in the queue is kept by its own node. */
const NO_QUEUE = { add() {}, remove: () => false };

/** The owner's end of one relay: an ordinary client, whose connection is on another node. */
class RemoteSession implements Connection {
  readonly dispatcher: LocalDispatcher;
  roundTripMs: number | null = null;
  isOpen = true;
  /** What must finish before the next message is handled. */
  #answering: Promise<unknown> | undefined;

  constructor(
    id: string,
    readonly address: string,
    private readonly edge: { readonly bus: NodeBus; readonly node: string; readonly stay: number; onEnd(): void },
    private readonly local: LocalNode,
    handlers: Handlers,
  ) {
    // Wrong guesses have been counted at the edge, and no profile is made here.
    const limits = new ClientLimits(
      local,
      new AddressShare(local.clock, { ...local.limits, profilesPerAddress: 0 }, 1),
    );
    const client = new Client(id, this);
    const membership = new RoomMembership(client, NO_QUEUE);
    this.dispatcher = new LocalDispatcher({ client, membership, limits, origin: {} }, handlers);
  }

  setCard(card: Extract<NodeMessage, { kind: "card" }>["card"]): void {
    const { client, membership } = this.dispatcher.sender;
    Object.assign(client, card);
    membership.room?.members.identityChanged(client);
  }

  send(text: string, canWait?: boolean): void {
    this.#pass(canWait ? "stow" : "send", text);
  }

  reply(text: string): void {
    this.#pass("tell", text);
    if (this.dispatcher.roomCode === null) queueMicrotask(() => this.#endIfRoomless());
  }

  close({ code, detail }: Refusal): void {
    const { bus, node, stay } = this.edge;
    if (this.isOpen) bus.send(node, { kind: "close", stay, refusal: { code, detail } });
    this.end();
  }

  /** Throws, or rejects with, a refusal. Returns a promise unless it was handled at once. */
  handle(text: string): Promise<void> | undefined {
    const step = () => (this.isOpen ? this.dispatcher.dispatch(decodeClientMessage(text)) : undefined);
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
    if (!(error instanceof Refusal)) this.local.reportFault(error);
    this.reply(encodeRefusal(error instanceof Refusal ? error : new Refusal("internal")));
  }

  end(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.edge.onEnd();
    this.dispatcher.drop();
  }

  #pass(kind: "send" | "stow" | "tell", text: string): void {
    const { bus, node, stay } = this.edge;
    if (this.isOpen) bus.send(node, { kind, stays: [stay], text });
  }

  #endIfRoomless(): void {
    const { bus, node, stay } = this.edge;
    if (!this.isOpen || this.#answering || this.dispatcher.roomCode !== null) return;
    bus.send(node, { kind: "left", stay });
    this.end();
  }
}

/** The connections of other nodes that are in this node's rooms. */
export class RemoteSessions {
  readonly #byNode = new Map<string, Map<number, RemoteSession>>();
  readonly #handlers: Handlers;

  constructor(
    private readonly local: LocalNode,
    private readonly bus: NodeBus,
  ) {
    this.#handlers = createHandlers(local);
  }

  async handle(
    node: string,
    { stay, id, address = "another node", card, text }: Question & { kind: "handle" },
  ): Promise<Answer> {
    const stays = this.#byNode.get(node) ?? new Map<number, RemoteSession>();
    const remote =
      stays.get(stay) ??
      new RemoteSession(
        id,
        address,
        { bus: this.bus, node, stay, onEnd: () => stays.delete(stay) },
        this.local,
        this.#handlers,
      );
    if (!stays.has(stay)) remote.setCard(card);
    this.#byNode.set(node, stays.set(stay, remote));
    await remote.handle(text);
    return { isDone: true };
  }

  release(node: string, stay: number): boolean {
    return this.#byNode.get(node)?.get(stay)?.dispatcher.sender.membership.releaseForMatch() ?? true;
  }

  receive(node: string, message: NodeMessage & { kind: "message" | "card" | "roundTrip" | "withdraw" | "drop" }): void {
    const remote = this.#byNode.get(node)?.get(message.stay);
    if (!remote) return;
    try {
      if (message.kind === "message") remote.handle(message.text)?.catch((error) => remote.fail(error));
      else if (message.kind === "card") remote.setCard(message.card);
      else if (message.kind === "roundTrip") {
        remote.roundTripMs = message.ms;
        remote.dispatcher.roundTripChanged();
      } else {
        if (message.kind === "withdraw") remote.dispatcher.leave();
        remote.end();
      }
    } catch (error) {
      remote.fail(error);
    }
  }

  /** Their seats are kept, as for any dropped connection. */
  lost(node: string): void {
    for (const remote of this.#byNode.get(node)?.values() ?? []) remote.end();
    this.#byNode.delete(node);
  }

  forceReconnect(ids: ReadonlySet<string>): void {
    for (const stays of this.#byNode.values())
      for (const remote of stays.values())
        if (ids.has(remote.dispatcher.sender.client.id)) remote.close(new Refusal("moving"));
  }
}
