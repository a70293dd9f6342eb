import type { AdminReport, Cancel } from "@wellduel/protocol";
import { type Errand, runErrand } from "./admin/errands.ts";
import type { GuessLimit } from "./connection/guess-limit.ts";
import type { Guest, Visitor, VisitorLink } from "./connection/visitor.ts";
import type { Hub } from "./hub.ts";
import { recoverRooms } from "./journal/recovery.ts";
import type { RoomDirectory } from "./rooms/directory.ts";
import { type Queue, QuickMatch } from "./rooms/quick-match.ts";
import { UnusableData } from "./storage/unusable.ts";

const RECOVER_AGAIN_MS = 5000;

/** All the nodes that make up one server, as one of them sees it. */
export interface Fleet {
  readonly directory: RoomDirectory;
  readonly queue: Queue;
  /** Why this node cannot do its part, if it cannot. */
  readonly problem: string | null;
  /** Gives what is to handle a connection's messages, wherever its room is. */
  welcome(visitor: Visitor, link: VisitorLink, guesses: GuessLimit): Guest;
  /** Has every node run the errand. */
  askAll(errand: Errand): Promise<AdminReport[]>;
  /** Takes up rooms from the journal. Only unusable data makes it throw. */
  recover(): Promise<void>;
  /** `journalled` resolves once this node's rooms have been written for the last time. */
  close(journalled: Promise<unknown>): Promise<void>;
}

/** A server that is one process. */
export class Solitary implements Fleet {
  readonly directory: RoomDirectory;
  readonly queue: Queue;
  readonly problem = null;
  #cancelRetry: Cancel | undefined;

  constructor(private readonly hub: Hub) {
    this.directory = hub.directory;
    this.queue = new QuickMatch(hub.directory, hub.services);
  }

  welcome(visitor: Visitor): Guest {
    return visitor;
  }

  async askAll(errand: Errand): Promise<AdminReport[]> {
    return [await runErrand(this.hub, errand)];
  }

  async recover(): Promise<void> {
    const { directory, services } = this.hub;
    const { storage, journal, clock, reportFault } = services;
    if (!storage) return;
    try {
      await runErrand(this.hub, { kind: "readBans" });
      await recoverRooms(await storage.call("readJournal"), directory, services);
    } catch (error) {
      if (error instanceof UnusableData) throw error;
      journal?.failed(error);
      this.#cancelRetry = clock.after(RECOVER_AGAIN_MS, () => this.recover().catch(reportFault));
    }
  }

  async close(): Promise<void> {
    this.#cancelRetry?.();
  }
}
