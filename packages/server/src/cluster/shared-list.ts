import type { Redis } from "ioredis";
import * as z from "zod/mini";

/** A list that each node keeps up to date in Redis, and that goes by itself when its node does. */
export class SharedList<Item> {
  constructor(
    private readonly redis: Redis,
    private readonly key: string,
    private readonly item: z.ZodMiniType<Item>,
    private readonly lifeMs: number,
  ) {}

  /** While Redis is away, nothing is published and nothing is read. */
  async publish(node: string, items: readonly Item[]): Promise<void> {
    await this.redis.set(`${this.key}:${node}`, JSON.stringify(items), "PX", this.lifeMs).catch(() => {});
  }

  async read(nodes: readonly string[]): Promise<Item[]> {
    const texts =
      nodes.length === 0 ? [] : await this.redis.mget(nodes.map((node) => `${this.key}:${node}`)).catch(() => []);
    return texts.flatMap((text) => z.array(this.item).safeParse(JSON.parse(text ?? "[]")).data ?? []);
  }
}
