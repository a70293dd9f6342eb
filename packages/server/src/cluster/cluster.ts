import { createHash, randomBytes, X509Certificate } from "node:crypto";
import { Redis, type RedisOptions } from "ioredis";
import type { PostgresStorage } from "../storage/postgres.ts";
import type { AnswerOf, ArgumentsOf, Operation, Storage } from "../storage/storage.ts";
import { httpUrl } from "../support/addresses.ts";
import type { LocalNode, Topology } from "../topology/topology.ts";
import type { IoBatcher } from "../transport/io-batcher.ts";
import type { Upgrade } from "../transport/websocket-frames.ts";
import type { Peer } from "./messages.ts";
import { Node } from "./node.ts";
import { NodeSockets } from "./node-sockets.ts";
import { NodeTables } from "./node-tables.ts";
import { RedisList } from "./shared-list.ts";

const REDIS_OPTIONS = {
  lazyConnect: true,
  // Everything is published again each second, so nothing is worth sending late.
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  commandTimeout: 2000,
  connectTimeout: 3000,
  // A link that has gone silent is made anew.
  socketTimeout: 3000,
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

/** What the operator says of a node. Each has a default. */
interface NodeSettings {
  readonly url?: string | undefined;
  readonly name?: string | undefined;
}

/** What makes a GameServer one node of several: hand it to `serve` as both its `cluster` and its `storage`. */
export class Cluster implements Storage {
  /** New at each start, so that nothing can pass for the writes of the run before. */
  readonly node = randomBytes(4).toString("hex");
  readonly self: Peer = { id: this.node, name: "", url: "", fingerprint: null };
  readonly #sockets: NodeSockets;
  #joined: Node | undefined;

  static async connect(
    redisUrl: string,
    database: PostgresStorage,
    log: (line: string) => void,
    settings: NodeSettings = {},
  ): Promise<Cluster> {
    const kept = (name: string, bytes: number) => database.call("keepFirst", name, randomBytes(bytes).toString("hex"));
    // The prefix starts every key, so that two clusters can share a Redis.
    const [prefix, secret] = [`wellduel:${await kept("cluster", 4)}:`, await kept("node secret", 32)];
    return new Cluster(await connectRedis(redisUrl, log), prefix, database, settings, secret, log);
  }

  private constructor(
    private readonly redis: Redis,
    private readonly prefix: string,
    private readonly database: PostgresStorage,
    private readonly settings: NodeSettings,
    secret: string,
    log: (line: string) => void,
  ) {
    this.#sockets = new NodeSockets(this.node, secret, log);
  }

  join(local: LocalNode): Topology {
    const { self, redis, prefix } = this;
    this.#joined = new Node(local, {
      self,
      tables: new NodeTables(self.id, this.database),
      dial: this.#sockets.dial,
      hasRedis: () => redis.status === "ready",
      sharedList: (name, schema) => new RedisList(redis, prefix + name, schema),
    });
    return this.#joined;
  }

  /** Once the server listens. Without a `host` it listens everywhere, and other nodes likely reach it as Redis does. */
  async start({
    host,
    port,
    certificate,
  }: {
    host?: string | undefined;
    port: number;
    certificate?: Buffer | undefined;
  }) {
    const ownHost = host ?? this.redis.stream.localAddress ?? "localhost";
    const { url = httpUrl(ownHost, port, certificate ? "https" : "http"), name } = this.settings;
    Object.assign(this.self, { url, name: name ?? createHash("sha256").update(url).digest("hex").slice(0, 8) });
    if (certificate) this.setCertificate(certificate);
    await this.#joined?.start();
  }

  setCertificate(pem: Buffer): void {
    this.self.fingerprint = new X509Certificate(pem).fingerprint256;
  }

  /** Returns false, and does nothing, unless the request is another node's. */
  takeUpgrade(upgrade: Upgrade, batcher: IoBatcher): boolean {
    const node = this.#joined;
    return node !== undefined && this.#sockets.takeUpgrade(upgrade, batcher, (...link) => node.acceptLink(...link));
  }

  /** The journal's writes go through the fence, and everything else straight to the database. */
  call<Name extends Operation>(name: Name, ...values: ArgumentsOf<Name>): Promise<AnswerOf<Name>> {
    const ownership = this.#joined?.ownership;
    return name === "writeJournal" && ownership
      ? Reflect.apply(ownership.write, ownership, values)
      : this.database.call(name, ...values);
  }

  close(): Promise<void> {
    this.redis.disconnect();
    return this.database.close();
  }
}
