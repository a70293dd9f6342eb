import type { Cancel, Clock, TournamentView } from "@wellduel/protocol";
import type { Client } from "../connection/client.ts";
import type { Rooms } from "../state/rooms.ts";
import { isDecided } from "./pairings.ts";

/** Long enough for viewers to read who won. */
const RESULT_MS = 6000;
const RETRY_MS = 2000;

interface OverlaySetup {
  readonly client: Client;
  readonly rooms: Rooms;
  readonly clock: Clock;
  view(): TournamentView | null | undefined;
}

/** Takes a stream's display to the featured match. In no room, it shows the tournament's page. */
export class Overlay {
  /** The room whose result has had its time. */
  #held: string | null = null;
  #cancelWait: Cancel | null = null;

  constructor(private readonly setup: OverlaySetup) {}

  reconcile(): void {
    const { client, rooms } = this.setup;
    const { room } = client;
    const view = this.setup.view();
    if (!view || this.#cancelWait || client.status !== "online" || rooms.isEntering) return;
    // The tournament may say that the pairing is over before its room does.
    const hasEnded = room && (isDecided(room) || view.pairings[room.tournament?.pairing ?? -1]?.room !== room.code);
    const featured = view.pairings[view.featured ?? -1]?.room;
    if (hasEnded && this.#held !== room.code) {
      this.#held = room.code;
      this.#wait(RESULT_MS);
    } else if (featured !== undefined && featured !== room?.code) {
      this.#wait(RETRY_MS);
      rooms.enter({ type: "watch", code: featured });
    } else if (featured === undefined && room) {
      rooms.leave();
    }
  }

  stop(): void {
    this.#cancelWait?.();
    this.#cancelWait = null;
  }

  #wait(ms: number): void {
    this.#cancelWait = this.setup.clock.after(ms, () => {
      this.#cancelWait = null;
      this.reconcile();
    });
  }
}
