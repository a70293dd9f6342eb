import type { ClientMessageOf } from "@wellduel/protocol";
import type { Connection } from "../clients/client.ts";
import type { Database } from "../storage/schema.ts";
import type { LocalNode } from "../topology/topology.ts";
import type { NodeMessage } from "./messages.ts";
import { type NodeBus, refusalIn } from "./node-bus.ts";
import { ownerOf } from "./ownership-tables.ts";

export type Entry = ClientMessageOf<"join" | "watch" | "resume">;

/** A connection's time in a room on another node. */
export interface Relay {
  readonly number: number;
  readonly node: string;
  readonly code: string;
  /** It began with a token, so its seat is worth keeping even if it is never confirmed. */
  readonly isReturn: boolean;
}

export interface Edge {
  stay: Relay | null;
  readonly connection: Connection;
  enter(entry: Entry): Promise<void>;
  release(): Promise<boolean>;
  endRelay(kind: "withdraw" | "drop"): void;
  forceReconnect(): void;
}

/** This node's connections, and their relays to other nodes' rooms. */
export class EdgeSessions {
  readonly byId = new Map<string, Edge>();
  readonly #stays = new Map<number, { readonly stay: Relay; readonly edge: Edge }>();
  #count = 0;

  constructor(
    readonly local: LocalNode,
    readonly bus: NodeBus,
    private readonly node: string,
    private readonly db: Database,
  ) {}

  /** "here" too for a room that nobody has, since the local handler knows what to say of that. Null while it cannot be told. */
  async ownerOf(code: string): Promise<"here" | { node: string } | null> {
    const { directory } = this.local;
    if (directory.isTaken(code) || !/^[0-9A-Z]+$/.test(code)) return "here";
    const node = await ownerOf(this.db, code).catch(() => null);
    if (node === undefined || directory.get(code)) return "here";
    return node && node !== this.node ? { node } : null;
  }

  open(edge: Edge, node: string, code: string, isReturn: boolean): Relay {
    const stay = { number: ++this.#count, node, code, isReturn };
    this.#stays.set(stay.number, { stay, edge });
    return stay;
  }

  isOpen({ number }: Relay): boolean {
    return this.#stays.has(number);
  }

  /** With `kind`, the owner is told. */
  end(stay: Relay, kind?: "withdraw" | "drop"): void {
    const edge = this.#stays.get(stay.number)?.edge;
    if (!edge) return;
    this.#stays.delete(stay.number);
    if (edge.stay === stay) edge.stay = null;
    if (kind) this.bus.send(stay.node, { kind, stay: stay.number });
  }

  receive(message: NodeMessage & { kind: "send" | "stow" | "tell" | "close" | "left" }): void {
    if ("stays" in message) {
      for (const number of message.stays) {
        const connection = this.#stays.get(number)?.edge.connection;
        if (message.kind === "tell") connection?.reply(message.text);
        else connection?.send(message.text, message.kind === "stow");
      }
      return;
    }
    const held = this.#stays.get(message.stay);
    if (!held) return;
    this.end(held.stay);
    if (message.kind === "left") return;
    if (message.refusal.code === "moving") held.edge.forceReconnect();
    else held.edge.connection.close(refusalIn(message.refusal));
  }

  lost(node: string): void {
    for (const { stay, edge } of this.#stays.values()) {
      if (stay.node !== node) continue;
      const wasThere = edge.stay === stay;
      this.end(stay, wasThere || stay.isReturn ? "drop" : "withdraw");
      if (wasThere) edge.forceReconnect();
    }
  }
}
