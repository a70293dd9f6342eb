import { Refusal, type RoomSummary } from "@wellduel/protocol";
import type { Services } from "../services.ts";
import { newRoomCode } from "./codes.ts";
import { type RankedRoom, rankRooms, withoutRanks } from "./listing.ts";
import { Room } from "./room.ts";
import type { RoomSetup } from "./setup.ts";

/** Listing looks at every room, so the more there are, the longer a list is kept. */
const KEPT_MS_FOR_100_ROOMS = 20;

/** Where rooms are made and found. It is async so that the answer may come from another machine. */
export interface RoomDirectory {
  /** The room counts against the share of `address`. */
  create(setup: RoomSetup, address: string): Promise<Room>;
  find(code: string): Promise<Room | undefined>;
  /** Public rooms, in the order of listing.ts. */
  list(): Promise<RoomSummary[]>;
  /** Null unless the room is public. */
  summaryOf(code: string): Promise<RoomSummary | null>;
}

/** Otherwise one connection could fill the server with rooms that it has left. Returns whether there was one. */
function closeLongestVacant(rooms: Iterable<Room>): boolean {
  let oldest: Room | undefined;
  for (const room of rooms)
    if (room.vacancy && room.vacancy.sinceMs < (oldest?.vacancy?.sinceMs ?? Infinity)) oldest = room;
  oldest?.close();
  return oldest !== undefined;
}

export class LocalDirectory implements RoomDirectory {
  /** The codes of journalled rooms that this version cannot read. A new room would write over one. */
  readonly unreadable = new Set<string>();
  readonly #entries = new Map<string, { readonly room: Room; readonly address: string | undefined }>();
  readonly #byAddress = new Map<string | undefined, Set<Room>>();
  #listing: { rooms: RankedRoom[]; staleMs: number } = { rooms: [], staleMs: 0 };

  constructor(private readonly services: Services) {}

  get size(): number {
    return this.#entries.size;
  }

  get rooms(): Room[] {
    return Array.from(this.#entries.values(), ({ room }) => room);
  }

  get ranked(): RankedRoom[] {
    const { clock, limits } = this.services;
    if (clock.now() >= this.#listing.staleMs) {
      const rooms = rankRooms([...this.#entries.values()].reverse(), limits.listedRoomsPerAddress);
      this.#listing = { rooms, staleMs: clock.now() + Math.floor(this.size / 100) * KEPT_MS_FOR_100_ROOMS };
    }
    return this.#listing.rooms;
  }

  async create(setup: RoomSetup, address: string): Promise<Room> {
    this.makeWay(address);
    let code = newRoomCode(this.services);
    while (this.#entries.has(code) || this.unreadable.has(code)) code = newRoomCode(this.services);
    return this.open(code, setup, address);
  }

  /** Throws a refusal unless there can be one more room, and one more of this address's. */
  makeWay(address: string): void {
    const { isOverloaded, limits, shares } = this.services;
    if (isOverloaded()) throw new Refusal("overloaded");
    const [own, max] = [this.#byAddress.get(address), Math.round(limits.roomsPerAddress * shares.scale)];
    if (own && own.size >= max && !closeLongestVacant(own)) throw new Refusal("address_room_limit", { max });
    if (this.size >= limits.rooms && !closeLongestVacant(this.rooms))
      throw new Refusal("too_many_rooms", { max: limits.rooms });
  }

  get(code: string): Room | undefined {
    return this.#entries.get(code)?.room;
  }

  /** A recovered room has no address. */
  open(code: string, setup: RoomSetup, address?: string): Room {
    const own = this.#byAddress.get(address) ?? new Set<Room>();
    const room = new Room(code, setup, this.services, () => {
      this.#entries.delete(code);
      if (own.delete(room) && own.size === 0) this.#byAddress.delete(address);
    });
    this.#entries.set(code, { room, address });
    this.#byAddress.set(address, own.add(room));
    return room;
  }

  async find(code: string): Promise<Room | undefined> {
    return this.get(code);
  }

  async summaryOf(code: string): Promise<RoomSummary | null> {
    return this.get(code)?.summary ?? null;
  }

  async list(): Promise<RoomSummary[]> {
    return withoutRanks(this.ranked);
  }

  closeAll(): void {
    for (const room of this.rooms) room.close();
  }
}
