import {
  bracketName,
  pairingReason,
  pairingSource,
  tournamentAct,
  tournamentPerson,
  tournamentPhase,
  tournamentSettings,
} from "@wellduel/protocol";
import * as z from "zod/mini";

/** Raise it with any change that an earlier server would misread or lose. */
export const TOURNAMENT_VERSION = 1;

/** An index into the entrants, or null for nobody. */
const player = z.nullable(z.int());

const storedPairing = z.object({
  bracket: bracketName,
  round: z.int(),
  sources: z.tuple([pairingSource, pairingSource]),
  /** Null also for one who is not yet known. */
  players: z.tuple([player, player]),
  firstTo: z.int(),
  wins: z.tuple([z.int(), z.int()]),
  /** It rises whenever a room is given up, so that nothing more from that room counts. */
  attempt: z.int(),
  /** The games of earlier attempts do not count: the pairing has been replayed or undone since. */
  countsFrom: z.int(),
  room: z.nullable(z.object({ code: z.string(), openedMs: z.number(), hasStarted: z.boolean() })),
  outcome: z.nullable(z.object({ winner: player, reason: pairingReason })),
});
export type StoredPairing = z.infer<typeof storedPairing>;

/** All of a tournament. This is a stored format. */
export const tournamentState = z.object({
  version: z.int().check(z.maximum(TOURNAMENT_VERSION)),
  code: z.string(),
  phase: tournamentPhase,
  settings: tournamentSettings,
  organiser: tournamentPerson,
  paused: z.boolean(),
  cancelled: z.boolean(),
  entrants: z.array(z.extend(tournamentPerson, { withdrawn: z.optional(z.boolean()) })),
  removed: z.array(tournamentPerson),
  pairings: z.array(storedPairing),
  /** Indexes into `entrants`: see `isIdle`. */
  idle: z.optional(z.array(z.int())),
  /** The organiser's pick for the stream. */
  featured: z.nullable(z.int()),
  acts: z.array(tournamentAct),
  createdMs: z.number(),
});
export type TournamentState = z.infer<typeof tournamentState>;
