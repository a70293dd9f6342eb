import { itemAt } from "@wellduel/engine";
import {
  botName,
  MOST_BOT_ENTRANTS,
  type OrganiserAction,
  Refusal,
  type TournamentAct,
  type TournamentPerson,
} from "@wellduel/protocol";
import { hashOf } from "../support/secrets.ts";
import { checkEntrantCount, enter, leave, requireEntrant, requirePhase } from "./entries.ts";
import type { TournamentRequest } from "./events.ts";
import { layOut } from "./layout.ts";
import { bothPlayers, decide, giveUpRoom, newPairing, reset, settle } from "./pairings.ts";
import { changedSettings } from "./settings.ts";
import type { TournamentState } from "./state.ts";

/** What is listed of a change. Null if there was nothing to do, as after a double click. */
export type Act = Omit<TournamentAct, "atMs"> | null;

const personOf = ({ id, name, botLevel }: TournamentPerson): TournamentPerson => ({ id, name, botLevel });

export async function start(
  state: TournamentState,
  { ratings, lot }: Extract<TournamentRequest, { kind: "start" }>,
): Promise<Act> {
  requirePhase(state, "open");
  const { entrants, settings } = state;
  if (entrants.length < 2) throw new Refusal("too_few_entrants");
  const drawn = new Map(entrants.map(({ id }) => [id, Buffer.from(hashOf(lot + id), "base64url").readUInt32BE()]));
  const ratingOf = (id: string) => ratings[id] ?? -Number.MAX_SAFE_INTEGER;
  if (settings.seeding !== "hand") entrants.sort((a, b) => (drawn.get(a.id) ?? 0) - (drawn.get(b.id) ?? 0));
  if (settings.seeding === "rating") entrants.sort((a, b) => ratingOf(b.id) - ratingOf(a.id));
  const positions = await layOut(settings, entrants.length);
  const singleFinal = settings.format === "single" && positions.findLast(({ bracket }) => bracket === "main");
  state.pairings = positions.map((each) =>
    newPairing(each, each.bracket === "final" || each === singleFinal ? settings.finalFirstTo : settings.firstTo),
  );
  settle(state);
  return { kind: "start" };
}

export function cancel(state: TournamentState): void {
  requirePhase(state, "open", "running");
  Object.assign(state, { phase: "over", cancelled: true, paused: false });
  for (const pairing of state.pairings) giveUpRoom(pairing);
}

/** One that has its two players. A finished tournament's results can still be changed. */
function requirePairing(state: TournamentState, index: number) {
  if (state.cancelled) throw new Refusal("tournament_phase", { given: state.phase });
  const pairing = state.pairings[index];
  const players = pairing && bothPlayers(pairing);
  if (!pairing || !players) throw new Refusal("bad_pairing");
  return { pairing, players };
}

function settleIfConfirmed(state: TournamentState, confirmed = false): number | undefined {
  const undone = settle(state);
  if (undone > 0 && !confirmed) throw new Refusal("would_undo", { max: undone });
  return undone || undefined;
}

type ActionOf<Kind> = Extract<OrganiserAction, { kind: Kind }>;
type Actions = {
  readonly [Kind in OrganiserAction["kind"]]: (state: TournamentState, action: ActionOf<Kind>, newId: string) => Act;
};

const ACTIONS: Actions = {
  configure(state, { settings }) {
    requirePhase(state, "open");
    const before = JSON.stringify(state.settings);
    state.settings = changedSettings(state.settings, settings);
    checkEntrantCount(state, state.entrants.length);
    return JSON.stringify(state.settings) === before ? null : { kind: "configure" };
  },

  seed(state, { entrant: id, seed }) {
    requirePhase(state, "open");
    const [entrant, max] = [requireEntrant(state, id), state.entrants.length];
    if (seed < 1 || seed > max) throw new Refusal("out_of_range", { field: "seed", min: 1, max });
    state.entrants = state.entrants.filter((each) => each !== entrant).toSpliced(seed - 1, 0, entrant);
    state.settings.seeding = "hand";
    return { kind: "seed" };
  },

  addBot(state, { level }, newId) {
    if (state.entrants.filter(({ botLevel }) => botLevel).length >= MOST_BOT_ENTRANTS)
      throw new Refusal("too_many_bot_entrants", { max: MOST_BOT_ENTRANTS });
    const bot = { id: newId, name: botName(level), botLevel: level };
    enter(state, bot);
    return { kind: "addBot", entrant: personOf(bot) };
  },

  remove(state, { entrant: id }) {
    const entrant = requireEntrant(state, id);
    if (entrant.withdrawn) return null;
    leave(state, id);
    if (state.phase !== "open") return { kind: "withdraw", entrant: personOf(entrant) };
    if (!entrant.botLevel && id !== state.organiser.id) state.removed.push(personOf(entrant));
    return { kind: "remove", entrant: personOf(entrant) };
  },

  readmit(state, { entrant: id }) {
    requirePhase(state, "open");
    const entrant = state.removed.find((each) => each.id === id);
    state.removed = state.removed.filter((each) => each !== entrant);
    return entrant ? { kind: "readmit", entrant } : null;
  },

  pause(state, { paused }) {
    requirePhase(state, "running");
    if (paused === state.paused) return null;
    state.paused = paused;
    for (const pairing of state.pairings) if (!pairing.room?.hasStarted) giveUpRoom(pairing);
    return { kind: paused ? "pause" : "resume" };
  },

  award(state, { pairing: index, entrant: id }) {
    const { pairing, players } = requirePairing(state, index);
    const winner = players.find((each) => itemAt(state.entrants, each).id === id);
    if (pairing.outcome || winner === undefined) throw new Refusal("bad_pairing");
    decide(pairing, { winner, reason: "awarded" });
    return { kind: "award", pairing: index, entrant: personOf(itemAt(state.entrants, winner)) };
  },

  replay(state, { pairing: index, confirmed }) {
    const { pairing, players } = requirePairing(state, index);
    if (players.some((each) => itemAt(state.entrants, each).withdrawn)) throw new Refusal("bad_pairing");
    if (!pairing.outcome && !pairing.room?.hasStarted && !pairing.wins.some(Boolean)) return null;
    reset(pairing);
    return { kind: "replay", pairing: index, undone: settleIfConfirmed(state, confirmed) };
  },

  correct(state, { pairing: index, wins, confirmed }) {
    const { pairing, players } = requirePairing(state, index);
    const [first, second] = wins;
    if (first === second || Math.max(first, second) > pairing.firstTo)
      throw new Refusal("bad_field", { field: "wins", expected: `two different numbers from 0 to ${pairing.firstTo}` });
    const winner = first > second ? players[0] : players[1];
    if (pairing.outcome?.winner === winner && String(pairing.wins) === String(wins)) return null;
    pairing.wins = [first, second];
    decide(pairing, { winner, reason: "corrected" });
    return { kind: "correct", pairing: index, wins, undone: settleIfConfirmed(state, confirmed) };
  },

  feature(state, { pairing }) {
    requirePhase(state, "running");
    if (pairing !== null && !state.pairings[pairing]) throw new Refusal("bad_pairing");
    if (pairing === state.featured) return null;
    state.featured = pairing;
    return { kind: "feature", pairing: pairing ?? undefined };
  },

  cancel(state) {
    cancel(state);
    return { kind: "cancel" };
  },
};

export function manage<Kind extends OrganiserAction["kind"]>(
  state: TournamentState,
  kind: Kind,
  action: ActionOf<Kind>,
  newId: string,
): Act {
  return ACTIONS[kind](state, action, newId);
}
