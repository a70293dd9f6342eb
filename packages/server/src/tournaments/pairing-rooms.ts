import type { Cancel, Clock } from "@wellduel/protocol";
import type { RoomReport } from "../brackets/events.ts";
import type { IsHere } from "../brackets/schedule.ts";
import type { TournamentState } from "../brackets/state.ts";
import type { Pairing } from "../rooms/pairing.ts";
import type { Room } from "../rooms/room.ts";

/** A timer that is this late was held up with the whole process, which let nobody in meanwhile. */
const OWN_STALL_MS = 5000;

interface Entry {
  readonly pairing: Pairing;
  /** Of all that matters to the tournament. */
  summary: string;
  deadline: { readonly cancel: Cancel; hasPassed: boolean } | null;
}

/** One tournament's rooms on this node. It compares them with the stored state, and keeps their deadlines. */
export class PairingRooms {
  readonly #entries = new Map<Room, Entry>();

  /** `onChange` asks for `reconcile` to be called. */
  constructor(
    private readonly clock: Clock,
    private readonly onChange: () => void,
  ) {}

  get all(): Room[] {
    return [...this.#entries.keys()];
  }

  changed(room: Room): void {
    const { pairing, view } = room;
    if (!pairing) return;
    const summary = JSON.stringify([pairing.stage, pairing.missingProfiles, view.result?.match, view.result?.stored]);
    const entry = this.#entries.get(room) ?? { pairing, summary: "", deadline: null };
    this.#entries.set(room, entry);
    if (summary === entry.summary) return;
    entry.summary = summary;
    this.onChange();
  }

  closed(room: Room): void {
    this.#entries.get(room)?.deadline?.cancel();
    if (this.#entries.delete(room)) this.onChange();
  }

  startDeadline(room: Room, { settings }: TournamentState): void {
    const { clock } = this;
    const [entry, waitMs] = [this.#entries.get(room), settings.absentMinutes * 60_000];
    if (!entry) return;
    const endsMs = clock.now() + waitMs;
    const cancel = clock.after(waitMs, () => {
      if (clock.now() - endsMs > OWN_STALL_MS) this.stopDeadlines();
      else deadline.hasPassed = true;
      this.onChange();
    });
    const deadline = { cancel, hasPassed: false };
    entry.deadline = deadline;
    entry.pairing.showDeadline(endsMs);
  }

  /** After an outage. The next `reconcile` gives every player who is awaited their full time again. */
  stopDeadlines(): void {
    for (const entry of this.#entries.values()) {
      entry.deadline?.cancel();
      entry.deadline = null;
    }
  }

  /**
   * Closes the rooms that the tournament has given up, and gives what it has yet to learn of the others.
   * `state` must have been read after these rooms were opened or recovered.
   */
  reconcile(rooms: readonly Room[], state: TournamentState, isHere: IsHere): RoomReport[] {
    return rooms.flatMap((room) => {
      const entry = this.#entries.get(room);
      return (entry && this.#reconcile(room, entry, state, isHere)) ?? [];
    });
  }

  #reconcile(room: Room, entry: Entry, state: TournamentState, isHere: IsHere): RoomReport | undefined {
    const { pairings, settings } = state;
    const { stage, setup, unreadySeats, missingProfiles } = entry.pairing;
    const [stored, about] = [pairings[setup.pairing], { pairing: setup.pairing, attempt: setup.attempt }];
    if (stage !== "called") {
      entry.deadline?.cancel();
      entry.deadline = null;
    }
    if (stored?.room?.code !== room.code || stored.attempt !== setup.attempt) {
      const showsResult = stage !== "called" && stored?.attempt === setup.attempt && stored.outcome !== null;
      // A result that is being stored is announced first, which asks for another pass.
      if (!showsResult && !room.view.storing) room.closeByTournament();
      return undefined;
    }
    if (stage !== "called") return stored.room.hasStarted ? undefined : { kind: "seriesStarted", ...about };
    if (entry.deadline?.hasPassed) return { kind: "absent", seats: unreadySeats, ...about };
    if (settings.pace === "league" && !missingProfiles.every(isHere)) return { kind: "roomClosed", ...about };
    if (entry.deadline) return undefined;
    this.startDeadline(room, state);
    return { kind: "calledAgain", ...about };
  }
}
