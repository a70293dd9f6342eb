import type { RoomSummary } from "@wellduel/protocol";
import type { Hub } from "../hub.ts";
import { newRoomCode } from "../rooms/codes.ts";
import type { RoomDirectory } from "../rooms/directory.ts";
import { type RankedRoom, shortlist, withoutRanks } from "../rooms/listing.ts";
import type { Room } from "../rooms/room.ts";
import type { RoomSetup } from "../rooms/setup.ts";
import type { Noticeboard } from "./noticeboard.ts";
import type { Ownership } from "./ownership.ts";

/** Rooms are made on the node that is asked, under codes that no other node has. The list is of them all. */
export class ClusterDirectory implements RoomDirectory {
  #elsewhere: readonly RankedRoom[] = [];

  constructor(
    private readonly node: string,
    private readonly hub: Hub,
    private readonly ownership: Ownership,
    private readonly board: Noticeboard<RankedRoom>,
  ) {}

  async create(setup: RoomSetup, address: string): Promise<Room> {
    const { directory, services } = this.hub;
    directory.makeWay(address);
    let code = newRoomCode(services);
    while (!(await this.ownership.claim(code))) code = newRoomCode(services);
    return directory.open(code, setup, address);
  }

  find(code: string): Promise<Room | undefined> {
    return this.hub.directory.find(code);
  }

  async list(): Promise<RoomSummary[]> {
    const { directory } = this.hub;
    return withoutRanks(
      shortlist([...directory.ranked, ...this.#elsewhere.filter(({ code }) => !directory.get(code))]),
    );
  }

  /** Of another node's rooms, only those on its list are known. */
  async summaryOf(code: string): Promise<RoomSummary | null> {
    return (await this.hub.directory.summaryOf(code)) ?? this.#elsewhere.find((room) => room.code === code) ?? null;
  }

  async exchange(): Promise<void> {
    await this.board.pin(this.node, this.hub.directory.ranked);
    this.#elsewhere = await this.board.read(this.ownership.nodes.filter((node) => node !== this.node));
  }
}
