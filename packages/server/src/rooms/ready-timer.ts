import { hasManySeats } from "@wellduel/engine";
import type { Cancel } from "@wellduel/protocol";
import type { Runtime } from "../support/runtime.ts";
import type { Player, RosterView } from "./roster.ts";
import type { RoundsView } from "./rounds.ts";
import type { SeatQueue } from "./seat-queue.ts";

/** Gives a player who holds up the seat queue a limited time to be ready, in case they have walked away. */
export class ReadyTimer {
  /** Seated from the queue, and not ready since. */
  #newcomer: Player | undefined;
  #running: { readonly player: Player; readonly endsMs: number; readonly cancel: Cancel } | null = null;

  constructor(
    private readonly roster: Pick<RosterView, "players" | "freeSeats" | "wins" | "size">,
    private readonly rounds: RoundsView,
    private readonly seatQueue: Pick<SeatQueue, "waiting" | "playerLosingSeat">,
    private readonly runtime: Runtime<"clock" | "limits">,
    private readonly onExpired: (player: Player) => void,
  ) {}

  /** When this player's time is up, if they have a limit. */
  endsMsFor(player: Player): number | undefined {
    return this.#running?.player === player ? this.#running.endsMs : undefined;
  }

  seatedFromQueue(player: Player): void {
    this.#newcomer = player;
  }

  /** Call it after the roster or the round changes. */
  reconcile(): void {
    if (this.#newcomer?.ready) this.#newcomer = undefined;
    const player = this.#awaited;
    if (player === this.#running?.player) return;
    this.stop();
    if (!player) return;
    const { clock, limits } = this.runtime;
    const cancel = clock.after(limits.readyWithinMs, () => this.onExpired(player));
    this.#running = { player, endsMs: clock.now() + limits.readyWithinMs, cancel };
  }

  stop(): void {
    this.#running?.cancel();
    this.#running = null;
  }

  /**
   * Other than a newcomer, only a player for whom both a ready person and the queue are waiting. Otherwise a stranger
   * could unseat two friends who are choosing their settings, or who take a break within a series.
   */
  get #awaited(): Player | undefined {
    const { roster, rounds, seatQueue } = this;
    if (hasManySeats(roster.size)) return this.#sittingOut;
    if (rounds.matchOrSeriesIsOn || roster.freeSeats.length > 0 || seatQueue.playerLosingSeat) return undefined;
    if (this.#newcomer && roster.players.includes(this.#newcomer)) return this.#newcomer;
    const mostWins = Math.max(...roster.wins);
    const hasEnded = rounds.current?.result?.series?.isOver;
    const isWithinSeries = !hasEnded && mostWins > 0 && mostWins < rounds.setup.settings.firstTo;
    const isAwaited = seatQueue.waiting.length > 0 && roster.players.some(({ ready, bot }) => ready && !bot);
    return isAwaited && !isWithinSeries ? roster.players.find(({ ready, botLevel }) => !ready && !botLevel) : undefined;
  }

  /** A room of many seats starts without those who are not ready, so they hold up nobody but the queue. */
  get #sittingOut(): Player | undefined {
    const { roster, rounds, seatQueue } = this;
    if (!rounds.current || roster.freeSeats.length > 0 || seatQueue.waiting.length === 0) return undefined;
    return roster.players.find(({ sitsOut, ready, botLevel }) => sitsOut && !ready && !botLevel);
  }
}
