import { itemAt } from "@wellduel/engine";
import type { TournamentEntrant } from "@wellduel/protocol";
import { sourcesPastByes } from "@wellduel/protocol/tournament";
import { bothPlayers, loserOf } from "./pairings.ts";
import type { StoredPairing, TournamentState } from "./state.ts";

type Totals = Pick<TournamentEntrant, "wins" | "losses" | "gameWins" | "gameLosses">;
type Places = (number | undefined)[];

/** By entrant, over the decided pairings. */
export function totalsOf({ entrants, pairings }: Pick<TournamentState, "entrants" | "pairings">): Totals[] {
  const totals = entrants.map(() => ({ wins: 0, losses: 0, gameWins: 0, gameLosses: 0 }));
  for (const pairing of pairings) {
    if (!pairing.outcome) continue;
    for (const [seat, player] of bothPlayers(pairing)?.entries() ?? []) {
      const own = itemAt(totals, player);
      own[pairing.outcome.winner === player ? "wins" : "losses"]++;
      own.gameWins += itemAt(pairing.wins, seat);
      own.gameLosses += itemAt(pairing.wins, 1 - seat);
    }
  }
  return totals;
}

/** By pairings won; then by those won against the others who have as many; then by game difference; then by games won. */
function tablePlaces(state: TournamentState): Places {
  const totals = totalsOf(state);
  const isAmongEquals = (pairing: StoredPairing) =>
    new Set(bothPlayers(pairing)?.map((player) => itemAt(totals, player).wins)).size === 1;
  const amongEquals = totalsOf({ entrants: state.entrants, pairings: state.pairings.filter(isAmongEquals) });
  const keys = totals.map(({ wins, gameWins, gameLosses }, player) => [
    wins,
    itemAt(amongEquals, player).wins,
    gameWins - gameLosses,
    gameWins,
  ]);
  const isAhead = (other: number[], own: number[]) =>
    (other.map((value, step) => value - itemAt(own, step)).find(Boolean) ?? 0) > 0;
  return keys.map((own) => 1 + keys.filter((other) => isAhead(other, own)).length);
}

/** The pairings that will have two players, whatever the results. */
function withoutByes(state: TournamentState): StoredPairing[] {
  const sources = sourcesPastByes(state);
  return state.pairings.filter((_, index) => !itemAt(sources, index).includes(null));
}

/** Those who go out in the same round share a place, below all who go further. */
function bracketPlaces(state: TournamentState): Places {
  const { entrants, pairings, settings } = state;
  const places: Places = entrants.map(() => undefined);
  const give = (player: number | null | undefined, place: number) => {
    if (typeof player === "number") places[player] = place;
  };
  const lastChance = settings.format === "double" ? "losers" : "main";
  const knockouts = withoutByes(state).filter(({ bracket }) => bracket === lastChance);
  const third = pairings.find(({ bracket }) => bracket === "third");
  const semiFinals = third?.sources.map(({ index }) => pairings[index]) ?? [];
  for (const pairing of knockouts.filter((each) => !semiFinals.includes(each))) {
    const later = knockouts.filter(({ round }) => round > pairing.round).length;
    give(loserOf(pairing), (lastChance === "losers" ? 3 : 2) + later);
  }
  const finals = pairings.filter(({ bracket }) => bracket === "final");
  const final = finals.length > 0 ? finals.findLast(({ outcome }) => outcome?.reason !== "bye") : knockouts.at(-1);
  for (const [pairing, place] of [[final, 1] as const, [third, 3] as const]) {
    give(pairing?.outcome?.winner, place);
    give(pairing && loserOf(pairing), place + 1);
  }
  return places;
}

/** By entrant. */
export function placesOf(state: TournamentState): Places {
  if (state.pairings.length === 0) return state.entrants.map(() => undefined);
  return state.settings.format === "roundRobin" ? tablePlaces(state) : bracketPlaces(state);
}
