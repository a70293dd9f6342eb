import { randomBytes as secureBytes } from "node:crypto";
import { type Cancel, type Clock, encodeRefusal, LIMITS, type Limits, Refusal, systemClock } from "@wellduel/protocol";
import { tellEveryNode } from "./admin/profiles.ts";
import { Journal } from "./journal/journal.ts";
import { ResultStore } from "./journal/result-store.ts";
import { AddressShares, BOTS_ADDRESS } from "./limits/address-shares.ts";
import { BanList } from "./limits/ban-list.ts";
import { ClientLimits } from "./limits/client-limits.ts";
import { ConnectionLimiter } from "./limits/connection-limiter.ts";
import { GuessLimit } from "./limits/guess-limit.ts";
import { PairLimit } from "./limits/pair-limit.ts";
import { secretDealer } from "./match/secret-dealer.ts";
import { Ticker } from "./match/ticker.ts";
import { QuickMatch, type QuickMatchFormat } from "./matchmaking/quick-match.ts";
import { BotPool } from "./rooms/bot-pool.ts";
import { LocalDirectory } from "./rooms/directory.ts";
import type { RoundDependencies } from "./rooms/round.ts";
import { createHandlers } from "./sessions/dispatcher.ts";
import type { Handlers, Origin } from "./sessions/handlers/handler.ts";
import type { ServerInfo } from "./sessions/handlers/identity-handlers.ts";
import { ProfileUpdates } from "./sessions/profile-updates.ts";
import { Profiles } from "./sessions/profiles.ts";
import { type Incoming, Session } from "./sessions/session.ts";
import { keepPruning, keepTidyingTournaments } from "./storage/retention.ts";
import type { Storage } from "./storage/storage.ts";
import { FASTEST_PACE } from "./support/pacer.ts";
import { Metrics, type Runtime } from "./support/runtime.ts";
import { SingleNode } from "./topology/single-node.ts";
import type { Accept, LocalNode, Topology } from "./topology/topology.ts";
import { TournamentStore } from "./tournaments/store.ts";
import { Tournaments } from "./tournaments/tournaments.ts";
import { CLOSE_CODES, type Receiver, type Transport } from "./transport/transport.ts";

export type Connect = (transport: Transport) => Receiver | null;

/** Makes bots. The server knows nothing of them but this: each is a client that reclaims a seat kept for it. */
export interface BotSupplier {
  nameOf(level: number): string;
  /** It must not connect before it returns. */
  start(level: number, token: string, connect: Connect): Cancel;
}

export interface GameServerOptions
  extends Runtime<"reportFault">,
    Partial<Runtime<"clock" | "randomBytes" | "wallMs" | "isOverloaded" | "pace" | "log">>,
    Partial<Pick<RoundDependencies, "dealerFor">> {
  /** Without it nothing is kept, and there are no profiles. */
  readonly storage?: Storage | undefined;
  readonly info?: ServerInfo;
  /** @deprecated The earlier name of `info`. */
  readonly house?: ServerInfo;
  readonly bots?: BotSupplier;
  readonly limits?: Partial<Limits>;
  readonly quickMatch?: QuickMatchFormat | undefined;
  /** Replays older than this are dropped. By default they are kept for ever. */
  readonly keepReplaysMs?: number | undefined;
  /** Makes it one node of several. */
  readonly cluster?: { readonly node: string; join(node: LocalNode): Topology } | undefined;
}

/** One connection's place within the limits on connections. */
interface Admission {
  connect(transport: Transport, origin?: Origin & { onEnd?(): void }): Receiver;
  /** For a way in that asks for the password itself. Wrong ones are slowed, and then refused. */
  tryPassword(given: string): Promise<boolean>;
  leave(): void;
}

/** The composition root: it makes every part of the server but its sockets, and hands each what it needs. */
export class GameServer implements LocalNode {
  readonly clock: Clock;
  readonly limits: Limits;
  readonly metrics = new Metrics();
  readonly randomBytes: Runtime["randomBytes"];
  readonly wallMs: Runtime["wallMs"];
  readonly isOverloaded: Runtime["isOverloaded"];
  readonly pace: Runtime["pace"];
  readonly log: Runtime["log"];
  readonly reportFault: Runtime["reportFault"];
  readonly info: ServerInfo;
  readonly storage: Storage | undefined;
  readonly journal: Journal | undefined;
  readonly results: ResultStore | undefined;
  readonly bans: BanList;
  readonly connections: ConnectionLimiter;
  readonly profiles: Profiles;
  readonly profileUpdates: ProfileUpdates;
  readonly botPool: BotPool;
  /** The rooms of this process. */
  readonly directory: LocalDirectory;
  readonly topology: Topology;
  readonly queue: QuickMatch;
  readonly tournaments: Tournaments;
  readonly sessions = new Set<Session>();
  readonly #shares: AddressShares;
  readonly #handlers: Handlers;
  #sessionCount = 0;
  #isClosed = false;
  #stopPruning: Cancel | undefined;
  #stopTidying: Cancel | undefined;

  constructor(private readonly options: GameServerOptions) {
    const { clock = systemClock, log = () => {}, dealerFor = secretDealer, storage, bots } = options;
    const limits = { ...LIMITS, ...options.limits };
    [this.clock, this.limits, this.log, this.storage] = [clock, limits, log, storage];
    this.randomBytes = options.randomBytes ?? secureBytes;
    this.wallMs = options.wallMs ?? Date.now;
    this.isOverloaded = options.isOverloaded ?? (() => false);
    this.pace = options.pace ?? (() => FASTEST_PACE);
    this.reportFault = options.reportFault;
    this.info = options.info ?? options.house ?? {};

    this.#shares = new AddressShares(clock, limits);
    this.bans = new BanList(storage, clock, log);
    this.connections = new ConnectionLimiter(this.#shares, this.bans, limits);
    this.journal = storage && new Journal(storage, clock, limits, log);
    this.results = this.journal && new ResultStore(this.journal, this.#shares, limits);
    this.profileUpdates = new ProfileUpdates(this.sessions, storage, this);
    this.profiles = new Profiles(storage, this.journal, this, {
      renamed: (subject) => void tellEveryNode(this, { kind: "profileRenamed", subject }),
      foundDeleted: (id) => this.profileUpdates.deleted(id),
    });

    const { scale } = this.#shares;
    const connectBot: Connect = (transport) => this.connect(transport, BOTS_ADDRESS, { isTrusted: true });
    this.botPool = new BotPool(
      bots && { nameOf: (level) => bots.nameOf(level), start: (level, token) => bots.start(level, token, connectBot) },
      { most: limits.bots, share: limits.botShare * scale },
    );
    let epochs = 0;
    const { metrics, randomBytes, wallMs, isOverloaded, pace, reportFault, journal, results, botPool } = this;
    this.directory = new LocalDirectory({
      ...{ clock, limits, metrics, randomBytes, wallMs, isOverloaded, pace, reportFault },
      ...{ journal, results, botPool, dealerFor, ticker: new Ticker(clock) },
      pairLimit: storage && new PairLimit(storage, this),
      nextEpoch: () => ++epochs,
      roomsPerAddress: Math.round(limits.roomsPerAddress * scale),
      onPairingRoom: (room, isOpen) => this.tournaments.roomChanged(room, isOpen),
    });
    this.topology = options.cluster?.join(this) ?? new SingleNode(this);
    const [{ info, bans, profiles }, { directory, peers }] = [this, this.topology];
    this.queue = new QuickMatch(directory, clock, options.quickMatch);
    const store = new TournamentStore(storage, journal, this);
    this.tournaments = new Tournaments({
      ...{ clock, limits, wallMs, reportFault, store, directory, peers, botPool },
      localRooms: this.directory,
      hasCapacity: () => this.hasCapacity,
    });
    const handlers = createHandlers({
      ...{ info, bans, profiles, botPool, results, directory, limits, randomBytes, wallMs },
      ...{ tournaments: this.tournaments, tournamentStore: store },
    });
    this.#handlers = this.topology.route(handlers);
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** It can open a room without closing another, and let its players in. */
  get hasCapacity(): boolean {
    return !this.isOverloaded() && this.directory.size < this.limits.rooms && !this.connections.isFull;
  }

  /** Brings back the rooms of the last run. Call it before the first connection. It throws only if the data is unusable. */
  async recover(): Promise<void> {
    const { storage, keepReplaysMs } = this.options;
    await this.topology.recover();
    if (storage && keepReplaysMs !== undefined) this.#stopPruning = keepPruning(storage, this, keepReplaysMs);
    if (storage) this.#stopTidying = keepTidyingTournaments(storage, this);
  }

  /** Counts one connection against the limits until it leaves, or throws a refusal. */
  admit(address: string, accept = this.topology.accept): Admission {
    try {
      if (this.#isClosed) throw new Refusal("shutting_down");
      const { share, release } = this.connections.admit(address);
      let loginGuesses: GuessLimit | undefined;
      return {
        connect: (transport, { onEnd = () => {}, ...origin } = {}) =>
          accept({ transport, address, origin, onEnd, limits: new ClientLimits(this, share) }),
        tryPassword: (given) => {
          loginGuesses ??= new GuessLimit(this, share.guesses);
          return loginGuesses.tryPassword(given, this.info.password ?? "");
        },
        leave() {
          loginGuesses?.stop();
          release();
        },
      };
    } catch (error) {
      if (error instanceof Refusal) this.metrics.refused(error.code);
      throw error;
    }
  }

  /** For a connection that is one session. If it is refused, it is told why and closed, and this returns null. */
  connect(transport: Transport, address: string, origin: Origin = {}, accept?: Accept): Receiver | null {
    try {
      const { connect, leave } = this.admit(address, accept);
      return connect(transport, { ...origin, onEnd: leave });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      transport.send(encodeRefusal(error));
      transport.close(error.code === "banned" ? CLOSE_CODES.policy : CLOSE_CODES.tryLater);
      return null;
    }
  }

  /** For the topology, which decides where a connection is served. */
  openSession(incoming: Incoming): Session {
    const { cluster } = this.options;
    const id = (cluster ? `${cluster.node}-` : "") + (++this.#sessionCount).toString(36);
    const onEnd = () => {
      this.sessions.delete(session);
      incoming.onEnd();
    };
    const { queue, tournaments } = this;
    const session = new Session({ ...incoming, id, onEnd, handlers: this.#handlers, queue, tournaments }, this);
    this.sessions.add(session);
    return session;
  }

  /** For a request that has no connection of its own. As many may wait for a turn as the address may have connections. */
  async tryPassword(address: string, given: string): Promise<boolean> {
    return this.#guessLimit(address).tryPassword(given, this.info.password ?? "");
  }

  /** The same for a code. `look` gives undefined if it is wrong. */
  async guess<Found>(address: string, look: () => Promise<Found | undefined>): Promise<Found | undefined> {
    return this.#guessLimit(address).attempt(look);
  }

  #guessLimit(address: string): GuessLimit {
    const { guesses } = this.#shares.of(address);
    if (guesses.length >= this.limits.connectionsPerAddress)
      throw new Refusal("too_many_guesses", { max: this.limits.guessesPerAddress });
    return new GuessLimit(this, guesses, true);
  }

  /** Rooms are journalled as they stand, to come back with the next run or on another node. Returns false if that failed. */
  async close(): Promise<boolean> {
    this.#isClosed = true;
    this.tournaments.close();
    const written = this.journal?.close() ?? Promise.resolve(true);
    const left = this.topology.close(written);
    this.#stopPruning?.();
    this.#stopTidying?.();
    for (const session of this.sessions) session.close(new Refusal("shutting_down"), CLOSE_CODES.goingAway);
    for (const room of this.directory.rooms) room.close();
    const [areBansStored] = await Promise.all([this.bans.close(), left]);
    return (await written) && areBansStored;
  }
}
