import type { AdminReport } from "@wellduel/protocol";
import type { AdminCommand, AdminTargets } from "../admin/commands.ts";
import type { Journal } from "../journal/journal.ts";
import type { MatchQueue } from "../matchmaking/quick-match.ts";
import type { LocalDirectory, RoomDirectory } from "../rooms/directory.ts";
import type { Dispatcher, HandlerDependencies, LocalDispatcher } from "../sessions/dispatcher.ts";
import type { Storage } from "../storage/storage.ts";
import type { Runtime } from "../support/runtime.ts";

/** What differs between a server that is one process and one that is a cluster of nodes. */
export interface Topology {
  /** Every node's rooms. */
  readonly directory: RoomDirectory;
  readonly queue: MatchQueue;
  /** Why this node cannot do its part, if it cannot. */
  readonly problem: string | null;
  /** Gives what is to dispatch a new connection's messages, wherever its room is. */
  route(local: LocalDispatcher): Dispatcher;
  runOnEveryNode(command: AdminCommand): Promise<AdminReport[]>;
  /** Reads the bans, and opens the rooms in the journal. It throws only if the data is unusable. */
  recover(): Promise<void>;
  /** `journalled` resolves once this node's rooms have been written for the last time. */
  close(journalled: Promise<unknown>): Promise<void>;
}

/** The parts of this process that a topology is built on. */
export interface LocalNode extends AdminTargets, Runtime, Omit<HandlerDependencies, "bans"> {
  readonly directory: LocalDirectory;
  readonly storage: Storage | undefined;
  readonly journal: Journal | undefined;
  readonly isClosed: boolean;
}
