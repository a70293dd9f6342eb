import type { Redis } from "ioredis";
import type * as z from "zod/mini";

/** An item is gone this long after its node last published it. */
const LIFE_MS = 3000;

export interface Listed<Item> {
  readonly id: string;
  /** Lower comes first. */
  readonly score: number;
  readonly item: Item;
}

/** One sorted list that every node adds to. While it cannot be reached, nothing is published and it reads as empty. */
export interface SharedList<Item> {
  /** Replaces this node's items. Call it every second. */
  publish(items: readonly Listed<Item>[]): Promise<void>;
  first(count: number): Promise<Item[]>;
  get(id: string): Promise<Item | undefined>;
  /** True for only one caller, in all the nodes, in this much time. */
  takeTurn(ms: number): Promise<boolean>;
}

/** A sorted set has the order. Each item has its own key, since only a key can expire. */
export class RedisList<Item> implements SharedList<Item> {
  #published: readonly string[] = [];

  constructor(
    private readonly redis: Redis,
    private readonly key: string,
    private readonly schema: z.ZodMiniType<Item>,
  ) {}

  async publish(items: readonly Listed<Item>[]): Promise<void> {
    const ids = new Set(items.map(({ id }) => id));
    // Even with nothing to publish a command is sent, so that a link that has gone silent is noticed.
    const commands = this.redis.pipeline().ping();
    for (const id of this.#published) if (!ids.has(id)) commands.zrem(this.key, id).del(this.#keyOf(id));
    for (const { id, item } of items) commands.set(this.#keyOf(id), JSON.stringify(item), "PX", LIFE_MS);
    if (items.length > 0) commands.zadd(this.key, ...items.flatMap(({ id, score }) => [score, id]));
    this.#published = [...ids];
    await commands.exec().catch(() => {});
  }

  async first(count: number): Promise<Item[]> {
    const ids = await this.redis.zrange(this.key, "0", String(count - 1)).catch(() => []);
    const texts = ids.length === 0 ? [] : await this.redis.mget(ids.map((id) => this.#keyOf(id))).catch(() => []);
    const expired = ids.filter((_, index) => texts[index] === null);
    if (expired.length > 0) await this.redis.zrem(this.key, expired).catch(() => {});
    return texts.flatMap((text) => this.#parse(text) ?? []);
  }

  async get(id: string): Promise<Item | undefined> {
    return this.#parse(await this.redis.get(this.#keyOf(id)).catch(() => null));
  }

  async takeTurn(ms: number): Promise<boolean> {
    return (await this.redis.set(`${this.key}-turn`, "", "PX", ms, "NX").catch(() => null)) !== null;
  }

  #keyOf(id: string): string {
    return `${this.key}:${id}`;
  }

  /** An item of a later version may not be readable. */
  #parse(text: string | null): Item | undefined {
    return this.schema.safeParse(JSON.parse(text ?? "null")).data;
  }
}
