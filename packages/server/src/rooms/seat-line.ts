import { type Cancel, Refusal } from "@wellduel/protocol";
import type { Peer } from "../peer.ts";
import type { Services } from "../services.ts";
import type { Room } from "./room.ts";
import type { Player } from "./seating.ts";

/** A new player clears the result, so it is left up for this long first. */
const CHANGEOVER_MS = 5000;

/** The spectators who wait for a seat. The first takes any that comes free, or the loser's: the winner stays on. */
export class SeatLine {
  waiting: readonly Peer[] = [];
  #cancel: Cancel | null = null;

  constructor(
    private readonly room: Room,
    private readonly services: Services,
  ) {}

  /** Whoever has just lost the match, or in a series the series, while someone waits. */
  get outgoing(): Player | undefined {
    const { round, setup, seating } = this.room;
    const { winner = null, seriesWon } = round?.result ?? {};
    if (this.waiting.length === 0 || winner === null || seating.freeSeats.length > 0) return undefined;
    if (setup.settings.firstTo > 0 && !seriesWon) return undefined;
    return seating.players.find(({ seats }) => !seats.includes(winner));
  }

  set(peer: Peer, wantsSeat: boolean): void {
    if (wantsSeat === this.waiting.includes(peer) || !this.room.spectators.has(peer)) return;
    const max = this.services.limits.seatLine;
    if (wantsSeat && this.waiting.length >= max) throw new Refusal("line_full", { max });
    this.waiting = wantsSeat ? [...this.waiting, peer] : this.waiting.filter((each) => each !== peer);
    this.room.presence.changed();
  }

  /** Follows every change to the room. */
  review(): void {
    const { room } = this;
    if (this.waiting.length === 0 && !this.#cancel) return;
    this.waiting = this.waiting.filter((peer) => room.spectators.has(peer));
    const hasSeat = this.waiting.length > 0 && (room.seating.freeSeats.length > 0 || this.outgoing);
    // The players may both have said ready while the one who has now gone still waited.
    if (this.waiting.length === 0) room.startIfReady();
    if (room.matchIsOn || !hasSeat) this.stop();
    else
      this.#cancel ??= this.services.clock.after(room.round ? CHANGEOVER_MS : 0, () =>
        room.run(() => this.#seatNext()),
      );
  }

  stop(): void {
    this.#cancel?.();
    this.#cancel = null;
  }

  #seatNext(): void {
    const { room, outgoing } = this;
    const [next, ...others] = this.waiting;
    this.#cancel = null;
    if (!next) return;
    this.waiting = others;
    // One of the server's bots has no use for a place in the stands.
    const stander = outgoing?.botLevel ? null : outgoing?.peer;
    if (outgoing) room.unseat(outgoing, "forfeit");
    room.sit(next, [next.name]);
    if (stander) room.watch(stander);
  }
}
