import type { AdminReport, Cancel } from "@wellduel/protocol";
import { type AdminCommand, runAdminCommand } from "../admin/commands.ts";
import type { RoomDirectory } from "../rooms/directory.ts";
import type { Handlers } from "../sessions/handlers/handler.ts";
import { UnusableData } from "../storage/schema.ts";
import type { Accept, LocalNode, Topology } from "./topology.ts";

const RECOVER_AGAIN_MS = 5000;

/** A server that is one process. */
export class SingleNode implements Topology {
  readonly directory: RoomDirectory;
  readonly problem = null;
  readonly peers = null;
  readonly forwardedCount = 0;
  readonly accept: Accept = (incoming) => this.node.openSession(incoming);
  #cancelRetry: Cancel | undefined;

  constructor(private readonly node: LocalNode) {
    this.directory = node.directory;
  }

  route(local: Handlers): Handlers {
    return local;
  }

  async runOnEveryNode(command: AdminCommand): Promise<AdminReport[]> {
    return [await runAdminCommand(this.node, command)];
  }

  async recover(): Promise<void> {
    const { directory, storage, journal, tournaments, clock, reportFault } = this.node;
    if (!storage) return;
    try {
      // The bans come first, because they can be read from a disk on which the journal cannot be opened.
      await runAdminCommand(this.node, { kind: "readBans" });
      directory.recover(await storage.call("readJournal"));
      await tournaments.sweep();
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
