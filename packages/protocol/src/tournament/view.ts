import * as z from "zod/mini";
import { botLevel, count } from "../board.ts";
import { tournamentSettings } from "./settings.ts";

export const tournamentPhase = z.enum(["open", "running", "over"]);
export type TournamentPhase = z.infer<typeof tournamentPhase>;

/** A profile, or one of the server's bots under an id of its own. */
export const tournamentPerson = z.object({ id: z.string(), name: z.string(), botLevel: z.optional(botLevel) });
export type TournamentPerson = z.infer<typeof tournamentPerson>;

const entrant = z.extend(tournamentPerson, {
  /** They have the tournament open on some device. */
  here: z.optional(z.boolean()),
  withdrawn: z.optional(z.boolean()),
  /** In a bracket, once they are out or have won. In a round robin, as the table stands. Places can be shared. */
  place: z.optional(count),
  /** Pairings won and lost, byes apart, and then games. */
  wins: count,
  losses: count,
  gameWins: count,
  gameLosses: count,
});
export type TournamentEntrant = z.infer<typeof entrant>;

/** Where a pairing's player comes from: an index into `entrants`, or the winner or loser of an earlier pairing. */
export const pairingSource = z.object({ from: z.enum(["seed", "winner", "loser"]), index: count });
export type PairingSource = z.infer<typeof pairingSource>;

/** `main` is the only bracket, the winners' bracket or the round robin. Round 2 of `final` is played only if needed. */
export const bracketName = z.enum(["main", "losers", "final", "third"]);

/** How a pairing was decided. `forfeit`: the loser left the series. `absent`: they were not ready in time. */
export const pairingReason = z.enum(["played", "forfeit", "absent", "withdrawn", "awarded", "corrected", "bye"]);

const pairing = z.object({
  bracket: bracketName,
  /** From 1, within its bracket. */
  round: count,
  sources: z.tuple([pairingSource, pairingSource]),
  /** Indexes into `entrants`, which are also the seats of its room. Null for one who is not yet known, or for a bye. */
  players: z.tuple([z.nullable(count), z.nullable(count)]),
  /** `waiting` for its players to be known, free or there; `called` to its room; `playing`; or `over`. */
  status: z.enum(["waiting", "called", "playing", "over"]),
  firstTo: count,
  wins: z.tuple([count, count]),
  /** An index into `entrants`. A pairing can be over without one, if neither came or it was not needed. */
  winner: z.optional(count),
  reason: z.optional(pairingReason),
  /** While it is called or playing. */
  room: z.optional(z.string()),
  /** While it is called: by when both must be ready, on the clock of `nowMs`. */
  readyByMs: z.optional(count),
});
export type Pairing = z.infer<typeof pairing>;

/** What the organiser did, or with `close`, the server or its operator. A run of `configure` or `seed` is listed once. */
export const tournamentAct = z.object({
  kind: z.enum([
    ...["configure", "seed", "addBot", "remove", "readmit", "start", "withdraw", "pause", "resume"],
    ...["award", "replay", "correct", "feature", "cancel", "close"],
  ] as const),
  atMs: count,
  entrant: z.optional(tournamentPerson),
  pairing: z.optional(count),
  wins: z.optional(z.tuple([count, count])),
  /** How many later pairings it undid. */
  undone: z.optional(count),
});
export type TournamentAct = z.infer<typeof tournamentAct>;

/** All of a tournament that is shown, apart from its standings, which follow from `entrants`. */
export const tournamentView = z.object({
  code: z.string(),
  phase: tournamentPhase,
  settings: tournamentSettings,
  organiser: tournamentPerson,
  paused: z.boolean(),
  /** It is over without having been played out. */
  cancelled: z.boolean(),
  /** From the start, in the order of their seeds. */
  entrants: z.array(entrant),
  /** Those whom the organiser keeps out. */
  removed: z.array(tournamentPerson),
  /** Empty until the start. A pairing's index is its id, and its sources come before it. */
  pairings: z.array(pairing),
  /** The pairing that is being played for the stream to show: the organiser's pick, or else the most advanced. */
  featured: z.nullable(count),
  acts: z.array(tournamentAct),
  createdMs: count,
  /** The server's time, in milliseconds since 1970. */
  nowMs: count,
});
export type TournamentView = z.infer<typeof tournamentView>;

const standing = z.object({ id: z.string(), name: z.string(), place: count });
export type Standing = z.infer<typeof standing>;

export const tournament = z.extend(tournamentView, { standings: z.array(standing) });
export type Tournament = z.infer<typeof tournament>;

/** Those who have a place, the best first. */
export function standingsOf({ entrants }: Pick<TournamentView, "entrants">): Standing[] {
  return entrants
    .flatMap(({ id, name, place }) => (place === undefined ? [] : { id, name, place }))
    .sort((a, b) => a.place - b.place);
}

const changedItems = <Item extends z.ZodMiniType>(item: Item) =>
  z.object({ length: count, items: z.array(z.tuple([count, item])) });

/** The same as a view, but each of its long lists has only its new length, and the items that differ with their indexes. */
export const tournamentChange = z.extend(tournamentView, {
  entrants: changedItems(entrant),
  removed: changedItems(tournamentPerson),
  pairings: changedItems(pairing),
  acts: changedItems(tournamentAct),
});
export type TournamentChange = z.infer<typeof tournamentChange>;
