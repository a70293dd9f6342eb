import { applyEvent } from "./changes.ts";
import type { Attempt, TournamentEvent } from "./events.ts";
import type { IsHere } from "./schedule.ts";
import type { TournamentState } from "./state.ts";

/** After an outage, the players who are awaited in the room have their full time again. */
export type CalledAgain = Attempt & { readonly kind: "calledAgain" };
/** An entrant has entered or watched again. */
type Back = { readonly kind: "back"; readonly id: string };
export type AnyEvent = TournamentEvent | CalledAgain | Back;

/** In a league, they let a deadline pass and have not been back since. They may have left a tab open for days. */
export function isIdle({ entrants, idle = [] }: TournamentState, id: string): boolean {
  return idle.some((entrant) => entrants[entrant]?.id === id);
}

export const unlessIdle =
  (state: TournamentState, isHere: IsHere): IsHere =>
  (id) =>
    isHere(id) && !isIdle(state, id);

/** `applyEvent`, and with it the record of who has come in time. */
export async function applyAnyEvent(state: TournamentState, event: AnyEvent, nowMs: number): Promise<TournamentState> {
  const { entrants, pairings, settings, idle = [] } = state;
  if (event.kind === "back")
    return isIdle(state, event.id) ? { ...state, idle: idle.filter((each) => entrants[each]?.id !== event.id) } : state;
  if (event.kind === "calledAgain") {
    const pairing = pairings[event.pairing];
    if (!pairing?.room || pairing.room.hasStarted || pairing.attempt !== event.attempt) return state;
    const room = { ...pairing.room, openedMs: Math.round(nowMs) };
    return { ...state, pairings: pairings.with(event.pairing, { ...pairing, room }) };
  }
  const after = await applyEvent(state, event, nowMs);
  if (event.kind !== "absent" || settings.pace !== "league" || after === state) return after;
  const absent = event.seats.flatMap((seat) => pairings[event.pairing]?.players[seat] ?? []);
  return { ...after, idle: [...new Set([...idle, ...absent])] };
}
