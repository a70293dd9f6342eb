import { type Cancel, Refusal, type RoomSummary } from "@wellduel/protocol";
import type { Journal } from "../journal/journal.ts";
import { readSavedRoom } from "../journal/snapshot.ts";
import type { SavedRoom } from "../storage/journal-tables.ts";
import { newRoomCode } from "../support/codes.ts";
import type { Runtime } from "../support/runtime.ts";
import { type RankedRoom, rankRooms, withoutRanks } from "./listing.ts";
import { type Occupancy, Room } from "./room.ts";
import type { RoomDependencies } from "./room-parts.ts";
import type { RoomSetup } from "./setup.ts";

/** Listing looks at every room, so the more there are, the longer a list is cached. */
const CACHE_MS_FOR_100_ROOMS = 20;
/** How long a new room is kept for its creator to enter. */
const ENTER_MS = 5000;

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

interface DirectoryDependencies extends RoomDependencies, Runtime<"isOverloaded"> {
  readonly journal: Pick<Journal, "changed" | "closed" | "forget"> | undefined;
  readonly roomsPerAddress: number;
  /** A tournament's room has changed, been recovered or closed. It is called in the middle of the room's step. */
  onPairingRoom(room: Room, isOpen: boolean): void;
}

interface Entry {
  readonly room: Room;
  /** Its creator's. A recovered room has none. */
  readonly address: string | undefined;
  /** A new room is empty until its creator has entered, and must not be closed for another meanwhile. */
  reservedUntilMs: number;
}

/** The rooms of this process. It journals their changes, and closes them when they have been empty for long. */
export class LocalDirectory implements RoomDirectory {
  readonly #entries = new Map<string, Entry>();
  readonly #countByAddress = new Map<string | undefined, number>();
  /** The longest empty first, each with the timer that closes it. */
  readonly #empty = new Map<Entry, Cancel>();
  /** The longest kept first. They make way for new rooms, once no empty one can. */
  readonly #keptGames = new Set<Entry>();
  readonly #unreadable = new Set<string>();
  #listing: { rooms: RankedRoom[]; staleMs: number } = { rooms: [], staleMs: 0 };

  constructor(private readonly dependencies: DirectoryDependencies) {}

  get size(): number {
    return this.#entries.size;
  }

  get rooms(): Room[] {
    return Array.from(this.#entries.values(), ({ room }) => room);
  }

  get ranked(): RankedRoom[] {
    const { clock, limits } = this.dependencies;
    if (clock.now() >= this.#listing.staleMs) {
      const rooms = rankRooms([...this.#entries.values()].reverse(), limits.listedRoomsPerAddress);
      this.#listing = { rooms, staleMs: clock.now() + Math.floor(this.size / 100) * CACHE_MS_FOR_100_ROOMS };
    }
    return this.#listing.rooms;
  }

  get(code: string): Room | undefined {
    return this.#entries.get(code)?.room;
  }

  /** By an open room, or by a journalled one that this version cannot read and must not write over. */
  isTaken(code: string): boolean {
    return this.#entries.has(code) || this.#unreadable.has(code);
  }

  async create(setup: RoomSetup, address: string): Promise<Room> {
    this.ensureCapacity(address, setup);
    let code = newRoomCode(this.dependencies);
    while (this.isTaken(code)) code = newRoomCode(this.dependencies);
    return this.open(code, setup, address);
  }

  async find(code: string): Promise<Room | undefined> {
    return this.get(code);
  }

  async summaryOf(code: string): Promise<RoomSummary | null> {
    return this.get(code)?.view.summary ?? null;
  }

  async list(): Promise<RoomSummary[]> {
    return withoutRanks(this.ranked);
  }

  /** Throws a refusal unless there can be one more room, and one more of this address's. Unused rooms are closed for it. */
  ensureCapacity(address: string, setup?: RoomSetup): void {
    const { isOverloaded, limits, roomsPerAddress: max } = this.dependencies;
    // A tournament that is under way is no newcomer, and each of its later rooms takes the place of an earlier one.
    if (isOverloaded() && !setup?.pairing) throw new Refusal("overloaded");
    if (
      (this.#countByAddress.get(address) ?? 0) >= max &&
      !this.#closeLongestUnused((each) => each.address === address)
    )
      throw new Refusal("address_room_limit", { max });
    if (this.size >= limits.rooms && !this.#closeLongestUnused(() => true))
      throw new Refusal("too_many_rooms", { max: limits.rooms });
  }

  open(code: string, setup: RoomSetup, address?: string): Room {
    const { journal, clock, onPairingRoom } = this.dependencies;
    const room: Room = new Room(code, setup, this.dependencies, {
      changed: () => {
        journal?.changed(room.view);
        if (room.pairing) onPairingRoom(room, true);
      },
      occupancy: (now) => this.#setOccupancy(entry, now),
      closed: () => {
        this.#setOccupancy(entry, "occupied");
        journal?.closed(code);
        if (this.#entries.delete(code)) this.#count(address, -1);
        if (room.pairing) onPairingRoom(room, false);
      },
    });
    const entry = { room, address, reservedUntilMs: clock.now() + ENTER_MS };
    this.#entries.set(code, entry);
    this.#count(address, 1);
    this.#setOccupancy(entry, "empty");
    return room;
  }

  /** Opens the journal's rooms. One that cannot be read is reported and left there, for a version that can. */
  recover(rooms: readonly SavedRoom[]): void {
    const { journal, reportFault } = this.dependencies;
    // After a late recovery, the journal also holds rooms of this run.
    for (const saved of rooms.filter(({ code }) => !this.isTaken(code))) {
      const { code } = saved;
      try {
        const { snapshot, played } = readSavedRoom(saved);
        const room = this.open(code, snapshot.setup);
        room.restore(snapshot, played);
        journal?.changed(room.view, played.entries.length);
      } catch (cause) {
        reportFault(new Error(`Room ${code} could not be recovered, and was left in the journal.`, { cause }));
        this.get(code)?.close();
        journal?.forget(code);
        this.#unreadable.add(code);
      }
    }
  }

  #count(address: string | undefined, change: number): void {
    const count = (this.#countByAddress.get(address) ?? 0) + change;
    if (count > 0) this.#countByAddress.set(address, count);
    else this.#countByAddress.delete(address);
  }

  #setOccupancy(entry: Entry, now: Occupancy): void {
    const { clock, limits } = this.dependencies;
    const isEmpty = now === "empty";
    if (now === "keptGame") this.#keptGames.add(entry);
    else this.#keptGames.delete(entry);
    if (!isEmpty) entry.reservedUntilMs = 0;
    if (isEmpty === this.#empty.has(entry)) return;
    this.#empty.get(entry)?.();
    // Nothing more can be played in a tournament's room, so it waits only for a reload.
    const keptMs = entry.room.pairing ? limits.reclaimMs : limits.emptyRoomMs;
    if (isEmpty)
      this.#empty.set(
        entry,
        clock.after(keptMs, () => entry.room.close()),
      );
    else this.#empty.delete(entry);
  }

  /** Returns whether there was one. */
  #closeLongestUnused(isCandidate: (entry: Entry) => boolean): boolean {
    const nowMs = this.dependencies.clock.now();
    const unused = [...this.#empty.keys(), ...this.#keptGames];
    const oldest = unused.find((entry) => entry.reservedUntilMs <= nowMs && isCandidate(entry));
    oldest?.room.abandonAndClose();
    return oldest !== undefined;
  }
}
