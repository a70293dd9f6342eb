import type { Cancel, Clock, MatchResult, RoomMessage } from "@wellduel/protocol";
import type { Client } from "../connection/client.ts";
import type { Navigation } from "../navigation/navigation.ts";
import { verdict } from "../screens/dialogs.ts";
import type { Notices } from "../state/notices.ts";
import type { Rooms } from "../state/rooms.ts";
import { isDecided } from "./pairings.ts";
import type { WatchList } from "./watch-list.ts";

/** How long the last result stays before the podium takes its place. */
const PODIUM_AFTER_MS = 8000;
/** A result that was on screen for less than this has not been read. */
const READ_MS = 4000;

interface RoomVisitsSetup {
  readonly client: Client;
  readonly navigation: Navigation;
  readonly rooms: Rooms;
  readonly notices: Notices;
  readonly watchList: WatchList;
  readonly clock: Clock;
}

/** A pairing's room takes the place of whatever page is open, and leaving it leads back to the tournament's page. */
export class RoomVisits {
  #room: RoomMessage | null = null;
  #returnTo: string | undefined;
  /** The end of the player's own last pairing. */
  #lastResult: { readonly result: MatchResult; readonly atMs: number } | null = null;
  #cancelPodium: Cancel | null = null;

  constructor(private readonly setup: RoomVisitsSetup) {}

  /** The tournament whose room the player is in, or has left for a page that is still open, such as a replay. */
  get code(): string | undefined {
    return this.#returnTo;
  }

  /** As of the last `reconcile`: the room was showing a pairing's last result. */
  get wasDecided(): boolean {
    return this.#room?.tournament !== undefined && isDecided(this.#room);
  }

  /** Shows the room, if the player is already in it that way. */
  go(type: "join" | "watch", code: string): void {
    const { client, navigation, rooms } = this.setup;
    if (client.room?.code === code && (type === "watch" || client.room.token)) navigation.closePages();
    else rooms.enter({ type, code });
  }

  reconcile(): void {
    const { client, navigation, rooms } = this.setup;
    const [before, room] = [this.#room, client.room];
    this.#room = room;
    if (room) this.#returnTo = room.tournament?.code;
    if (room?.code !== before?.code || room?.token !== before?.token) {
      this.stop();
      // A seat that is reclaimed after a reload is no reason to hide the page, once its series has ended.
      if (room?.tournament && !(room.token && isDecided(room))) navigation.closePages();
    }
    if (room?.tournament && room.token) this.#carryResultOver(room);
    if (room) this.#leadToPodium(room);
    const code = this.#returnTo;
    if (room || code === undefined || rooms.isEntering) return;
    if (navigation.page && !navigation.has("tournament")) return;
    this.#returnTo = undefined;
    if (!navigation.page) navigation.openTournament(code);
  }

  stop(): void {
    this.#cancelPodium?.();
    this.#cancelPodium = null;
  }

  /** Where the next opponent is waiting, the next room comes as soon as the result does. */
  #carryResultOver(room: RoomMessage): void {
    const { clock, notices } = this.setup;
    const last = this.#lastResult;
    if (room.result && isDecided(room)) {
      if (last?.result.match !== room.result.match) this.#lastResult = { result: room.result, atMs: clock.now() };
    } else if (last) {
      this.#lastResult = null;
      if (clock.now() - last.atMs < READ_MS) notices.show((text) => verdict(text, last.result)[0]);
    }
  }

  #leadToPodium(room: RoomMessage): void {
    const { navigation, rooms, watchList, clock } = this.setup;
    if (!isDecided(room) || watchList.get(room.tournament?.code)?.view?.phase !== "over") return;
    // One who is chatting or watching the replay is left to finish.
    this.#cancelPodium ??= clock.after(PODIUM_AFTER_MS, () => navigation.top ?? rooms.leave());
  }
}
