import type { Redis } from "ioredis";
import * as z from "zod/mini";
import { type MatchQueue, PAIR_EVERY_MS, pairsOf, type Ticket } from "../matchmaking/quick-match.ts";
import type { RoomDirectory } from "../rooms/directory.ts";
import { newSetup } from "../rooms/setup.ts";
import type { EdgeSessions } from "./edge-sessions.ts";
import type { NodeMessage } from "./messages.ts";
import { SharedList } from "./shared-list.ts";

const waiting = z.object({
  node: z.string(),
  id: z.string(),
  profile: z.nullable(z.string()),
  rating: z.number(),
  waitedMs: z.number(),
});

/**
 * Quick match across nodes. Each publishes who is waiting on it, and whichever takes a lock in Redis pairs them. That is only
 * a proposal: a ticket's own node decides whether its client is still free, so a stale or repeated pairing does no harm.
 */
export class ClusterQueue implements MatchQueue {
  readonly #places = new Map<
    string,
    { readonly ticket: Ticket; readonly rating: number; readonly sinceMs: number; isTaken: boolean }
  >();
  readonly #board: SharedList<z.infer<typeof waiting>>;

  constructor(
    private readonly node: string,
    private readonly redis: Redis,
    private readonly prefix: string,
    private readonly edges: EdgeSessions,
    private readonly directory: RoomDirectory,
  ) {
    this.#board = new SharedList(redis, `${prefix}queue`, waiting, 2 * PAIR_EVERY_MS);
  }

  add(ticket: Ticket, rating: number): void {
    const sinceMs = this.edges.local.clock.now();
    if (!this.#places.has(ticket.client.id))
      this.#places.set(ticket.client.id, { ticket, rating, sinceMs, isTaken: false });
  }

  remove({ client: { id } }: Ticket): boolean {
    return this.#places.delete(id);
  }

  async exchange(nodes: readonly string[]): Promise<void> {
    const { node, edges } = this;
    const nowMs = edges.local.clock.now();
    const free = [...this.#places.values()].filter(({ ticket, isTaken }) => !isTaken && ticket.isStillWaiting());
    await this.#board.publish(
      node,
      free.map(
        ({
          ticket: {
            client: { id, profile },
          },
          rating,
          sinceMs,
        }) => ({
          node,
          id,
          profile,
          rating,
          waitedMs: nowMs - sinceMs,
        }),
      ),
    );
    if (
      free.length === 0 ||
      !(await this.redis.set(`${this.prefix}pairing`, node, "PX", PAIR_EVERY_MS / 2, "NX").catch(() => null))
    )
      return;
    for (const [low, high] of pairsOf(await this.#board.read(nodes))) {
      edges.bus.send(low.node, { kind: "host", id: low.id, otherNode: high.node, otherId: high.id });
    }
  }

  /** The other one is seated first, since it is the one that may have gone. */
  async host({ id, otherNode, otherId }: NodeMessage & { kind: "host" }): Promise<void> {
    const { edges } = this;
    await this.#taking(id, async (ticket) => {
      const room = await this.directory.create(newSetup(2, {}), ticket.client.connection.address);
      const answer = await edges.bus.ask(otherNode, { kind: "summon", id: otherId, code: room.code });
      if (!answer?.isDone || !this.#places.has(id) || room.view.freeSeatCount !== 1) {
        if (room.view.clients.length === 0) room.close();
        return;
      }
      edges.byId.get(id)?.endRelay("withdraw");
      ticket.matchedIn(room);
      room.lobby.startQuickMatch();
    });
  }

  /** Returns whether they were still free, and are now in the room. */
  summon(id: string, code: string): Promise<boolean> {
    return this.#taking(id, async () => {
      await this.edges.byId.get(id)?.enter({ type: "join", code });
    });
  }

  /** Nobody else pairs the ticket meanwhile. If the step fails, they keep their place. */
  async #taking(id: string, step: (ticket: Ticket) => Promise<void>): Promise<boolean> {
    const place = this.#places.get(id);
    if (!place || place.isTaken || !place.ticket.isStillWaiting()) return false;
    place.isTaken = true;
    const isFree = await this.edges.byId.get(id)?.release();
    if (!isFree) this.#places.delete(id);
    const isDone =
      isFree === true &&
      (await step(place.ticket).then(
        () => true,
        () => false,
      ));
    place.isTaken = false;
    return isDone;
  }
}
