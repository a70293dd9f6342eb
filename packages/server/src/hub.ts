import { randomBytes as secureBytes } from "node:crypto";
import { type Cancel, encodeRefusal, LIMITS, type Limits, Refusal, systemClock } from "@wellduel/protocol";
import { BanList } from "./admin/ban-list.ts";
import { AddressShares, BOTS_ADDRESS } from "./connection/address-shares.ts";
import { Gate } from "./connection/gate.ts";
import { GuessLimit } from "./connection/guess-limit.ts";
import type { Wire } from "./connection/line.ts";
import { CLOSE_CODES, Session, type SessionSetup } from "./connection/session.ts";
import { type Fleet, Solitary } from "./fleet.ts";
import { secretDealer } from "./hosting/secret-dealer.ts";
import { Ticker } from "./hosting/ticker.ts";
import { Journal } from "./journal/journal.ts";
import { LocalDirectory } from "./rooms/directory.ts";
import type { Services } from "./services.ts";
import { type BotSupplier, Stable } from "./stable.ts";
import { keepPruning } from "./storage/retention.ts";
import { Tally } from "./tally.ts";

export interface HubOptions
  extends Partial<
    Pick<Services, "clock" | "randomBytes" | "dealerFor" | "wallMs" | "storage" | "house" | "isOverloaded">
  > {
  readonly bots?: BotSupplier;
  readonly limits?: Partial<Limits>;
  /** Replays older than this are dropped. By default they are kept for ever. */
  readonly keepReplaysMs?: number | undefined;
  /** Makes it one node of several. */
  readonly cluster?: { readonly node: string; join(hub: Hub): Fleet } | undefined;
  /** For what a host should know. */
  readonly log?: (line: string) => void;
  readonly reportFault: Services["reportFault"];
}

type Extras = Partial<Pick<SessionSetup, "lanUrl" | "secret" | "isTrusted" | "onEnd">>;

/** One connection's place among the limits. */
interface Entrance {
  connect(wire: Wire, extras?: Extras): Session;
  /** For a way in that asks for the password itself. Wrong ones are slowed, and then refused. */
  tryPassword(given: string): Promise<boolean>;
  leave(): void;
}

/** The whole game server, less its sockets. */
export class Hub {
  readonly services: Services;
  /** The rooms of this node. */
  readonly directory: LocalDirectory;
  readonly fleet: Fleet;
  readonly sessions = new Set<Session>();
  readonly log: (line: string) => void;
  isClosed = false;
  readonly #gate: Gate;
  #stopPruning: Cancel | undefined;

  constructor(private readonly options: HubOptions) {
    const { clock = systemClock, randomBytes = secureBytes, dealerFor = secretDealer, wallMs = Date.now } = options;
    const { storage, reportFault, cluster, log = () => {}, house = {}, isOverloaded = () => false } = options;
    const limits = { ...LIMITS, ...options.limits };
    let epochs = 0;
    let connections = 0;
    const shares = new AddressShares(clock, limits);
    const botLimits = { most: limits.bots, share: limits.botShare * shares.scale };
    this.log = log;
    this.services = {
      clock,
      ticker: new Ticker(clock),
      limits,
      stable: new Stable(options.bots, botLimits, (wire) => this.connect(wire, BOTS_ADDRESS, { isTrusted: true })),
      tally: new Tally(),
      shares,
      banned: new BanList(storage, clock, log),
      house,
      nextEpoch: () => ++epochs,
      nextConnectionId: () => (cluster ? `${cluster.node}-` : "") + (++connections).toString(36),
      randomBytes,
      dealerFor,
      wallMs,
      storage,
      journal: storage && new Journal(storage, clock, limits, log),
      isOverloaded,
      reportFault,
    };
    this.directory = new LocalDirectory(this.services);
    this.#gate = new Gate(this.services);
    this.fleet = cluster?.join(this) ?? new Solitary(this);
  }

  /** Brings back the rooms of the last run. Call it before the first connection. Only unusable data makes it throw. */
  async recover(): Promise<void> {
    const { storage } = this.services;
    const { keepReplaysMs } = this.options;
    await this.fleet.recover();
    if (storage && keepReplaysMs !== undefined) this.#stopPruning = keepPruning(storage, this.services, keepReplaysMs);
  }

  /** Counts one connection against the limits until it leaves, or throws a refusal. */
  admit(address: string): Entrance {
    const { services, fleet, sessions } = this;
    try {
      if (this.isClosed) throw new Refusal("shutting_down");
      const pass = this.#gate.admit(address);
      let guesses: GuessLimit | undefined;
      return {
        leave() {
          guesses?.stop();
          pass.surrender();
        },
        tryPassword(given) {
          guesses ??= new GuessLimit(services, pass.share.guesses);
          return guesses.tryPassword(given);
        },
        connect(wire, { onEnd, ...extras } = {}) {
          const ended = () => {
            sessions.delete(session);
            onEnd?.();
          };
          const session: Session = new Session({ ...extras, wire, address, pass, fleet, onEnd: ended }, services);
          sessions.add(session);
          return session;
        },
      };
    } catch (error) {
      if (error instanceof Refusal) services.tally.refused(error.code);
      throw error;
    }
  }

  /** For a request that has no connection of its own. As many may wait for a turn as the address may have connections. */
  async tryPassword(address: string, given: string): Promise<boolean> {
    const { shares, limits } = this.services;
    const { guesses } = shares.of(address);
    if (guesses.length >= limits.connectionsPerAddress)
      throw new Refusal("too_many_guesses", { max: limits.guessesPerAddress });
    return new GuessLimit(this.services, guesses, true).tryPassword(given);
  }

  /** For a connection that is one session. Returns null, having said why and closed the wire, when it is refused. */
  connect(wire: Wire, address: string, extras: Extras = {}): Session | null {
    try {
      const { connect, leave } = this.admit(address);
      return connect(wire, { ...extras, onEnd: leave });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      wire.send(encodeRefusal(error));
      wire.close(error.code === "banned" ? CLOSE_CODES.policy : CLOSE_CODES.tryLater);
      return null;
    }
  }

  /** Rooms are journalled as they stand, to come back with the next run or on another node. Returns false if that failed. */
  async close(): Promise<boolean> {
    this.isClosed = true;
    const written = this.services.journal?.close() ?? Promise.resolve(true);
    const left = this.fleet.close(written);
    this.#stopPruning?.();
    for (const session of this.sessions) session.close(new Refusal("shutting_down"), CLOSE_CODES.goingAway);
    this.directory.closeAll();
    const [areBansStored] = await Promise.all([this.services.banned.close(), left]);
    return (await written) && areBansStored;
  }
}
