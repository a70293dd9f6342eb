import { isDeepStrictEqual } from "node:util";
import { Refusal, type TournamentPerson, type TournamentSettingsChange } from "@wellduel/protocol";
import { comeBack, enter, erase, leave, rename } from "./entries.ts";
import type { TournamentEvent } from "./events.ts";
import { type Act, cancel, manage, start } from "./organising.ts";
import { settle } from "./pairings.ts";
import { applyReport } from "./reports.ts";
import { newSettings } from "./settings.ts";
import { TOURNAMENT_VERSION, type TournamentState } from "./state.ts";

/** Every act is listed, so past this many the organiser can only start, resume or cancel. */
export const MOST_ACTS = 500;
const ALWAYS_ALLOWED = ["start", "resume", "cancel", "close"];
const LISTED_ONCE_IN_A_ROW = ["configure", "seed", "feature"];

export function newTournament(
  code: string,
  organiser: TournamentPerson,
  change: TournamentSettingsChange & { readonly title: string },
  nowMs: number,
): TournamentState {
  return {
    ...{ version: TOURNAMENT_VERSION, code, organiser, settings: newSettings(change), createdMs: Math.round(nowMs) },
    ...{ phase: "open", paused: false, cancelled: false, featured: null },
    ...{ entrants: [], removed: [], pairings: [], acts: [] },
  };
}

function list(state: TournamentState, act: NonNullable<Act>, atMs: number): void {
  if (LISTED_ONCE_IN_A_ROW.includes(act.kind) && state.acts.at(-1)?.kind === act.kind) state.acts.pop();
  if (state.acts.length >= MOST_ACTS && !ALWAYS_ALLOWED.includes(act.kind))
    throw new Refusal("too_many_acts", { max: MOST_ACTS });
  state.acts.push({ ...act, atMs });
}

async function change(state: TournamentState, event: TournamentEvent, nowMs: number): Promise<Act> {
  switch (event.kind) {
    case "start":
    case "manage":
      if (event.by !== state.organiser.id) throw new Refusal("not_organiser");
      return event.kind === "start" ? start(state, event) : manage(state, event.action.kind, event.action, event.newId);
    case "close":
      cancel(state);
      return { kind: "close" };
    case "enter":
      enter(state, { ...event.entrant });
      return null;
    case "leave":
      leave(state, event.by);
      return null;
    case "back":
      comeBack(state, event.id);
      return null;
    case "profileRenamed":
      rename(state, event.id, event.name);
      return null;
    case "profileDeleted": {
      // Nobody else could start it or resume it.
      const isStuck = event.id === state.organiser.id && state.phase === "open";
      if (event.id === state.organiser.id) state.paused = false;
      erase(state, event.id, event.newId);
      if (isStuck) cancel(state);
      return isStuck ? { kind: "close" } : null;
    }
    default:
      applyReport(state, event, nowMs);
      return null;
  }
}

/** Of all that an event may change in place. It runs for every game, and `structuredClone` is slow on 500 pairings. */
function copyOf(state: TournamentState): TournamentState {
  const copies = <Item extends object>(items: readonly Item[]) => items.map((item) => ({ ...item }));
  return {
    ...state,
    settings: { ...state.settings },
    organiser: { ...state.organiser },
    entrants: copies(state.entrants),
    removed: copies(state.removed),
    pairings: state.pairings.map((each) => ({ ...each, wins: [...each.wins], room: each.room && { ...each.room } })),
    acts: state.acts.map((act) => (act.entrant ? { ...act, entrant: { ...act.entrant } } : act)),
  };
}

/** Returns the changed tournament, or the very same object if nothing changed. A request can be refused, and a report cannot. */
export async function applyEvent(
  before: TournamentState,
  event: TournamentEvent,
  nowMs: number,
): Promise<TournamentState> {
  const [state, atMs] = [copyOf(before), Math.round(nowMs)];
  const act = await change(state, event, atMs);
  if (act) list(state, act, atMs);
  if (state.phase === "running") settle(state);
  if (state.phase === "over") state.paused = false;
  return isDeepStrictEqual(state, before) ? before : state;
}
