import { Refusal, type RoomSummary } from "@wellduel/protocol";
import type { Services } from "../services.ts";
import { newRoomCode } from "./codes.ts";
import { Room } from "./room.ts";
import type { RoomSetup } from "./setup.ts";

const LISTED_ROOMS = 50;
/** Listing looks at every room, so the more there are, the longer a list is kept. */
const KEPT_MS_FOR_100_ROOMS = 20;

/** Where rooms are made and found. It is async so that the answer may come from another machine. */
export interface RoomDirectory {
  create(setup: RoomSetup): Promise<Room>;
  find(code: string): Promise<Room | undefined>;
  /** Public rooms: those with a free seat first, then the newest. */
  list(): Promise<RoomSummary[]>;
  /** Null unless the room is public. */
  summaryOf(code: string): Promise<RoomSummary | null>;
}

export function shortlist(rooms: readonly RoomSummary[]): RoomSummary[] {
  const isOpen = ({ seats }: RoomSummary) => Number(seats.includes(null));
  return rooms.toSorted((a, b) => isOpen(b) - isOpen(a)).slice(0, LISTED_ROOMS);
}

export class LocalDirectory implements RoomDirectory {
  readonly #rooms = new Map<string, Room>();
  #listing: { rooms: RoomSummary[]; staleMs: number } = { rooms: [], staleMs: 0 };

  constructor(private readonly services: Services) {}

  get size(): number {
    return this.#rooms.size;
  }

  get rooms(): Room[] {
    return [...this.#rooms.values()];
  }

  async create(setup: RoomSetup): Promise<Room> {
    this.makeWay();
    let code = newRoomCode(this.services);
    while (this.#rooms.has(code)) code = newRoomCode(this.services);
    return this.open(code, setup);
  }

  /** Throws a refusal unless there can be one more room. */
  makeWay(): void {
    if (this.services.isOverloaded()) throw new Refusal("overloaded");
    if (this.#rooms.size >= this.services.limits.rooms) this.#closeLongestVacant();
  }

  get(code: string): Room | undefined {
    return this.#rooms.get(code);
  }

  open(code: string, setup: RoomSetup): Room {
    const room = new Room(code, setup, this.services, () => this.#rooms.delete(code));
    this.#rooms.set(code, room);
    return room;
  }

  async find(code: string): Promise<Room | undefined> {
    return this.#rooms.get(code);
  }

  async summaryOf(code: string): Promise<RoomSummary | null> {
    return this.#rooms.get(code)?.summary ?? null;
  }

  async list(): Promise<RoomSummary[]> {
    const nowMs = this.services.clock.now();
    if (nowMs < this.#listing.staleMs) return this.#listing.rooms;
    const rooms = shortlist([...this.#rooms.values()].flatMap((room) => room.summary ?? []).reverse());
    this.#listing = { rooms, staleMs: nowMs + Math.floor(this.#rooms.size / 100) * KEPT_MS_FOR_100_ROOMS };
    return rooms;
  }

  closeAll(): void {
    for (const room of this.#rooms.values()) room.close();
  }

  /** Otherwise one connection could fill the server with rooms that it has left. */
  #closeLongestVacant(): void {
    let oldest: Room | undefined;
    for (const room of this.#rooms.values()) {
      if (room.vacancy && room.vacancy.sinceMs < (oldest?.vacancy?.sinceMs ?? Infinity)) oldest = room;
    }
    if (!oldest) throw new Refusal("too_many_rooms", { max: this.services.limits.rooms });
    oldest.close();
  }
}
