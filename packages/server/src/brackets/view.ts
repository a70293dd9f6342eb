import { itemAt } from "@wellduel/engine";
import type { Pairing, TournamentView } from "@wellduel/protocol";
import type { IsHere } from "./schedule.ts";
import { placesOf, totalsOf } from "./standings.ts";
import type { StoredPairing, TournamentState } from "./state.ts";

/** The organiser's pick while it is being played. Otherwise the latest round's, and of those the first to be called. */
function featuredOf({ pairings, featured }: TournamentState): number | null {
  if (featured !== null && pairings[featured]?.room?.hasStarted) return featured;
  const depths: number[] = [];
  for (const { sources, round } of pairings)
    depths.push(Math.max(...sources.map(({ from, index }) => (from === "seed" ? round : itemAt(depths, index) + 1))));
  const playing = pairings.flatMap(({ room, bracket }, index) =>
    room?.hasStarted ? { index, openedMs: room.openedMs, depth: bracket === "third" ? 0 : itemAt(depths, index) } : [],
  );
  return playing.sort((a, b) => b.depth - a.depth || a.openedMs - b.openedMs)[0]?.index ?? null;
}

function shownPairing(stored: StoredPairing, absentMs: number): Pairing {
  const { bracket, round, sources, players, firstTo, wins, room, outcome } = stored;
  const shown = { bracket, round, sources, players, firstTo, wins };
  if (outcome) return { ...shown, status: "over", winner: outcome.winner ?? undefined, reason: outcome.reason };
  if (!room) return { ...shown, status: "waiting" };
  if (room.hasStarted) return { ...shown, status: "playing", room: room.code };
  return { ...shown, status: "called", room: room.code, readyByMs: room.openedMs + absentMs };
}

export function viewOf(state: TournamentState, isHere: IsHere, nowMs: number): TournamentView {
  const { code, phase, settings, organiser, paused, cancelled, removed, acts, createdMs } = state;
  const [places, totals] = [placesOf(state), totalsOf(state)];
  const entrants = state.entrants.map((entrant, index) => ({
    ...entrant,
    here: entrant.botLevel !== undefined || isHere(entrant.id) || undefined,
    place: places[index],
    ...itemAt(totals, index),
  }));
  return {
    ...{ code, phase, settings, organiser, paused, cancelled, entrants, removed, acts, createdMs },
    pairings: state.pairings.map((pairing) => shownPairing(pairing, settings.absentMinutes * 60_000)),
    featured: featuredOf(state),
    nowMs: Math.round(nowMs),
  };
}
