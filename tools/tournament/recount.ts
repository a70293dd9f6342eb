// A second account of a tournament, written from its documented rules. It shares no code with the server's.
import { itemAt } from "@wellduel/engine";
import type { Pairing, PairingSource, TournamentView } from "@wellduel/protocol";

/** An entrant's index; null for nobody; undefined while it is not known. */
type Side = number | null | undefined;

interface Count extends Pick<Pairing, "bracket" | "round" | "sources" | "firstTo"> {
  players: Side[];
  wins: number[];
  winner: Side;
}

const areEntrants = (players: Side[]): players is number[] => players.every((each) => typeof each === "number");

/** It is told what happened, in order. Of the tournament itself it takes only the format and how the pairings connect. */
export class Recount {
  readonly pairings: readonly Count[];
  readonly #entrants: readonly number[];
  readonly #format: TournamentView["settings"]["format"];
  readonly #withdrawn = new Set<number>();

  constructor({ entrants, pairings, settings }: TournamentView) {
    this.#entrants = [...entrants.keys()];
    this.#format = settings.format;
    this.pairings = pairings.map(({ bracket, round, sources, firstTo }) => ({
      ...{ bracket, round, sources, firstTo },
      ...{ players: [], wins: [0, 0], winner: undefined },
    }));
    this.#moveOn();
  }

  game(index: number, seat: number, isForfeit: boolean): void {
    const { wins, firstTo, players } = itemAt(this.pairings, index);
    wins[seat] = itemAt(wins, seat) + 1;
    if (isForfeit || wins[seat] === firstTo) this.award(index, players[seat]);
  }

  award(index: number, winner: Side): void {
    itemAt(this.pairings, index).winner = winner;
    this.#moveOn();
  }

  /** A replay is a correction to 0–0. */
  correct(index: number, [first, second]: readonly [number, number]): void {
    const pairing = itemAt(this.pairings, index);
    pairing.wins = [first, second];
    this.award(index, first === second ? undefined : pairing.players[Number(second > first)]);
  }

  withdraw(entrant: number): void {
    this.#withdrawn.add(entrant);
    this.#moveOn();
  }

  /** The pairings that the entrant has won or lost, byes apart. */
  playedBy(entrant: number): Count[] {
    return this.pairings.filter(({ players }) => areEntrants(players) && players.includes(entrant));
  }

  totalsOf(entrant: number) {
    const played = this.playedBy(entrant);
    const games = (isOwn: boolean) =>
      played.reduce((sum, { wins, players }) => sum + itemAt(wins, Number((players[1] === entrant) === isOwn)), 0);
    const wins = played.filter(({ winner }) => winner === entrant).length;
    return { wins, losses: played.length - wins, gameWins: games(true), gameLosses: games(false) };
  }

  /** By entrant, once it is over. */
  get places(): number[] {
    const merits = this.#entrants.map((each) =>
      this.#format === "roundRobin" ? this.#meritInTable(each) : this.#meritInBracket(each),
    );
    return merits.map((own) => 1 + merits.filter((other) => other > own).length);
  }

  /** The four tie-breaks, as the digits of one number. */
  #meritInTable(entrant: number): number {
    const { wins, gameWins, gameLosses } = this.totalsOf(entrant);
    const beaten = this.playedBy(entrant).flatMap((each) =>
      each.winner === entrant ? (this.#loserOf(each) ?? []) : [],
    );
    const amongTied = beaten.filter((other) => this.totalsOf(other).wins === wins).length;
    return [wins, amongTied, gameWins - gameLosses, gameWins].reduce((merit, digit) => merit * 10_000 + digit);
  }

  /** How far they came. */
  #meritInBracket(entrant: number): number {
    const played = this.playedBy(entrant);
    const lost = played.filter(({ winner }) => winner !== entrant);
    const knockout = lost[this.#format === "double" ? 1 : 0];
    if (!knockout) return Number.POSITIVE_INFINITY;
    if (knockout.bracket === "final") return this.pairings.length;
    return knockout.round + (played.some(({ bracket, winner }) => bracket === "third" && winner === entrant) ? 0.5 : 0);
  }

  #loserOf({ players, winner }: Count): Side {
    return winner === undefined || winner === null ? winner : players[1 - players.indexOf(winner)];
  }

  #sideFrom({ from, index }: PairingSource): Side {
    if (from === "seed") return this.#entrants[index] ?? null;
    const earlier = itemAt(this.pairings, index);
    return from === "winner" ? earlier.winner : this.#loserOf(earlier);
  }

  #moveOn(): void {
    for (const pairing of this.pairings) {
      const first = pairing.bracket === "final" && pairing.round === 2 && this.pairings[pairing.sources[0].index];
      const isUnneeded = first && first.winner !== undefined && first.winner === first.players[0];
      const players = pairing.sources.map((source) => (isUnneeded ? null : this.#sideFrom(source)));
      if (players.some((each, seat) => each !== pairing.players[seat]))
        Object.assign(pairing, { players, wins: [0, 0], winner: undefined });
      if (pairing.winner !== undefined || players.includes(undefined)) continue;
      if (!areEntrants(players)) pairing.winner = players[0] ?? players[1];
      else if (players.some((each) => this.#withdrawn.has(each))) {
        const byDefault = this.#format === "roundRobin" ? null : Math.min(...players);
        pairing.winner = players.find((each) => !this.#withdrawn.has(each)) ?? byDefault;
      }
    }
  }
}
