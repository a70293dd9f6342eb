import { randomBytes } from "node:crypto";
import { Redis, type RedisOptions } from "ioredis";
import type { PostgresStorage } from "../storage/postgres.ts";
import type { AnswerOf, ArgumentsOf, Operation, Storage } from "../storage/storage.ts";
import type { LocalNode, Topology } from "../topology/topology.ts";
import { type Backing, Node } from "./node.ts";

const REDIS_OPTIONS = {
  lazyConnect: true,
  // A message that is late is worse than one that is lost.
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  commandTimeout: 2000,
  connectTimeout: 3000,
  // A link that has gone silent is made anew.
  socketTimeout: 3000,
  // ioredis forgets its channels if the link drops again meanwhile, so NodeBus subscribes by itself.
  autoResubscribe: false,
  retryStrategy: () => 200,
} satisfies RedisOptions;

async function connectRedis(url: string, log: (line: string) => void): Promise<Redis> {
  const redis = new Redis(url, REDIS_OPTIONS);
  let failure: Error | null = null;
  let hasWorked = false;
  redis.on("error", (error) => {
    if (hasWorked && !failure) log(`Redis cannot be reached: ${error.message}.`);
    failure ??= error;
  });
  redis.on("ready", () => {
    if (failure) log("Redis works again.");
    failure = null;
    hasWorked = true;
  });
  await redis.connect().catch((error) => {
    redis.disconnect();
    throw failure ?? error;
  });
  return redis;
}

/** What makes a GameServer one node of several: hand it to the server as both its `cluster` and its `storage`. */
export class Cluster implements Storage {
  readonly node: string;
  #joined: Node | undefined;

  static async connect(redisUrl: string, database: PostgresStorage, log: (line: string) => void): Promise<Cluster> {
    const prefix = `wellduel:${await database.call("keepFirst", "cluster", randomBytes(4).toString("hex"))}:`;
    const [redis, subscriber] = [await connectRedis(redisUrl, log), await connectRedis(redisUrl, () => {})];
    // New at each start, so that nothing can pass for the writes of the run before.
    return new Cluster({ node: randomBytes(4).toString("hex"), prefix, redis, subscriber, database });
  }

  private constructor(private readonly backing: Backing) {
    this.node = backing.node;
  }

  join(local: LocalNode): Topology {
    this.#joined = new Node(local, this.backing);
    return this.#joined;
  }

  /** The journal's writes go through the fence, and everything else straight to the database. */
  call<Name extends Operation>(name: Name, ...values: ArgumentsOf<Name>): Promise<AnswerOf<Name>> {
    const ownership = this.#joined?.ownership;
    return name === "writeJournal" && ownership
      ? Reflect.apply(ownership.write, ownership, values)
      : this.backing.database.call(name, ...values);
  }

  close(): Promise<void> {
    const { redis, subscriber, database } = this.backing;
    redis.disconnect();
    subscriber.disconnect();
    return database.close();
  }
}
