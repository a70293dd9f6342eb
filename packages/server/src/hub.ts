import { randomBytes as secureBytes } from "node:crypto";
import { type Cancel, encodeRefusal, LIMITS, type Limits, Refusal, systemClock } from "@wellduel/protocol";
import { Gate } from "./connection/gate.ts";
import type { Wire } from "./connection/line.ts";
import { CLOSE_CODES, Session, type SessionSetup } from "./connection/session.ts";
import { secretDealer } from "./hosting/secret-dealer.ts";
import { Ticker } from "./hosting/ticker.ts";
import { Journal } from "./journal/journal.ts";
import { recoverRooms } from "./journal/recovery.ts";
import { LocalDirectory } from "./rooms/directory.ts";
import { QuickMatch } from "./rooms/quick-match.ts";
import type { Services } from "./services.ts";
import { type BotSupplier, Stable } from "./stable.ts";
import { keepPruning } from "./storage/retention.ts";
import { UnusableData } from "./storage/unusable.ts";

const RECOVER_AGAIN_MS = 5000;

export interface HubOptions
  extends Partial<Pick<Services, "clock" | "randomBytes" | "dealerFor" | "wallMs" | "storage">> {
  readonly bots?: BotSupplier;
  readonly limits?: Partial<Limits>;
  /** Replays older than this are dropped. By default they are kept for ever. */
  readonly keepReplaysMs?: number | undefined;
  /** For what a host should know. */
  readonly log?: (line: string) => void;
  readonly reportFault: Services["reportFault"];
}

/** One connection's place among the limits. */
export interface Entrance {
  connect(wire: Wire, extras?: Partial<Pick<SessionSetup, "lanUrl" | "secret" | "onEnd">>): Session;
  leave(): void;
}

/** The whole game server, less its sockets. */
export class Hub {
  readonly services: Services;
  readonly directory: LocalDirectory;
  readonly #gate: Gate;
  readonly #quickMatch: QuickMatch;
  readonly #sessions = new Set<Session>();

  #stopUpkeep: Cancel | undefined;

  constructor(private readonly options: HubOptions) {
    const { clock = systemClock, randomBytes = secureBytes, dealerFor = secretDealer, wallMs = Date.now } = options;
    const { storage, reportFault, log = () => {} } = options;
    const limits = { ...LIMITS, ...options.limits };
    let epochs = 0;
    let connections = 0;
    this.services = {
      clock,
      ticker: new Ticker(clock),
      limits,
      stable: new Stable(options.bots, limits.bots, (wire) => this.connect(wire, "bots")),
      nextEpoch: () => ++epochs,
      nextConnectionId: () => (++connections).toString(36),
      randomBytes,
      dealerFor,
      wallMs,
      storage,
      journal: storage && new Journal(storage, clock, log),
      reportFault,
    };
    this.directory = new LocalDirectory(this.services);
    this.#gate = new Gate(this.services);
    this.#quickMatch = new QuickMatch(this.directory, this.services);
  }

  /** Brings back the rooms of the last run. Call it before the first connection. Only unusable data makes it throw. */
  async recover(): Promise<void> {
    const { storage, journal, clock, reportFault } = this.services;
    const { keepReplaysMs } = this.options;
    if (!storage) return;
    try {
      await recoverRooms(storage, this.directory, this.services);
    } catch (error) {
      if (error instanceof UnusableData) throw error;
      journal?.failed(error);
      this.#stopUpkeep = clock.after(RECOVER_AGAIN_MS, () => this.recover().catch(reportFault));
      return;
    }
    if (keepReplaysMs !== undefined) this.#stopUpkeep = keepPruning(storage, this.services, keepReplaysMs);
  }

  /** Counts one connection against the limits until it leaves, or throws a refusal. */
  admit(address: string): Entrance {
    const pass = this.#gate.admit(address);
    return {
      leave: pass.surrender,
      connect: (wire, { onEnd, ...extras } = {}) => {
        const ended = () => {
          this.#sessions.delete(session);
          onEnd?.();
        };
        const setup = { ...extras, wire, pass, directory: this.directory, quickMatch: this.#quickMatch, onEnd: ended };
        const session: Session = new Session(setup, this.services);
        this.#sessions.add(session);
        return session;
      },
    };
  }

  /** For a connection that is one session. Returns null, having said why and closed the wire, when a limit is reached. */
  connect(wire: Wire, address: string, lanUrl?: string): Session | null {
    try {
      const { connect, leave } = this.admit(address);
      return connect(wire, { lanUrl, onEnd: leave });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      wire.send(encodeRefusal(error));
      wire.close(CLOSE_CODES.tryLater);
      return null;
    }
  }

  /** Rooms are journalled as they stand, to come back with the next run. Returns false if that failed. */
  async close(): Promise<boolean> {
    const written = this.services.journal?.close();
    this.#stopUpkeep?.();
    for (const session of this.#sessions) session.close(new Refusal("shutting_down"), CLOSE_CODES.goingAway);
    this.directory.closeAll();
    return (await written) ?? true;
  }
}
