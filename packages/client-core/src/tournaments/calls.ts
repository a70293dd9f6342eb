import { FRAMES_PER_SECOND } from "@wellduel/engine";
import type { Cancel, Clock, Pairing, TournamentView } from "@wellduel/protocol";
import type { Client } from "../connection/client.ts";
import { clockText } from "../i18n/numbers.ts";
import { wholeSeconds } from "../screens/counts.ts";
import { nextPairingOf, type OwnPairing } from "./pairings.ts";
import type { WatchList } from "./watch-list.ts";

export interface Call extends OwnPairing {
  readonly view: TournamentView;
  readonly room: string;
}

interface CallsSetup {
  readonly client: Client;
  readonly watchList: WatchList;
  readonly clock: Clock;
  /** Once for each room. */
  onCall(): void;
  onChange(): void;
}

/** The player's own pairings that have a room and wait for Ready. */
export class Calls {
  #announced: readonly string[] = [];
  #declined: string | null = null;
  #cancelTick: Cancel | null = null;

  constructor(private readonly setup: CallsSetup) {}

  get all(): Call[] {
    const { watchList, client } = this.setup;
    return watchList.views.flatMap((view) => {
      const own = nextPairingOf(view, client.profile?.id);
      return own?.pairing.status === "called" && own.pairing.room ? { ...own, view, room: own.pairing.room } : [];
    });
  }

  /** One whose room the player is not sitting in. */
  get elsewhere(): Call | undefined {
    const { room } = this.setup.client;
    return this.all.find((call) => call.room !== room?.code || !room.token);
  }

  /** Like `2:31`. */
  timeLeft(view: TournamentView, { readyByMs = 0 }: Pairing): string {
    return clockText(wholeSeconds(this.setup.watchList.msUntil(view, readyByMs)) * FRAMES_PER_SECOND);
  }

  isDeclined({ room }: Call): boolean {
    return room === this.#declined;
  }

  decline({ room }: Call): void {
    this.#declined = room;
    this.setup.onChange();
  }

  reconcile(): void {
    const { client, clock, onCall, onChange } = this.setup;
    const rooms = this.all.map(({ room }) => room);
    if (rooms.some((room) => !this.#announced.includes(room))) onCall();
    this.#announced = rooms;
    const isCounting = rooms.length > 0 || (client.room?.tournament && client.room.phase === "lobby");
    if (!isCounting) return;
    this.#cancelTick ??= clock.after(1000, () => {
      this.#cancelTick = null;
      this.reconcile();
      onChange();
    });
  }

  stop(): void {
    this.#cancelTick?.();
    this.#cancelTick = null;
  }
}
