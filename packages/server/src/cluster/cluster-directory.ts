import type { RoomSummary } from "@wellduel/protocol";
import * as z from "zod/mini";
import type { RoomDirectory } from "../rooms/directory.ts";
import { listScore, rankedRoom, SHORTLISTED_ROOMS, shortlist, withoutRanks } from "../rooms/listing.ts";
import type { Room } from "../rooms/room.ts";
import type { RoomSetup } from "../rooms/setup.ts";
import { newRoomCode } from "../support/codes.ts";
import type { LocalNode } from "../topology/topology.ts";
import type { Ownership } from "./ownership.ts";
import type { SharedList } from "./shared-list.ts";

export const sharedRoom = z.object({ node: z.string(), room: rankedRoom });
type SharedRoom = z.infer<typeof sharedRoom>;

/** Rooms are made on this node, under codes that no other node has. The list is the best of every node's. */
export class ClusterDirectory implements RoomDirectory {
  /** Read only if someone asks, and kept until the next `publish`. */
  #best: Promise<SharedRoom[]> | null = null;

  constructor(
    private readonly node: string,
    private readonly local: LocalNode,
    private readonly ownership: Pick<Ownership, "claim">,
    private readonly shared: SharedList<SharedRoom>,
  ) {}

  async create(setup: RoomSetup, address: string): Promise<Room> {
    const { directory } = this.local;
    directory.ensureCapacity(address, setup);
    let code = newRoomCode(this.local);
    while (!(await this.ownership.claim(code))) code = newRoomCode(this.local);
    return directory.open(code, setup, address);
  }

  find(code: string): Promise<Room | undefined> {
    return this.local.directory.find(code);
  }

  async list(): Promise<RoomSummary[]> {
    const { directory } = this.local;
    this.#best ??= this.shared.first(SHORTLISTED_ROOMS);
    const elsewhere = (await this.#best).filter(({ node, room }) => node !== this.node && !directory.get(room.code));
    return withoutRanks(shortlist([...directory.ranked, ...elsewhere.map(({ room }) => room)]));
  }

  /** Of another node's rooms, only those on its list are known. */
  async summaryOf(code: string): Promise<RoomSummary | null> {
    const { directory } = this.local;
    return directory.get(code) ? directory.summaryOf(code) : ((await this.shared.get(code))?.room ?? null);
  }

  publish(): Promise<void> {
    const [{ node }, { ranked }] = [this, this.local.directory];
    this.#best = null;
    return this.shared.publish(ranked.map((room) => ({ id: room.code, score: listScore(room), item: { node, room } })));
  }
}
