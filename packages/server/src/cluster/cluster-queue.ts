import type { Redis } from "ioredis";
import * as z from "zod/mini";
import type { RoomDirectory } from "../rooms/directory.ts";
import { PAIR_EVERY_MS, pairsOf, type Queue, type Seeker, startQuickMatch } from "../rooms/quick-match.ts";
import { newSetup } from "../rooms/setup.ts";
import type { Letter } from "./letters.ts";
import { Noticeboard } from "./noticeboard.ts";
import type { Travellers } from "./travellers.ts";

const waiting = z.object({
  node: z.string(),
  id: z.string(),
  profile: z.nullable(z.string()),
  rating: z.number(),
  waitedMs: z.number(),
});

/**
 * Quick match across nodes. Each pins up who is waiting on it, and whichever takes a lock in Redis pairs them. That is only
 * a proposal: a seeker's own node decides whether they are still free, so a stale or repeated pairing does no harm.
 */
export class ClusterQueue implements Queue {
  readonly #places = new Map<
    string,
    { readonly seeker: Seeker; readonly rating: number; readonly sinceMs: number; isTaken: boolean }
  >();
  readonly #board: Noticeboard<z.infer<typeof waiting>>;

  constructor(
    private readonly node: string,
    private readonly redis: Redis,
    private readonly prefix: string,
    private readonly travellers: Travellers,
    private readonly directory: RoomDirectory,
  ) {
    this.#board = new Noticeboard(redis, `${prefix}queue`, waiting, 2 * PAIR_EVERY_MS);
  }

  add(seeker: Seeker, rating: number): void {
    const sinceMs = this.travellers.hub.services.clock.now();
    if (!this.#places.has(seeker.id)) this.#places.set(seeker.id, { seeker, rating, sinceMs, isTaken: false });
  }

  remove({ id }: Seeker): boolean {
    return this.#places.delete(id);
  }

  async exchange(nodes: readonly string[]): Promise<void> {
    const { node, travellers } = this;
    const nowMs = travellers.hub.services.clock.now();
    const free = [...this.#places.values()].filter(({ seeker, isTaken }) => !isTaken && seeker.keepsPlace());
    await this.#board.pin(
      node,
      free.map(({ seeker: { id, profile }, rating, sinceMs }) => ({
        node,
        id,
        profile,
        rating,
        waitedMs: nowMs - sinceMs,
      })),
    );
    if (
      free.length === 0 ||
      !(await this.redis.set(`${this.prefix}pairing`, node, "PX", PAIR_EVERY_MS / 2, "NX").catch(() => null))
    )
      return;
    for (const [low, high] of pairsOf(await this.#board.read(nodes))) {
      travellers.post.send(low.node, { kind: "host", id: low.id, otherNode: high.node, otherId: high.id });
    }
  }

  /** The other one is seated first, since it is the one that may have gone. */
  async host({ id, otherNode, otherId }: Letter & { kind: "host" }): Promise<void> {
    const { travellers } = this;
    await this.#taking(id, async (seeker) => {
      const room = await this.directory.create(newSetup(2, {}), seeker.address);
      const answer = await travellers.post.ask(otherNode, { kind: "summon", id: otherId, code: room.code });
      if (!answer?.isDone || !this.#places.has(id) || room.seating.freeSeats.length !== 1) {
        if (room.peers.length === 0) room.close();
        return;
      }
      travellers.byId.get(id)?.endStay("withdraw");
      seeker.matchedIn(room);
      startQuickMatch(room);
    });
  }

  /** Returns whether they were still free, and are now in the room. */
  summon(id: string, code: string): Promise<boolean> {
    return this.#taking(id, async () => {
      await this.travellers.byId.get(id)?.enter({ type: "join", code });
    });
  }

  /** Nobody else pairs the seeker meanwhile. If the step fails, they keep their place. */
  async #taking(id: string, step: (seeker: Seeker) => Promise<void>): Promise<boolean> {
    const place = this.#places.get(id);
    if (!place || place.isTaken || !place.seeker.keepsPlace()) return false;
    place.isTaken = true;
    const isFree = await this.travellers.byId.get(id)?.release();
    if (!isFree) this.#places.delete(id);
    const isDone =
      isFree === true &&
      (await step(place.seeker).then(
        () => true,
        () => false,
      ));
    place.isTaken = false;
    return isDone;
  }
}
