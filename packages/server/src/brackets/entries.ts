import { DELETED_NAME, MOST_ENTRANTS, Refusal, type TournamentPerson, type TournamentPhase } from "@wellduel/protocol";
import type { TournamentState } from "./state.ts";

export function requirePhase({ phase }: TournamentState, ...allowed: TournamentPhase[]): void {
  if (!allowed.includes(phase)) throw new Refusal("tournament_phase", { given: phase });
}

export function requireEntrant({ entrants }: TournamentState, id: string) {
  const entrant = entrants.find((each) => each.id === id);
  if (!entrant) throw new Refusal("not_entered");
  return entrant;
}

export function checkEntrantCount({ settings }: TournamentState, count: number): void {
  const max = MOST_ENTRANTS[settings.format];
  if (count > max) throw new Refusal("tournament_full", { max });
}

export function enter(state: TournamentState, entrant: TournamentPerson): void {
  if (state.entrants.some(({ id }) => id === entrant.id)) return;
  if (state.removed.some(({ id }) => id === entrant.id)) throw new Refusal("kept_out");
  requirePhase(state, "open");
  checkEntrantCount(state, state.entrants.length + 1);
  state.entrants.push(entrant);
}

/** From the start an entrant keeps their seed and their results, and loses the pairings that are left. */
export function leave(state: TournamentState, id: string): void {
  requirePhase(state, "open", "running");
  const entrant = requireEntrant(state, id);
  if (state.phase === "open") state.entrants = state.entrants.filter((each) => each !== entrant);
  else entrant.withdrawn = true;
}

export function comeBack(state: TournamentState, id: string): void {
  state.idle &&= state.idle.filter((each) => state.entrants[each]?.id !== id);
}

/** Everywhere that the tournament names this profile. */
function mentionsOf({ organiser, entrants, removed, acts }: TournamentState, id: string): TournamentPerson[] {
  return [organiser, ...entrants, ...removed, ...acts.flatMap(({ entrant }) => entrant ?? [])].filter(
    (each) => each.id === id,
  );
}

export function rename(state: TournamentState, id: string, name: string): void {
  for (const person of mentionsOf(state, id)) person.name = name;
}

export function erase(state: TournamentState, id: string, newId: string): void {
  if (state.phase !== "over" && state.entrants.some((each) => each.id === id)) leave(state, id);
  // A correction can open a finished tournament again, which must then not wait for them.
  for (const entrant of state.entrants) if (entrant.id === id) entrant.withdrawn = true;
  state.removed = state.removed.filter((each) => each.id !== id);
  for (const person of mentionsOf(state, id)) Object.assign(person, { id: newId, name: DELETED_NAME });
}
