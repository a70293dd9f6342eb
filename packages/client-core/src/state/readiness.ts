import { type Cancel, type Clock, hasBoard, type RoomMessage, type Seat } from "@wellduel/protocol";
import type { Client } from "../connection/client.ts";
import { isReady } from "../connection/seats.ts";

/** Long enough to read a result. */
const NEXT_GAME_MS = 5000;
const DOUBLE_PRESS_MS = 500;

/** Whether these players could have a match: there are two, and they are not all in one team. */
export function hasTwoSides(players: readonly (Seat | null)[]): boolean {
  return new Set(players.flatMap((player) => (player ? (player.team ?? player) : []))).size > 1;
}

/** Unless the server runs the series, a draw does not count, or two who had both walked away would go on drawing for ever. */
export function isWithinSeries({ result, settings, seats, series }: RoomMessage): boolean {
  if (series) return result !== undefined;
  const isDecided = result !== undefined && result.winner !== null;
  return isDecided && settings.firstTo > 0 && !result.seriesWon && hasTwoSides(seats);
}

interface ReadinessSetup {
  readonly client: Client;
  readonly clock: Clock;
  /** The player is looking at something else, such as the chat or another tab. */
  isBusy(): boolean;
  onChange(): void;
}

/** Tells the room that the player is ready, or wants a seat. In a series that the server does not run, it says ready for them, unless they hold it. */
export class Readiness {
  #lastPress = { isYes: false, atMs: Number.NEGATIVE_INFINITY };
  #nextGame: { readonly startsMs: number; readonly cancel: Cancel } | null = null;

  constructor(private readonly setup: ReadinessSetup) {}

  /** Null unless the next game of a series is about to be started. */
  get nextGameInMs(): number | null {
    const { client, clock } = this.setup;
    const serversMs = client.room?.series?.nextGameInMs;
    if (serversMs !== undefined) return client.leftOf(serversMs);
    return this.#nextGame && Math.max(0, this.#nextGame.startsMs - clock.now());
  }

  /** Only a button that says so may agree to a rating. */
  setReady(ready: boolean, { agreesToRating = false } = {}): void {
    this.stopCount();
    if (!this.#isDoublePress(ready))
      this.setup.client.send({ type: "ready", ready, rated: agreesToRating || undefined });
  }

  /** For the host, who is ready by saying so. */
  start(room: RoomMessage): void {
    const { client } = this.setup;
    const becomesReady = room.you.length > 0 && !isReady(room);
    const hasOthersReady = room.seats.every((seat, index) =>
      seat ? seat.ready || room.you.includes(index) : isWithinSeries(room),
    );
    this.stopCount();
    if (becomesReady) client.send({ type: "ready" });
    // The last Ready starts such a room by itself, and `start` would then be refused.
    if (!becomesReady || !hasOthersReady) client.send({ type: "start" });
  }

  setWaitingForSeat(waiting: boolean): void {
    if (!this.#isDoublePress(waiting)) this.setup.client.send({ type: "line", waiting });
  }

  /** The player wants a break before the next game. */
  hold(): void {
    this.setReady(false);
  }

  stopCount(): void {
    this.#nextGame?.cancel();
    this.#nextGame = null;
    this.setup.onChange();
  }

  roomChanged(room: RoomMessage | null, before: RoomMessage | null): void {
    const { clock, isBusy } = this.setup;
    // One who sat the game out may have walked away.
    if (!room?.token || room.series || room.tournament || !hasBoard(room) || !isWithinSeries(room) || isReady(room)) {
      if (this.#nextGame) this.stopCount();
    } else if (before?.code === room.code && !before.result) {
      // Only for a game that was seen to end, so that a reload does not undo a hold.
      const cancel = clock.after(NEXT_GAME_MS, () => (isBusy() ? this.stopCount() : this.setReady(true)));
      this.#nextGame = { startsMs: clock.now() + NEXT_GAME_MS, cancel };
    }
  }

  /** One button says both yes and no, so a second press would undo the first. */
  #isDoublePress(isYes: boolean): boolean {
    const atMs = this.setup.clock.now();
    const isUndoing = isYes !== this.#lastPress.isYes && atMs - this.#lastPress.atMs < DOUBLE_PRESS_MS;
    if (!isUndoing) this.#lastPress = { isYes, atMs };
    return isUndoing;
  }
}
