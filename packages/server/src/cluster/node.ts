import { type AdminReport, type Cancel, Refusal } from "@wellduel/protocol";
import type * as z from "zod/mini";
import { type AdminCommand, runAdminCommand } from "../admin/commands.ts";
import { absentClient } from "../clients/client.ts";
import { wouldEnter } from "../sessions/entry-check.ts";
import { repeat, sleep } from "../support/timeout.ts";
import type { Accept, LocalNode, Topology } from "../topology/topology.ts";
import { CLOSE_CODES, type Receiver, type Transport } from "../transport/transport.ts";
import { ClientSocket } from "./client-socket.ts";
import { ClusterDirectory, sharedRoom } from "./cluster-directory.ts";
import type { Forwarder } from "./forwarder.ts";
import { IncomingLink } from "./incoming-link.ts";
import { type Ask, askOverLink, type DialNode } from "./links.ts";
import type { Answer, Peer, Question } from "./messages.ts";
import { NOBODY, type NodeTables } from "./node-tables.ts";
import { LEASE_MS, Ownership } from "./ownership.ts";
import { QueueExchange, sharedTicket } from "./queue-exchange.ts";
import { Router } from "./router.ts";
import type { SharedList } from "./shared-list.ts";
import { TournamentPeers } from "./tournament-peers.ts";

const SECOND_MS = 1000;
/** A change of bans is sent to every node at once. This catches one that missed it. */
const REFRESH_MS = 10_000;
/** When an outage starts or ends for all, one node always notices a moment before the others. */
const CHECKS_BEFORE_ACTING = 3;
const PEERS_ASKED = 3;

/** All that a node needs from outside its process. */
export interface NodeDependencies {
  /** Its name and URL are known from `start` on. */
  readonly self: Peer;
  readonly tables: NodeTables;
  readonly dial: DialNode;
  hasRedis(): boolean;
  sharedList<Item>(name: string, schema: z.ZodMiniType<Item>): SharedList<Item>;
}

/** A question about a profile's match is answered wrongly if even one room is left out. */
const isAboutEveryRoom = ({ kind }: AdminCommand) => kind === "isInMatch" || kind === "forget";

/** One node of a cluster: it joins its parts together, and answers other nodes. */
export class Node implements Topology {
  readonly directory: ClusterDirectory;
  readonly ownership: Ownership;
  readonly peers: TournamentPeers;
  problem: string | null = null;
  readonly #router: Router;
  readonly #exchange: QueueExchange;
  readonly #forwarders = new Set<Forwarder>();
  /** The other live nodes as last read, for when PostgreSQL cannot be asked. */
  #peers: Peer[] = [];
  #checksBehind = 0;
  #cancels: Cancel[] = [];

  constructor(
    private readonly local: LocalNode,
    private readonly dependencies: NodeDependencies,
  ) {
    const { self, tables } = dependencies;
    const rooms = () => (local.hasCapacity ? local.directory.size : null);
    this.ownership = new Ownership(tables, local, () =>
      tables.renewLease(self, LEASE_MS, dependencies.hasRedis(), rooms()),
    );
    this.directory = new ClusterDirectory(self.id, local, this.ownership, dependencies.sharedList("rooms", sharedRoom));
    this.#router = new Router(self.id, local, tables, this.#ask);
    this.peers = new TournamentPeers(self.id, local, tables, this.#router, this.#ask);
    this.#exchange = new QueueExchange(local, dependencies.sharedList("queue", sharedTicket), tables, this.#ask);
  }

  get forwardedCount(): number {
    return this.#forwarders.size;
  }

  readonly accept: Accept = (incoming) => {
    const [{ clock, limits }, { self, dial }] = [this.local, this.dependencies];
    return new ClientSocket(incoming, self, this.#router, { clock, limits, dial, forwarders: this.#forwarders });
  };

  acceptLink(transport: Transport, address: string): Receiver {
    return new IncomingLink(transport, address, this.local, this.#router, this.#answer);
  }

  readonly route: Topology["route"] = (local) => this.#router.route(local);

  async runOnEveryNode(command: AdminCommand): Promise<AdminReport[]> {
    const { self, tables } = this.dependencies;
    const lapsed = (await this.#readNodes())?.flatMap(({ id, isLive }) => (isLive ? [] : id));
    const countOrphans = async () => lapsed && tables.countRooms([NOBODY, ...lapsed], false).catch(() => undefined);
    // Taken before the next wait, so that each node is either asked or counted as lapsed.
    const nodes = [self, ...this.#peers];
    if (isAboutEveryRoom(command) && (await countOrphans()) !== 0) throw new Refusal("node_silent");
    const answers = await Promise.all(nodes.map((node) => this.#ask(node, { kind: "admin", command })));
    const reports = answers.flatMap((answer) => answer?.report ?? []);
    if (reports.length < nodes.length) throw new Refusal("node_silent");
    return reports;
  }

  /** Nodes of the first release cannot be reached directly, so this one waits until they have handed their rooms over. */
  async recover(): Promise<void> {
    const { local, dependencies } = this;
    const hasOldNodes = async () => (await dependencies.tables.nodes()).some(({ isLive, peer }) => isLive && !peer);
    if (await hasOldNodes()) local.log("Nodes of an earlier version are running. This one starts when they stop.");
    while (await hasOldNodes()) await sleep(local.clock, SECOND_MS / 4);
    await dependencies.tables.tidy();
    await runAdminCommand(local, { kind: "readBans" });
  }

  /** Once other nodes can connect. */
  async start(): Promise<void> {
    const { local, dependencies } = this;
    const every = (ms: number, step: () => Promise<unknown>) =>
      repeat(local.clock, ms, () => step().catch(local.reportFault));
    await this.ownership.start();
    await this.#readNodes();
    void local.tournaments.sweep();
    this.#cancels = [
      every(SECOND_MS, () => Promise.all([this.directory.publish(), this.#exchange.exchange(dependencies.self)])),
      every(SECOND_MS, () => this.#checkForProblem()),
      every(REFRESH_MS, () => Promise.allSettled([this.#readNodes(), runAdminCommand(local, { kind: "readBans" })])),
    ];
  }

  async close(journalled: Promise<unknown>): Promise<void> {
    for (const cancel of this.#cancels) cancel();
    for (const forwarder of this.#forwarders) forwarder.close(new Refusal("shutting_down"), CLOSE_CODES.goingAway);
    await journalled;
    await this.ownership.handOver();
  }

  readonly #ask: Ask = (to, question) =>
    to.id === this.dependencies.self.id
      ? this.#answer(question)
      : askOverLink(this.dependencies.dial, this.local.clock, to, question);

  readonly #answer = async (question: Question): Promise<Answer> => {
    const isUnsure =
      question.kind === "admin" && isAboutEveryRoom(question.command) && !(await this.ownership.isUpToDate());
    if (isUnsure || this.local.isClosed) return {};
    switch (question.kind) {
      case "admin":
        return { report: await runAdminCommand(this.local, question.command) };
      case "leaseHolds":
        return { yes: !this.ownership.hasLapsed };
      case "mayEnter":
        return { yes: wouldEnter(this.local, absentClient(question.client, question.address), question.entry) };
      case "holdTicket":
        return { yes: this.#exchange.hold(question.id) };
      case "moveTicket":
        await this.#router.moveQueued(this.#exchange.offered.get(question.id), question.to);
        return {};
      case "holdSeat":
        return { yes: this.peers.holdSeat(absentClient(question.client, question.address), question) };
      case "openRooms":
        return { yes: this.peers.openRooms(question.code) };
    }
  };

  /** Undefined if PostgreSQL does not answer. */
  async #readNodes() {
    const { self, tables } = this.dependencies;
    const nodes = await tables.nodes().catch(() => undefined);
    if (nodes) this.#peers = nodes.flatMap(({ id, peer, isLive }) => (isLive && id !== self.id && peer) || []);
    return nodes;
  }

  /**
   * Only an outage that other nodes do not share is this node's problem. If its lease has lapsed while another's holds,
   * its rooms are being taken over, and must not be played in two places.
   */
  async #checkForProblem(): Promise<void> {
    const { ownership, dependencies } = this;
    let missingService: string | null = null;
    if (ownership.hasLapsed) {
      const asking = this.#peers.slice(0, PEERS_ASKED).map((node) => this.#ask(node, { kind: "leaseHolds" }));
      if ((await Promise.all(asking)).some((answer) => answer?.yes) && ownership.hasLapsed)
        missingService = "PostgreSQL";
    } else if (
      !dependencies.hasRedis() &&
      (await this.#readNodes())?.some(({ isLive, hasRedis }) => isLive && hasRedis)
    )
      missingService = "Redis";
    this.#checksBehind = missingService ? this.#checksBehind + 1 : 0;
    this.problem =
      this.#checksBehind >= CHECKS_BEFORE_ACTING ? `${missingService} cannot be reached from this node` : null;
    if (this.problem && missingService === "PostgreSQL") ownership.giveUpAll();
  }
}
