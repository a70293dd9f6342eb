import { type AdminReport, type Cancel, decodeClientMessage, Refusal } from "@wellduel/protocol";
import type { Redis } from "ioredis";
import * as z from "zod/mini";
import { type AdminCommand, runAdminCommand } from "../admin/commands.ts";
import { rankedRoom } from "../rooms/listing.ts";
import type { Dispatcher, LocalDispatcher } from "../sessions/dispatcher.ts";
import type { PostgresStorage } from "../storage/postgres.ts";
import { codeOfEntry } from "../support/codes.ts";
import type { LocalNode, Topology } from "../topology/topology.ts";
import { ClusterDirectory } from "./cluster-directory.ts";
import { ClusterQueue } from "./cluster-queue.ts";
import { EdgeSession } from "./edge-session.ts";
import { EdgeSessions } from "./edge-sessions.ts";
import type { Answer, NodeMessage, Question } from "./messages.ts";
import { type BusListener, NodeBus, refusalIn } from "./node-bus.ts";
import { Ownership } from "./ownership.ts";
import { RemoteSessions } from "./remote-sessions.ts";
import { SharedList } from "./shared-list.ts";

const EXCHANGE_MS = 1000;
/** A change of bans is sent to every node at once. This catches one that missed it. */
const EXCHANGES_BETWEEN_BANS = 10;

const EXCHANGES_BEHIND = 3;

export interface Backing {
  readonly node: string;
  /** Starts every key and channel, so that two clusters can share a Redis. */
  readonly prefix: string;
  readonly redis: Redis;
  readonly subscriber: Redis;
  readonly database: PostgresStorage;
}

/** One node of a cluster: it joins its parts together, and hands each message to the part that it is for. */
export class Node implements Topology, BusListener {
  readonly directory: ClusterDirectory;
  readonly queue: ClusterQueue;
  readonly ownership: Ownership;
  readonly #bus: NodeBus;
  readonly #edges: EdgeSessions;
  readonly #remotes: RemoteSessions;
  /** Whether each node's lease holds, for one that cannot ask PostgreSQL. */
  readonly #leases: SharedList<boolean>;
  #isOusted = false;
  #exchangesBehind = 0;
  #cancel: Cancel | undefined;

  constructor(
    private readonly local: LocalNode,
    private readonly backing: Backing,
  ) {
    const { node, prefix, redis, database } = backing;
    this.#bus = new NodeBus(node, prefix, redis, local, this);
    this.#edges = new EdgeSessions(local, this.#bus, node, database.db);
    this.#remotes = new RemoteSessions(local, this.#bus);
    const forceReconnect = (ids: ReadonlySet<string>) => {
      this.#remotes.forceReconnect(ids);
      for (const id of ids) this.#edges.byId.get(id)?.forceReconnect();
    };
    const hasRedis = () => redis.status === "ready" && this.#bus.isSubscribed;
    this.ownership = new Ownership(node, database.urgent, local, forceReconnect, hasRedis);
    this.#leases = new SharedList(redis, `${prefix}lease`, z.boolean(), 2 * EXCHANGE_MS);
    this.directory = new ClusterDirectory(
      node,
      local,
      this.ownership,
      new SharedList(redis, `${prefix}rooms`, rankedRoom, 3 * EXCHANGE_MS),
    );
    this.queue = new ClusterQueue(node, redis, prefix, this.#edges, this.directory);
  }

  /** An outage that every node shares is no reason for a balancer to turn this one away. */
  get problem(): string | null {
    if (this.#isOusted) return "PostgreSQL cannot be reached from this node";
    return this.ownership.isLeftOut ? "Redis cannot be reached from this node" : null;
  }

  route(local: LocalDispatcher): Dispatcher {
    const edge = new EdgeSession(local, this.#edges);
    this.#edges.byId.set(local.sender.client.id, edge);
    return edge;
  }

  /** A node that does not answer is left out. */
  async runOnEveryNode(command: AdminCommand): Promise<AdminReport[]> {
    const others = this.ownership.nodes.filter((node) => node !== this.backing.node);
    const [own, ...answers] = await Promise.all([
      runAdminCommand(this.local, command),
      ...others.map((node) => this.#bus.ask(node, { kind: "errand", errand: command })),
    ]);
    const refusal = answers.find((answer) => answer?.refusal)?.refusal;
    if (refusal) throw refusalIn(refusal);
    return [own, ...answers.flatMap((answer) => answer?.report ?? [])];
  }

  async recover(): Promise<void> {
    await this.#bus.start(this.backing.subscriber);
    await runAdminCommand(this.local, { kind: "readBans" });
    await this.ownership.start();
    await this.#exchange(1);
  }

  async close(journalled: Promise<unknown>): Promise<void> {
    this.#cancel?.();
    await journalled;
    await this.ownership.handOver();
    await this.#bus.stop();
  }

  receive(from: string, message: NodeMessage): void {
    switch (message.kind) {
      case "message":
      case "card":
      case "roundTrip":
      case "withdraw":
      case "drop":
        this.#remotes.receive(from, message);
        break;
      case "send":
      case "stow":
      case "tell":
      case "close":
      case "left":
        this.#edges.receive(message);
        break;
      case "host":
        this.queue.host(message);
    }
  }

  async answer(from: string, question: Question): Promise<Answer> {
    if (question.kind === "errand") return { report: await runAdminCommand(this.local, question.errand) };
    if (question.kind === "release") return { isDone: this.#remotes.release(from, question.stay) };
    if (question.kind === "summon") return { isDone: await this.queue.summon(question.id, question.code) };
    // Only the database can say that a room is gone. One that is not here may be on its way here, or away.
    const entry = decodeClientMessage(question.text);
    const code = entry.type === "resume" || entry.type === "join" || entry.type === "watch" ? codeOfEntry(entry) : null;
    if (this.local.isClosed || (code !== null && !this.local.directory.get(code))) throw new Refusal("moving");
    return this.#remotes.handle(from, question);
  }

  lost(node: string): void {
    this.#edges.lost(node);
    this.#remotes.lost(node);
  }

  /** If its lease has lapsed while another's holds, its rooms are being taken over, and must not be played in two places. */
  async #compareLeases(): Promise<void> {
    const { ownership } = this;
    await this.#leases.publish(this.backing.node, [!ownership.hasLapsed]);
    const isBehind = ownership.hasLapsed && (await this.#leases.read(ownership.nodes)).includes(true);
    // When an outage starts or ends for all, one node always notices a moment before the others.
    this.#exchangesBehind = isBehind ? this.#exchangesBehind + 1 : 0;
    this.#isOusted = this.#exchangesBehind >= EXCHANGES_BEHIND && ownership.hasLapsed;
    if (this.#isOusted) ownership.giveUpAll();
  }

  async #exchange(count: number): Promise<void> {
    const { local } = this;
    const { clock, reportFault } = local;
    await Promise.all([
      this.#compareLeases(),
      this.directory.exchange(),
      this.queue.exchange(this.ownership.nodes),
    ]).catch(reportFault);
    if (count % EXCHANGES_BETWEEN_BANS === 0) runAdminCommand(local, { kind: "readBans" }).catch(() => {});
    if (!local.isClosed) this.#cancel = clock.after(EXCHANGE_MS, () => this.#exchange(count + 1));
  }
}
