import { itemAt } from "@wellduel/engine";
import type { PairingSource } from "@wellduel/protocol";
import type { Position } from "./layout.ts";
import type { StoredPairing, TournamentState } from "./state.ts";

type Outcome = NonNullable<StoredPairing["outcome"]>;

export function newPairing(position: Position, firstTo: number): StoredPairing {
  return {
    ...position,
    players: [null, null],
    firstTo,
    wins: [0, 0],
    attempt: 0,
    countsFrom: 0,
    room: null,
    outcome: null,
  };
}

/** Its two entrants, once both are known. */
export function bothPlayers({ players: [first, second] }: StoredPairing): [number, number] | null {
  return first === null || second === null ? null : [first, second];
}

/** Null if it is not decided, had no winner or was a bye. */
export function loserOf({ players, outcome }: StoredPairing): number | null {
  return !outcome || outcome.winner === null ? null : (players.find((each) => each !== outcome.winner) ?? null);
}

/** Nothing more from its room will count. */
export function giveUpRoom(pairing: StoredPairing): void {
  if (pairing.room) pairing.attempt++;
  pairing.room = null;
}

export function decide(pairing: StoredPairing, outcome: Outcome): void {
  giveUpRoom(pairing);
  pairing.outcome = outcome;
}

/** Back to 0–0, with none of its games counting. */
export function reset(pairing: StoredPairing): void {
  const attempt = pairing.attempt + 1;
  Object.assign(pairing, { wins: [0, 0], attempt, countsFrom: attempt, room: null, outcome: null });
}

/** Between two who will not play. A bracket needs a winner, so it takes the better seed. A round robin does not. */
export function winnerByDefault({ settings }: TournamentState, players: readonly number[], missing: readonly number[]) {
  const [present] = players.filter((each) => !missing.includes(each));
  return present ?? (settings.format === "roundRobin" ? null : Math.min(...players));
}

/** An entrant; null for a bye; undefined while it is not known. */
function playerFrom({ entrants, pairings }: TournamentState, { from, index }: PairingSource) {
  if (from === "seed") return index < entrants.length ? index : null;
  const earlier = itemAt(pairings, index);
  if (!earlier.outcome) return undefined;
  return from === "winner" ? earlier.outcome.winner : loserOf(earlier);
}

function playersOf(state: TournamentState, { bracket, round, sources }: StoredPairing) {
  const [first, second] = sources.map((source) => playerFrom(state, source));
  const isSecondFinal = bracket === "final" && round === 2;
  // It is needed only if the first was the first loss of whoever came from the winners' bracket.
  const isNotNeeded = isSecondFinal && second === itemAt(state.pairings, sources[0].index).players[0];
  return isNotNeeded ? ([null, null] as const) : ([first, second] as const);
}

const hasBegun = ({ outcome, wins, room }: StoredPairing) =>
  wins.some(Boolean) || room?.hasStarted === true || (outcome !== null && outcome.reason !== "withdrawn");

/**
 * Brings every pairing's players up to date with the earlier results, and decides byes and the pairings of those who have
 * withdrawn. A pairing whose players change starts again. Returns how many of those had been played or begun.
 */
export function settle(state: TournamentState): number {
  let undone = 0;
  for (const pairing of state.pairings) {
    if (pairing.outcome?.reason === "bye") pairing.outcome = null;
    const [first, second] = playersOf(state, pairing);
    const before = bothPlayers(pairing);
    if (before && (before[0] !== first || before[1] !== second)) {
      undone += Number(hasBegun(pairing));
      reset(pairing);
    }
    pairing.players = [first ?? null, second ?? null];
    if (pairing.outcome || first === undefined || second === undefined) continue;
    const players = bothPlayers(pairing);
    const withdrawn = players?.filter((each) => itemAt(state.entrants, each).withdrawn) ?? [];
    if (!players) decide(pairing, { winner: first ?? second, reason: "bye" });
    else if (withdrawn.length > 0)
      decide(pairing, { winner: winnerByDefault(state, players, withdrawn), reason: "withdrawn" });
  }
  state.phase = state.pairings.every(({ outcome }) => outcome) ? "over" : "running";
  return undone;
}
