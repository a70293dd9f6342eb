import type { Client } from "../clients/client.ts";
import type { Room } from "../rooms/room.ts";
import type { LocalNode } from "../topology/topology.ts";
import type { Peers, SeatCall } from "../tournaments/peers.ts";
import type { Ask } from "./links.ts";
import type { NodeTables } from "./node-tables.ts";
import type { Router } from "./router.ts";

/** Time enough to arrive. */
const HOLD_MS = 3000;

/** What nodes ask of each other for tournaments, and how this one answers. */
export class TournamentPeers implements Peers {
  /** By profile: the connection that is on its way. Otherwise two tabs on two nodes would both come, and one be closed. */
  readonly #holds = new WeakMap<Room, Map<string | null, { readonly id: string; readonly untilMs: number }>>();

  constructor(
    readonly node: string,
    private readonly local: Pick<LocalNode, "clock" | "directory" | "connections" | "hasCapacity" | "tournaments">,
    private readonly tables: Pick<NodeTables, "ownerOf" | "leastLoaded">,
    private readonly router: Pick<Router, "moveCalled">,
    private readonly ask: Ask,
  ) {}

  async moveToSeat(client: Client, call: SeatCall, isFree: () => boolean): Promise<boolean> {
    const owner = await this.tables.ownerOf(call.room).catch(() => null);
    if (!owner || owner.id === this.node) return false;
    const question = { kind: "holdSeat", ...call, client: client.info, address: client.connection.address } as const;
    const isVacant = (await this.ask(owner, question).catch(() => null))?.yes;
    if (isVacant === undefined) return false;
    return !isVacant || (isFree() && this.router.moveCalled(client, owner, call.room));
  }

  async askToOpenRooms(code: string): Promise<boolean> {
    for (const node of await this.tables.leastLoaded().catch(() => []))
      if (node.id !== this.node && (await this.ask(node, { kind: "openRooms", code }))?.yes) return true;
    return false;
  }

  /** False if another connection has the seat, or is on its way to it. Undefined if the client should ask again later. */
  holdSeat(client: Client, { room: code, takesOver }: SeatCall): boolean | undefined {
    const { directory, connections, clock } = this.local;
    const room = directory.get(code);
    if (!room || !connections.wouldAdmit(client.connection.address)) return undefined;
    const holds = this.#holds.get(room) ?? new Map();
    const hold = holds.get(client.profile);
    if (!takesOver && !room.view.hasVacantSeatFor(client)) return false;
    if (!takesOver && hold && hold.id !== client.id && hold.untilMs > clock.now()) return undefined;
    this.#holds.set(room, holds.set(client.profile, { id: client.id, untilMs: clock.now() + HOLD_MS }));
    return true;
  }

  openRooms(code: string): boolean {
    const { hasCapacity, tournaments } = this.local;
    if (hasCapacity) tournaments.of(code).reconcile({ wasAsked: true });
    return hasCapacity;
  }
}
