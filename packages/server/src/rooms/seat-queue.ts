import { type Cancel, Refusal } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { Runtime } from "../support/runtime.ts";
import type { Player, RosterView } from "./roster.ts";
import type { RoundsView } from "./rounds.ts";

/** Seating a new player clears the result, so the result is shown for this long first. */
const RESULT_SHOWN_MS = 5000;

/** The spectators who wait for a seat. The first takes any that comes free, or the loser's: the winner stays on. */
export class SeatQueue {
  #waiting: readonly Client[] = [];
  #cancelTurn: Cancel | null = null;

  constructor(
    private readonly roster: Pick<RosterView, "players" | "spectators" | "freeSeats">,
    private readonly rounds: RoundsView,
    private readonly runtime: Runtime<"clock" | "limits">,
    private readonly onTurn: (next: Client, outgoing: Player | undefined) => void,
  ) {}

  get waiting(): readonly Client[] {
    return this.#waiting;
  }

  /** Whoever has just lost the match, or in a series the series, while someone waits. */
  get playerLosingSeat(): Player | undefined {
    const { roster, rounds } = this;
    const { winner = null, seriesWon } = rounds.current?.result ?? {};
    if (this.#waiting.length === 0 || winner === null || roster.freeSeats.length > 0) return undefined;
    if (rounds.setup.settings.firstTo > 0 && !seriesWon) return undefined;
    return roster.players.find(({ seats }) => !seats.includes(winner));
  }

  set(client: Client, wantsSeat: boolean): void {
    if (wantsSeat === this.#waiting.includes(client) || !this.roster.spectators.has(client)) return;
    const max = this.runtime.limits.seatLine;
    if (wantsSeat && this.#waiting.length >= max) throw new Refusal("line_full", { max });
    this.#waiting = wantsSeat ? [...this.#waiting, client] : this.#waiting.filter((each) => each !== client);
  }

  /** Call it after the roster or the round changes. Returns whether the last one who waited has just gone. */
  review(): boolean {
    const { roster, rounds } = this;
    if (this.#waiting.length === 0 && !this.#cancelTurn) return false;
    this.#waiting = this.#waiting.filter((client) => roster.spectators.has(client));
    const hasSeat = this.#waiting.length > 0 && (roster.freeSeats.length > 0 || this.playerLosingSeat);
    if (rounds.matchIsOn || !hasSeat) this.stop();
    else this.#cancelTurn ??= this.runtime.clock.after(rounds.current ? RESULT_SHOWN_MS : 0, () => this.#takeTurn());
    return this.#waiting.length === 0;
  }

  stop(): void {
    this.#cancelTurn?.();
    this.#cancelTurn = null;
  }

  #takeTurn(): void {
    const outgoing = this.playerLosingSeat;
    const [next, ...others] = this.#waiting;
    this.#cancelTurn = null;
    this.#waiting = others;
    if (next) this.onTurn(next, outgoing);
  }
}
