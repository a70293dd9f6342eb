import type { RoomSummary } from "@wellduel/protocol";
import type { RoomDirectory } from "../rooms/directory.ts";
import { type RankedRoom, shortlist, withoutRanks } from "../rooms/listing.ts";
import type { Room } from "../rooms/room.ts";
import type { RoomSetup } from "../rooms/setup.ts";
import { newRoomCode } from "../support/codes.ts";
import type { LocalNode } from "../topology/topology.ts";
import type { Ownership } from "./ownership.ts";
import type { SharedList } from "./shared-list.ts";

/** Rooms are made on the node that is asked, under codes that no other node has. The list is of them all. */
export class ClusterDirectory implements RoomDirectory {
  #elsewhere: readonly RankedRoom[] = [];

  constructor(
    private readonly node: string,
    private readonly local: LocalNode,
    private readonly ownership: Ownership,
    private readonly board: SharedList<RankedRoom>,
  ) {}

  async create(setup: RoomSetup, address: string): Promise<Room> {
    const { directory } = this.local;
    directory.ensureCapacity(address);
    let code = newRoomCode(this.local);
    while (!(await this.ownership.claim(code))) code = newRoomCode(this.local);
    return directory.open(code, setup, address);
  }

  find(code: string): Promise<Room | undefined> {
    return this.local.directory.find(code);
  }

  async list(): Promise<RoomSummary[]> {
    const { directory } = this.local;
    return withoutRanks(
      shortlist([...directory.ranked, ...this.#elsewhere.filter(({ code }) => !directory.get(code))]),
    );
  }

  /** Of another node's rooms, only those on its list are known. */
  async summaryOf(code: string): Promise<RoomSummary | null> {
    return (await this.local.directory.summaryOf(code)) ?? this.#elsewhere.find((room) => room.code === code) ?? null;
  }

  async exchange(): Promise<void> {
    await this.board.publish(this.node, this.local.directory.ranked);
    this.#elsewhere = await this.board.read(this.ownership.nodes.filter((node) => node !== this.node));
  }
}
