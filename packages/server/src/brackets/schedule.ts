import { itemAt } from "@wellduel/engine";
import { bothPlayers } from "./pairings.ts";
import type { TournamentState } from "./state.ts";

/** Whether the entrant of this id has the tournament open. */
export type IsHere = (id: string) => boolean;

/** In a league, they let a deadline pass and have not been back since. They may have left a tab open for days. */
export function isIdle({ entrants, idle = [] }: TournamentState, id: string): boolean {
  return idle.some((entrant) => entrants[entrant]?.id === id);
}

export const unlessIdle =
  (state: TournamentState, isHere: IsHere): IsHere =>
  (id) =>
    isHere(id) && !isIdle(state, id);

/** The pairings to open a room for now, the earliest rounds first. No entrant is in two, nor in one that has a room. */
export function duePairings(
  { phase, paused, settings, entrants, pairings }: TournamentState,
  isHere: IsHere,
): number[] {
  if (phase !== "running" || paused) return [];
  const busy = new Set(pairings.flatMap(({ room, players }) => (room ? players : [])));
  const isFree = (player: number) => {
    const { id, botLevel } = itemAt(entrants, player);
    return !busy.has(player) && (settings.pace === "live" || botLevel !== undefined || isHere(id));
  };
  const due: number[] = [];
  for (const [index, pairing] of pairings.entries()) {
    const players = bothPlayers(pairing);
    if (pairing.outcome || !players?.every(isFree)) continue;
    for (const player of players) busy.add(player);
    due.push(index);
  }
  return due;
}

/** The entrant's pairing that has a room. */
export function pairingOf({ entrants, pairings }: TournamentState, id: string): number | null {
  const player = entrants.findIndex((each) => each.id === id);
  const index = pairings.findIndex(({ room, players }) => room && players.includes(player));
  return index < 0 ? null : index;
}
