import { type Cancel, isLasting, Refusal } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { Runtime } from "../support/runtime.ts";
import type { Player, RosterView } from "./roster.ts";
import type { RoundsView } from "./rounds.ts";

/** Seating a new player clears the result, so the result is shown for this long first. */
const RESULT_SHOWN_MS = 5000;

/** Someone who waits, or whose connection was lost and whose place is kept until then. */
type Place = Client | { readonly person: string; readonly keptUntilMs: number };

const isPresent = (place: Place): place is Client => !("keptUntilMs" in place);

/** The spectators who wait for a seat. The first takes any that comes free, or the loser's: the winner stays on. */
export class SeatQueue {
  #places: readonly Place[] = [];
  #cancelTurn: Cancel | null = null;
  /** Who lost their seat by this match's result. If they queue, they wait for the next, and unseat nobody who beat them. */
  #unseated: { readonly match?: string | undefined; readonly people: readonly string[] } = { people: [] };

  constructor(
    private readonly roster: Pick<RosterView, "players" | "spectators" | "freeSeats">,
    private readonly rounds: RoundsView,
    private readonly runtime: Runtime<"clock" | "limits">,
    private readonly onTurn: (next: Client, outgoing: Player | undefined) => void,
  ) {}

  /** Those who are connected. Nobody waits for the others. */
  get waiting(): Client[] {
    return this.#places.filter(isPresent);
  }

  /** Whoever has just come last in the match, or in a series in its last match, while someone waits. */
  get playerLosingSeat(): Player | undefined {
    const { roster, rounds } = this;
    const { winner = null, seriesWon } = rounds.current?.result ?? {};
    const [next] = this.waiting;
    if (!next || winner === null || roster.freeSeats.length > 0) return undefined;
    if (rounds.setup.settings.firstTo > 0 && !seriesWon) return undefined;
    if (this.#unseatedByResult.includes(next.person)) return undefined;
    const places = rounds.current?.hosted.match.places ?? [];
    const placeOf = ({ seats }: Player) => Math.min(...seats.map((seat) => places[seat] ?? 1));
    const losers = roster.players.filter((player) => !player.sitsOut && placeOf(player) > 1);
    return losers.sort((a, b) => placeOf(b) - placeOf(a))[0];
  }

  get saved(): string[] {
    return this.#unexpired.map(({ person }) => person).filter(isLasting);
  }

  restore(saved: readonly string[]): void {
    this.#places = saved.map((person) => this.#keptPlace(person));
  }

  /** A person has one place, however many windows they have open. */
  set(client: Client, wantsSeat: boolean): void {
    const others = this.#unexpired.filter(({ person }) => person !== client.person);
    if (wantsSeat === others.length < this.#unexpired.length || !this.roster.spectators.has(client)) return;
    const max = this.runtime.limits.seatLine;
    if (wantsSeat && others.length >= max) throw new Refusal("line_full", { max });
    this.#places = wantsSeat ? [...others, client] : others;
  }

  /** The newest window takes over the person's place: an older one may be dead, and not yet known to be. */
  spectatorCame(client: Client): void {
    if (!client.quiet) this.#places = this.#unexpired.map((place) => (place.person === client.person ? client : place));
  }

  spectatorDropped(client: Client): void {
    const index = this.#places.indexOf(client);
    if (index < 0 || !isLasting(client.person)) return;
    const otherWindow = [...this.roster.spectators].find(({ person, quiet }) => person === client.person && !quiet);
    this.#places = this.#places.with(index, otherWindow ?? this.#keptPlace(client.person));
  }

  /** Call it after the roster or the round changes. */
  reconcile(): void {
    const { roster, rounds } = this;
    if (this.#places.length === 0 && !this.#cancelTurn) return;
    this.#places = this.#unexpired.filter((place) => !isPresent(place) || roster.spectators.has(place));
    if (!this.#hasTurn) this.stop();
    else
      this.#cancelTurn ??= this.runtime.clock.after(rounds.current?.result ? RESULT_SHOWN_MS : 0, () =>
        this.#takeTurns(),
      );
  }

  stop(): void {
    this.#cancelTurn?.();
    this.#cancelTurn = null;
  }

  get #unexpired(): Place[] {
    return this.#places.filter((place) => isPresent(place) || place.keptUntilMs > this.runtime.clock.now());
  }

  get #unseatedByResult(): readonly string[] {
    return this.#unseated.match === this.rounds.current?.saved.match ? this.#unseated.people : [];
  }

  #keptPlace(person: string): Place {
    return { person, keptUntilMs: this.runtime.clock.now() + this.runtime.limits.reclaimMs };
  }

  /** With many seats, a seat that has no board in the match can be taken during it. */
  get #hasTurn(): boolean {
    return this.waiting.length > 0 && (this.roster.freeSeats.length > 0 || this.playerLosingSeat !== undefined);
  }

  #takeTurns(): void {
    for (let [next] = this.waiting; next && this.#hasTurn; [next] = this.waiting) {
      const outgoing = this.playerLosingSeat;
      this.#places = this.#places.filter((place) => place !== next);
      if (outgoing)
        this.#unseated = {
          match: this.rounds.current?.saved.match,
          people: [...this.#unseatedByResult, outgoing.person],
        };
      this.onTurn(next, outgoing);
    }
    this.stop();
  }
}
