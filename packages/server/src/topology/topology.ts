import type { AdminReport } from "@wellduel/protocol";
import type { AdminCommand, AdminTargets } from "../admin/commands.ts";
import type { Journal } from "../journal/journal.ts";
import type { ConnectionLimiter } from "../limits/connection-limiter.ts";
import type { QuickMatch } from "../matchmaking/quick-match.ts";
import type { LocalDirectory, RoomDirectory } from "../rooms/directory.ts";
import type { HandlerDependencies } from "../sessions/dispatcher.ts";
import type { Handlers, Origin } from "../sessions/handlers/handler.ts";
import type { Incoming, Session } from "../sessions/session.ts";
import type { Storage } from "../storage/storage.ts";
import type { Runtime } from "../support/runtime.ts";
import type { Peers } from "../tournaments/peers.ts";
import type { Receiver, Transport } from "../transport/transport.ts";

/** Gives what is to take a new connection's frames. */
export type Accept = (incoming: Incoming) => Receiver;

/** What differs between a server that is one process and one that is a cluster of nodes. */
export interface Topology {
  /** Every node's rooms. */
  readonly directory: RoomDirectory;
  /** Why this node cannot do its part, if it cannot. */
  readonly problem: string | null;
  /** Connections that this node passes on to another. */
  readonly forwardedCount: number;
  readonly accept: Accept;
  /** Null if there can be no other node. */
  readonly peers: Peers | null;
  /** Gives the handlers to use, which must bring a client to the node of the room that it enters. */
  route(local: Handlers): Handlers;
  /** Rejects with a refusal unless every node answers. */
  runOnEveryNode(command: AdminCommand): Promise<AdminReport[]>;
  /** Reads the bans, and sees to the rooms in the journal. It throws only if the data is unusable. */
  recover(): Promise<void>;
  /** `journalled` resolves once this node's rooms have been written for the last time. */
  close(journalled: Promise<unknown>): Promise<void>;
}

/** The parts of this process that a topology is built on. */
export interface LocalNode extends AdminTargets, Runtime, Omit<HandlerDependencies, "bans" | "tournamentStore"> {
  readonly directory: LocalDirectory;
  readonly queue: QuickMatch;
  readonly storage: Storage | undefined;
  readonly journal: Journal | undefined;
  readonly connections: Pick<ConnectionLimiter, "wouldAdmit">;
  readonly isClosed: boolean;
  readonly hasCapacity: boolean;
  connect(transport: Transport, address: string, origin: Origin, accept: Accept): Receiver | null;
  openSession(incoming: Incoming): Session;
}
