import { type ClientMessageOf, encode, Refusal } from "@wellduel/protocol";
import { Client } from "../clients/client.ts";
import { type Entry, planRoom, staysQueued } from "../sessions/handlers/entry-handlers.ts";
import type { Handlers, Sender } from "../sessions/handlers/handler.ts";
import type { Incoming, Session } from "../sessions/session.ts";
import { codeOfEntry } from "../support/codes.ts";
import { sleep } from "../support/timeout.ts";
import type { LocalNode } from "../topology/topology.ts";
import { CLOSE_CODES } from "../transport/transport.ts";
import type { Ask } from "./links.ts";
import type { Move, Peer, QuestionOf } from "./messages.ts";
import type { NodeTables } from "./node-tables.ts";

/** Longer than a lease and a takeover. After this the client is asked to connect again, perhaps to a healthier node. */
const FIND_OWNER_MS = 8000;
const LOOK_AGAIN_MS = 250;
const REJOIN_QUEUE = { type: "queue", queued: true } as const;
const NO_CONNECTION = { isOpen: false, roundTripMs: null, send() {}, reply() {}, close() {} };

type EntryByCode = Exclude<Entry, { type: "create" }>;

/** A session runs on the node of its room. This finds the node for an entry, and moves the session there. */
export class Router {
  readonly #open = new WeakMap<Client, { readonly session: Session; onMove(move: Move): void }>();

  constructor(
    private readonly node: string,
    private readonly local: LocalNode,
    private readonly tables: Pick<NodeTables, "ownerOf" | "roomiest">,
    private readonly ask: Ask,
  ) {}

  /** If the session moves, `onMove` is called in place of `onEnd`. */
  openSession(incoming: Incoming, onMove: (move: Move) => void): Session {
    const onEnd = () => this.#open.delete(session.client) && incoming.onEnd();
    const session: Session = this.local.openSession({ ...incoming, onEnd });
    this.#open.set(session.client, { session, onMove });
    return session;
  }

  route(local: Handlers): Handlers {
    return {
      ...local,
      create: (sender, entry) => this.#create(sender, entry, () => local.create(sender, entry)),
      join: (sender, entry) => this.#enter(sender, entry, () => local.join(sender, entry)),
      watch: (sender, entry) => this.#enter(sender, entry, () => local.watch(sender, entry)),
      resume: (sender, entry) => this.#enter(sender, entry, () => local.resume(sender, entry)),
    };
  }

  /** Asked before a move, so that a refusal costs no seat. False if the room is not here. */
  mayEnter({ entry, client: info, address }: QuestionOf<"mayEnter">): boolean {
    const { local } = this;
    const client = Object.assign(new Client(info.id, { ...NO_CONNECTION, address }), info);
    if (entry.type === "create") {
      planRoom(local, client, entry);
      local.directory.ensureCapacity(address);
      return local.directory.hasCapacity;
    }
    const room = local.directory.get(codeOfEntry(entry));
    if (entry.type !== "resume") room?.members.checkMayEnter(client, entry.type === "join" ? "player" : "spectator");
    else if (room && !room.view.hasToken(entry.token)) throw new Refusal("bad_token");
    return room !== undefined;
  }

  /** For a quick match. A game that passed the time ends without a loss. Nothing is done in the middle of a request. */
  async moveQueued(client: Client, to: Peer): Promise<void> {
    const session = this.#open.get(client)?.session;
    const isFree = () => session !== undefined && !session.isBusy && this.local.queue.isFree(session.membership);
    const room = session?.membership.room;
    if (!isFree()) return;
    room?.play.abandon(client);
    if (room?.view.seatsOf(client).length) await room.view.storing;
    if (!isFree() || session?.membership.room !== room) return;
    if (room) client.connection.reply(encode({ type: "left", code: room.code }));
    this.#move(client, to);
  }

  async #create(sender: Sender, entry: ClientMessageOf<"create">, here: () => Promise<void> | void): Promise<void> {
    if (this.local.directory.hasCapacity) return here();
    sender.limits.takeDatabaseUse();
    for (const node of await this.tables.roomiest().catch(() => []))
      if (node.id !== this.node && (await this.#askToEnter(node, sender, entry)))
        return this.#move(sender.client, node, entry);
    return here();
  }

  /** Waits out a change of owner, so that a seat is not given up for lost while its room is on its way to another node. */
  async #enter(sender: Sender, entry: EntryByCode, here: () => Promise<void> | void): Promise<void> {
    const { clock, directory } = this.local;
    const { client, limits } = sender;
    const code = codeOfEntry(entry);
    if (directory.isTaken(code) || !/^[0-9A-Z]+$/.test(code)) return here();
    limits.takeDatabaseUse();
    for (const deadlineMs = clock.now() + FIND_OWNER_MS; client.connection.isOpen; ) {
      const owner = await this.tables.ownerOf(code).catch(() => null);
      if (owner === undefined || directory.isTaken(code)) return here();
      // A right code waits for its turn like a wrong one, or guessing would not be slowed.
      const mayEnter = (node: Peer) =>
        limits.guesses[entry.type === "resume" ? "attemptToken" : "attempt"](() =>
          this.#askToEnter(node, sender, entry),
        );
      if (owner && owner.id !== this.node && (await mayEnter(owner))) return this.#move(client, owner, entry);
      if (clock.now() > deadlineMs) client.connection.close(new Refusal("moving"), CLOSE_CODES.restart);
      await sleep(clock, LOOK_AGAIN_MS);
    }
  }

  async #askToEnter(node: Peer, { client }: Sender, entry: Entry): Promise<boolean> {
    const { address } = client.connection;
    return (await this.ask(node, { kind: "mayEnter", entry, client: client.info, address }))?.isSo === true;
  }

  #move(client: Client, to: Peer, entry?: Entry): void {
    const open = this.#open.get(client);
    if (!open) return;
    const { session, onMove } = open;
    session.membership.leave({ staysQueued: !entry || staysQueued(entry) });
    const again = [entry ?? [], this.local.queue.has(session.membership) ? REJOIN_QUEUE : []].flat().map(encode);
    this.#open.delete(client);
    onMove({ to, client: client.info, messages: [...again, ...session.detach()], hasEntry: entry !== undefined });
  }
}
