import { encode, Refusal } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { Ticket } from "../matchmaking/quick-match.ts";
import { type Entry, staysQueued } from "../sessions/handlers/entry-handlers.ts";
import type { Handlers, Sender } from "../sessions/handlers/handler.ts";
import type { Incoming, Session } from "../sessions/session.ts";
import { codeOfEntry } from "../support/codes.ts";
import { sleep } from "../support/timeout.ts";
import type { LocalNode } from "../topology/topology.ts";
import { CLOSE_CODES } from "../transport/transport.ts";
import type { Ask } from "./links.ts";
import type { Move, Peer } from "./messages.ts";
import type { NodeTables } from "./node-tables.ts";
import { LEASE_MS } from "./ownership.ts";

/** Longer than a lease and a takeover. After this the client is asked to connect again, perhaps to a healthier node. */
const FIND_OWNER_MS = 8000;
const LOOK_AGAIN_MS = 250;
const REJOIN_QUEUE = { type: "queue", queued: true } as const;

type HandleLocally = () => Promise<void> | void;

/** A session runs on the node of its room. This finds the node for an entry, and moves the session there. */
export class Router {
  readonly #open = new WeakMap<Client, { readonly session: Session; onMove(move: Move): void }>();

  constructor(
    private readonly node: string,
    private readonly local: LocalNode,
    private readonly tables: Pick<NodeTables, "ownerOf" | "leastLoaded">,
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

  /** For a quick match. Nothing is done in the middle of a request, whose answer would be lost. */
  async moveQueued(ticket: Ticket | undefined, to: Peer): Promise<void> {
    const session = ticket && this.#open.get(ticket.client)?.session;
    if (!session) return;
    const isFree = () => !session.isBusy && this.local.queue.isFree(session.membership);
    if (isFree()) await session.membership.leaveForMatch();
    if (isFree() && !session.membership.room) this.#move(session.client, to);
  }

  /** To its seat in a tournament's room. Returns false in the middle of a request, whose answer would be lost. */
  moveCalled(client: Client, to: Peer, code: string): boolean {
    const session = this.#open.get(client)?.session;
    if (session?.isBusy) return false;
    const left = session?.membership.room;
    // Otherwise a client that connects again would go back to that room.
    if (left) client.connection.reply(encode({ type: "left", code: left.code }));
    this.#move(client, to, { type: "join", code }, { isOwnEntry: false });
    return true;
  }

  async #create({ client, limits }: Sender, entry: Entry, here: HandleLocally): Promise<void> {
    if (this.local.hasCapacity) return here();
    limits.takeDatabaseUse();
    for (const node of await this.tables.leastLoaded().catch(() => []))
      if (node.id !== this.node && (await this.#askToEnter(node, client, entry)))
        return this.#move(client, node, entry);
    return here();
  }

  /** Waits out a change of owner, so that a seat is not given up for lost while its room is on its way to another node. */
  async #enter(sender: Sender, entry: Exclude<Entry, { type: "create" }>, here: HandleLocally): Promise<void> {
    const [{ clock, directory }, { client, limits, origin, membership }] = [this.local, sender];
    const code = codeOfEntry(entry);
    if (directory.isTaken(code) || !/^[0-9A-Z]+$/.test(code)) return here();
    limits.takeDatabaseUse();
    const guess = entry.type === "resume" ? "attemptToken" : "attempt";
    const startMs = clock.now();
    for (let silent: Peer | null = null; client.connection.isOpen; await sleep(clock, LOOK_AGAIN_MS)) {
      const owner = await this.tables.ownerOf(code).catch(() => null);
      if (owner === undefined || directory.isTaken(code)) return here();
      // A silent owner that outlives a lease is running, so the proxy may reach it though this node cannot.
      const isCutOff = owner !== null && owner.id === silent?.id && clock.now() - startMs > LEASE_MS;
      const mayRedirect = origin.isWebSocket && client.features.includes("redirect") && !client.redirectedTo;
      if (isCutOff && mayRedirect && !membership.room) return this.#move(client, owner, entry);
      if (isCutOff || clock.now() - startMs > FIND_OWNER_MS) break;
      if (owner === null || owner.id === this.node) continue;
      // A right code waits for its turn like a wrong one, or guessing would not be slowed.
      const mayEnter = await limits.guesses[guess](() => this.#askToEnter(owner, client, entry));
      if (mayEnter === undefined) throw new Refusal("bad_token");
      if (mayEnter) return this.#move(client, owner, entry);
      silent = mayEnter === null ? owner : null;
    }
    client.connection.close(new Refusal("moving"), CLOSE_CODES.restart);
  }

  /** Null if the node is silent. Undefined for a wrong token, which so counts as a wrong guess. */
  #askToEnter(node: Peer, client: Client, entry: Entry): Promise<boolean | null | undefined> {
    return this.ask(node, { kind: "mayEnter", entry, client: client.info, address: client.connection.address }).then(
      (answer) => answer && answer.yes === true,
      (error) => (error instanceof Refusal && error.code === "bad_token" ? undefined : Promise.reject(error)),
    );
  }

  /** A client that is redirected sends its own entry again. It is called again when it next watches its tournament. */
  #move(client: Client, to: Peer, entry?: Entry, { isOwnEntry = entry !== undefined } = {}): void {
    const open = this.#open.get(client);
    if (!open) return;
    const { session, onMove } = open;
    session.membership.leave({ staysQueued: !entry || staysQueued(entry) });
    const toReplay = [entry ?? [], this.local.queue.has(session.membership) ? REJOIN_QUEUE : []].flat().map(encode);
    this.#open.delete(client);
    onMove({ to, client: client.info, messages: [...toReplay, ...session.detach()], hasEntry: isOwnEntry });
  }
}
