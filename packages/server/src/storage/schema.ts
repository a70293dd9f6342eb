import type { Mode, ResultReason, RuleSetName } from "@wellduel/engine";
import type { Generated, Kysely } from "kysely";

/** Booleans are 0 and 1, and times are milliseconds since 1970, so that any SQL database holds them alike. */
export interface Tables {
  profiles: {
    id: string;
    name: string;
    /** What two names must not share. */
    name_key: string;
    rating: number | null;
    deviation: number;
    volatility: number;
    rated_matches: number;
    /** While the rating is provisional: a hash for each opponent so far, with spaces between. */
    opponents: Generated<string>;
    /** The rating is no longer provisional. */
    established: Generated<number>;
    /** The deviation is as it was then, and has grown since. */
    rated_ms: number | null;
    created_ms: number;
  };
  /** A row for each rated series that two profiles arranged in the last day. */
  pair_slots: { pair: string; slot: number; until_ms: number };
  devices: { secret_hash: string; profile_id: string; records: string | null };
  /** A hash for each secret of a deleted profile, by which a device that was away learns of the deletion. */
  deleted_devices: { mark: string };
  /** Values that a server makes once. */
  keepsakes: { name: string; value: string };
  link_codes: { code_hash: string; profile_id: string; expires_ms: number };
  matches: {
    id: string;
    ended_ms: number;
    rules: RuleSetName;
    /** Its rules differed from that preset's. */
    custom: Generated<number>;
    mode: Mode;
    /** Null for the mode's default. */
    goal: number | null;
    winner: number | null;
    reason: ResultReason;
    frames: number;
    /** Null for solo and the duel. It counts seats that did not play. */
    seats: number | null;
    /** For a game of a series that the server ran. */
    first_to: number | null;
    series_game: number | null;
    series_over: number | null;
    series_winner: number | null;
  };
  match_players: {
    match_id: string;
    seat: number;
    /** These three are the match's, so that one index serves a page of history. */
    ended_ms: number;
    listed: number;
    /** A bit for each feature that a client needs to show it. */
    needs: Generated<number>;
    profile_id: string | null;
    name: string;
    bot: number;
    pieces: number;
    lines: number;
    attack: number;
    score: number;
    /** In such a series, after this game. */
    series_wins: number | null;
    rating_before: number | null;
    rating_after: number | null;
    /** These four only with many seats. `frames` is how long the board lasted. */
    place: number | null;
    team: number | null;
    knockouts: number | null;
    frames: number | null;
  };
  /** A recording has no names, so deleting a profile need not rewrite any. */
  replays: { match_id: string; ended_ms: number; recording: Uint8Array };
  /** `standing` is lower for a better record, in any mode. For `mode`, see record-keys.ts. */
  records: { profile_id: string; mode: string; standing: number; match_id: string; ended_ms: number };
  bans: { subject: string; label: string; created_ms: number };
  /** All that is read or changed often. Its state, which is large, has a row of its own. */
  tournaments: {
    code: string;
    revision: number;
    /** How many there have been. */
    chat_lines: Generated<number>;
    chat_erasures: Generated<number>;
    /** `unplayed` is cancelled before the start. */
    stage: "open" | "running" | "finished" | "cancelled" | "unplayed";
    listed: number;
    needs_rooms: number;
    /** A keyed hash of its creator's address, until it is over. */
    address_hash: string | null;
    /** When something last happened in it. */
    active_ms: number;
    /** Its row in a list, as JSON. */
    summary: string;
  };
  /** The JSON of brackets/state.ts. */
  tournament_states: { code: string; state: string };
  /** Everyone whom a state names. Those who take part are its entrants and its organiser. */
  tournament_people: { code: string; profile_id: string; created_ms: number; takes_part: number; place: number | null };
  tournament_games: {
    match_id: string;
    code: string;
    pairing: number;
    attempt: number;
    ended_ms: number;
    /** It had a winner, and came in time. */
    counted: number;
    /** If it settled ratings: the two entrants' indexes. */
    rated_players: string | null;
  };
  tournament_chat: { code: string; number: number; profile_id: string | null; line: string };
  /** The profiles that watch through one node, with spaces between, and a hash of that text. */
  tournament_presence: { code: string; node: string; until_ms: number; digest: string; profiles: string };
  /** A row for each tournament that was created in the last day. */
  tournament_creations: { address_hash: string; until_ms: number };
  /** These two are a cluster's. A node's lease, by the database's clock, covers all the rooms that it owns. */
  nodes: {
    id: string;
    lease_ends_ms: number;
    has_redis: number;
    /** Null for a node of the first release, which had neither. */
    url: string | null;
    name: string | null;
    /** Of the certificate that it serves, if any. */
    fingerprint: string | null;
    /** How many it has. Null while it has no capacity for another. */
    rooms: number | null;
  };
  room_owners: { code: string; node: string; epoch: number };
  /** `version` repeats the snapshot's own, so that a node can pass over a room that it could not read. */
  live_rooms: { code: string; snapshot: string; version: Generated<number> };
  live_log: { match_id: string; position: number; code: string; batch: string };
}

/** The bits of `needs`. They are stored, so none may change. */
export const FEATURE_BITS = { manySeats: 1, customRules: 2, practice: 4 } as const;

/** The stages of a tournament that count against the limits. */
export const UNFINISHED = ["open", "running"] as const;

export type Database = Kysely<Tables>;

export { DELETED_NAME } from "@wellduel/protocol";

/** Data that this server must not touch. Unlike a disk fault, it will not mend by waiting. */
export class UnusableData extends Error {}
