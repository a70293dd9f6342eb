import * as z from "zod/mini";
import { PAIR_EVERY_MS, pairsOf, type Ticket } from "../matchmaking/quick-match.ts";
import type { LocalNode } from "../topology/topology.ts";
import type { Ask } from "./links.ts";
import { type Peer, peer } from "./messages.ts";
import type { NodeTables } from "./node-tables.ts";
import type { SharedList } from "./shared-list.ts";

/** Time enough to reconnect. If the opponent has not come by then, the ticket is offered again. */
const HOLD_MS = 3000;
const MOST_PAIRED_AT_ONCE = 1000;

export const sharedTicket = z.object({
  id: z.string(),
  node: peer,
  hasCapacity: z.boolean(),
  profile: z.nullable(z.string()),
  rating: z.number(),
  waitedMs: z.number(),
});
type SharedTicket = z.infer<typeof sharedTicket>;

/**
 * Offers the other nodes whoever this node's queue could not pair. The node whose turn it is finds two that suit each other,
 * and has them moved to one node, whose own queue then pairs them. So if one vanishes, the other is still in a queue.
 */
export class QueueExchange {
  /** By their clients' ids. */
  offered: ReadonlyMap<string, Ticket> = new Map();
  readonly #heldUntilMs = new WeakMap<Ticket, number>();

  constructor(
    private readonly local: Pick<LocalNode, "clock" | "queue" | "hasCapacity">,
    private readonly shared: SharedList<SharedTicket>,
    private readonly tables: Pick<NodeTables, "leastLoaded">,
    private readonly ask: Ask,
  ) {}

  async exchange(self: Peer): Promise<void> {
    const { local, shared } = this;
    const waiting = local.queue.candidates().filter(({ waitedMs }) => waitedMs >= PAIR_EVERY_MS);
    this.offered = new Map(waiting.map(({ ticket }) => [ticket.client.id, ticket]));
    const { hasCapacity } = local;
    const items = waiting
      .filter(({ ticket }) => !this.#isHeld(ticket))
      .map(({ ticket, ...candidate }) => ({ ...candidate, id: ticket.client.id, node: self, hasCapacity }));
    await shared.publish(items.map((item) => ({ id: item.id, score: -item.waitedMs, item })));
    if (items.length === 0 || !(await shared.takeTurn(PAIR_EVERY_MS))) return;
    // Not awaited, or one silent node would keep this one from publishing. A pair that fails is tried again.
    for (const pair of pairsOf(await shared.first(MOST_PAIRED_AT_ONCE))) this.#bringTogether(pair).catch(() => {});
  }

  hold(id: string): boolean {
    const { clock, queue } = this.local;
    const ticket = this.offered.get(id);
    if (!ticket || this.#isHeld(ticket) || !queue.isFree(ticket)) return false;
    this.#heldUntilMs.set(ticket, clock.now() + HOLD_MS);
    queue.expectOpponent(HOLD_MS);
    return true;
  }

  #isHeld(ticket: Ticket): boolean {
    return this.local.clock.now() < (this.#heldUntilMs.get(ticket) ?? 0);
  }

  /** The longer wait decides how far apart two ratings may be, and a move restarts a wait. So the longer waiter stays. */
  async #bringTogether(pair: readonly SharedTicket[]): Promise<void> {
    const { tables, ask } = this;
    const staying = pair.toSorted((a, b) => b.waitedMs - a.waitedMs).find(({ hasCapacity }) => hasCapacity);
    const [to] = staying ? [staying.node] : await tables.leastLoaded();
    const moving = pair.filter(({ node }) => node.id !== to?.id);
    if (!to || moving.length === 0) return;
    const answers = await Promise.all(pair.map(({ id, node }) => ask(node, { kind: "holdTicket", id })));
    if (answers.every((answer) => answer?.yes))
      await Promise.all(moving.map(({ id, node }) => ask(node, { kind: "moveTicket", id, to })));
  }
}
