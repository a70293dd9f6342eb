import { type AdminReport, type Cancel, decodeClientMessage, Refusal } from "@wellduel/protocol";
import type { Redis } from "ioredis";
import * as z from "zod/mini";
import { type Errand, runErrand } from "../admin/errands.ts";
import type { GuessLimit } from "../connection/guess-limit.ts";
import type { Guest, Visitor, VisitorLink } from "../connection/visitor.ts";
import type { Fleet } from "../fleet.ts";
import type { Hub } from "../hub.ts";
import { codeOfEntry } from "../rooms/codes.ts";
import { rankedRoom } from "../rooms/listing.ts";
import type { PostgresStorage } from "../storage/postgres.ts";
import { ClusterDirectory } from "./cluster-directory.ts";
import { ClusterQueue } from "./cluster-queue.ts";
import type { Answer, Letter, Question } from "./letters.ts";
import { Lodgers } from "./lodgers.ts";
import { Noticeboard } from "./noticeboard.ts";
import { Ownership } from "./ownership.ts";
import { type Addressee, Post, refusalIn } from "./post.ts";
import { Traveller } from "./traveller.ts";
import { Travellers } from "./travellers.ts";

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

/** One node of a cluster: it joins its parts together, and hands each letter to the part that it is for. */
export class Node implements Fleet, Addressee {
  readonly directory: ClusterDirectory;
  readonly queue: ClusterQueue;
  readonly ownership: Ownership;
  readonly #post: Post;
  readonly #travellers: Travellers;
  readonly #lodgers: Lodgers;
  /** Whether each node's lease holds, for one that cannot ask PostgreSQL. */
  readonly #leases: Noticeboard<boolean>;
  #isOusted = false;
  #exchangesBehind = 0;
  #cancel: Cancel | undefined;

  constructor(
    private readonly hub: Hub,
    private readonly backing: Backing,
  ) {
    const { node, prefix, redis, database } = backing;
    this.#post = new Post(node, prefix, redis, hub.services, this);
    this.#travellers = new Travellers(hub, this.#post, node, database.db);
    this.#lodgers = new Lodgers(hub, this.#post);
    const scatter = (ids: ReadonlySet<string>) => {
      this.#lodgers.scatter(ids);
      for (const id of ids) this.#travellers.byId.get(id)?.scatter();
    };
    const hasRedis = () => redis.status === "ready" && this.#post.isSubscribed;
    this.ownership = new Ownership(node, database.urgent, hub, scatter, hasRedis);
    this.#leases = new Noticeboard(redis, `${prefix}lease`, z.boolean(), 2 * EXCHANGE_MS);
    this.directory = new ClusterDirectory(
      node,
      hub,
      this.ownership,
      new Noticeboard(redis, `${prefix}rooms`, rankedRoom, 3 * EXCHANGE_MS),
    );
    this.queue = new ClusterQueue(node, redis, prefix, this.#travellers, this.directory);
  }

  /** An outage that every node shares is no reason for a balancer to turn this one away. */
  get problem(): string | null {
    if (this.#isOusted) return "PostgreSQL cannot be reached from this node";
    return this.ownership.isLeftOut ? "Redis cannot be reached from this node" : null;
  }

  welcome(visitor: Visitor, link: VisitorLink, guesses: GuessLimit): Guest {
    const traveller = new Traveller(visitor, link, guesses, this.#travellers);
    this.#travellers.byId.set(visitor.id, traveller);
    return traveller;
  }

  /** A node that does not answer is left out. */
  async askAll(errand: Errand): Promise<AdminReport[]> {
    const others = this.ownership.nodes.filter((node) => node !== this.backing.node);
    const [own, ...answers] = await Promise.all([
      runErrand(this.hub, errand),
      ...others.map((node) => this.#post.ask(node, { kind: "errand", errand })),
    ]);
    const refusal = answers.find((answer) => answer?.refusal)?.refusal;
    if (refusal) throw refusalIn(refusal);
    return [own, ...answers.flatMap((answer) => answer?.report ?? [])];
  }

  async recover(): Promise<void> {
    await this.#post.start(this.backing.subscriber);
    await runErrand(this.hub, { kind: "readBans" });
    await this.ownership.start();
    await this.#exchange(1);
  }

  async close(journalled: Promise<unknown>): Promise<void> {
    this.#cancel?.();
    await journalled;
    await this.ownership.handOver();
    await this.#post.stop();
  }

  receive(from: string, letter: Letter): void {
    switch (letter.kind) {
      case "message":
      case "card":
      case "roundTrip":
      case "withdraw":
      case "drop":
        this.#lodgers.receive(from, letter);
        break;
      case "send":
      case "stow":
      case "tell":
      case "close":
      case "left":
        this.#travellers.receive(letter);
        break;
      case "host":
        this.queue.host(letter);
    }
  }

  async answer(from: string, question: Question): Promise<Answer> {
    if (question.kind === "errand") return { report: await runErrand(this.hub, question.errand) };
    if (question.kind === "release") return { isDone: this.#lodgers.release(from, question.stay) };
    if (question.kind === "summon") return { isDone: await this.queue.summon(question.id, question.code) };
    // Only the database can say that a room is gone. One that is not here may be on its way here, or away.
    const entry = decodeClientMessage(question.text);
    const code = entry.type === "resume" || entry.type === "join" || entry.type === "watch" ? codeOfEntry(entry) : null;
    if (this.hub.isClosed || (code !== null && !this.hub.directory.get(code))) throw new Refusal("moving");
    return this.#lodgers.handle(from, question);
  }

  lost(node: string): void {
    this.#travellers.lost(node);
    this.#lodgers.lost(node);
  }

  /** If its lease has lapsed while another's holds, its rooms are being taken over, and must not be played in two places. */
  async #compareLeases(): Promise<void> {
    const { ownership } = this;
    await this.#leases.pin(this.backing.node, [!ownership.hasLapsed]);
    const isBehind = ownership.hasLapsed && (await this.#leases.read(ownership.nodes)).includes(true);
    // When an outage starts or ends for all, one node always notices a moment before the others.
    this.#exchangesBehind = isBehind ? this.#exchangesBehind + 1 : 0;
    this.#isOusted = this.#exchangesBehind >= EXCHANGES_BEHIND && ownership.hasLapsed;
    if (this.#isOusted) ownership.giveUpAll();
  }

  async #exchange(count: number): Promise<void> {
    const { hub } = this;
    const { clock, reportFault } = hub.services;
    await Promise.all([
      this.#compareLeases(),
      this.directory.exchange(),
      this.queue.exchange(this.ownership.nodes),
    ]).catch(reportFault);
    if (count % EXCHANGES_BETWEEN_BANS === 0) runErrand(hub, { kind: "readBans" }).catch(() => {});
    if (!hub.isClosed) this.#cancel = clock.after(EXCHANGE_MS, () => this.#exchange(count + 1));
  }
}
