import { createHash, randomBytes, X509Certificate } from "node:crypto";
import type { Redis } from "ioredis";
import type { PostgresStorage } from "../storage/postgres.ts";
import { connectRedis } from "../storage/redis.ts";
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

/** What makes a GameServer one node of several: hand it to `serve` as both its `cluster` and its `storage`. */
export class Cluster implements Storage {
  readonly node: string;
  #joined: Node | undefined;

  /** The node's URL and name have defaults. */
  static async connect(
    redisUrl: string,
    database: PostgresStorage,
    log: (line: string) => void,
    { url = "", name = "" }: { readonly url?: string | undefined; readonly name?: string | undefined } = {},
  ): Promise<Cluster> {
    const kept = (key: string, bytes: number) => database.call("keepFirst", key, randomBytes(bytes).toString("hex"));
    // The prefix starts every key, so that two clusters can share a Redis.
    const prefix = `wellduel:${await kept("cluster", 4)}:`;
    // New at each start, so that nothing can pass for the writes of the run before.
    const id = randomBytes(4).toString("hex");
    const sockets = new NodeSockets(id, await kept("node secret", 32), log);
    const redis = await connectRedis(redisUrl, log);
    return new Cluster({ id, url, name, fingerprint: null }, redis, prefix, database, sockets);
  }

  private constructor(
    readonly self: Peer,
    private readonly redis: Redis,
    private readonly prefix: string,
    private readonly database: PostgresStorage,
    private readonly sockets: NodeSockets,
  ) {
    this.node = self.id;
  }

  join(local: LocalNode): Topology {
    const { self, redis, prefix, database } = this;
    this.#joined = new Node(local, {
      self,
      tables: new NodeTables(self.id, database.db, database.urgent),
      dial: this.sockets.dial,
      hasRedis: () => redis.status === "ready",
      sharedList: (name, schema) => new RedisList(redis, prefix + name, schema),
    });
    return this.#joined;
  }

  /** Once the server listens. Without a `host` it listens everywhere, and other nodes likely reach it as Redis does. */
  async start(host: string | undefined, port: number, certificate: Buffer | undefined): Promise<void> {
    const { self, redis } = this;
    self.url ||= httpUrl(host ?? redis.stream.localAddress ?? "localhost", port, certificate ? "https" : "http");
    self.name ||= createHash("sha256").update(self.url).digest("hex").slice(0, 8);
    if (certificate) this.setCertificate(certificate);
    await this.#joined?.start();
  }

  setCertificate(pem: Buffer): void {
    this.self.fingerprint = new X509Certificate(pem).fingerprint256;
  }

  /** Returns false, and does nothing, unless the request is another node's. */
  takeUpgrade(upgrade: Upgrade, batcher: IoBatcher): boolean {
    const node = this.#joined;
    return node !== undefined && this.sockets.takeUpgrade(upgrade, batcher, (...link) => node.acceptLink(...link));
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
