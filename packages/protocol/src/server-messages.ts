import { CLEAR_KINDS, hasManySeats, KEYS, MODES, RESULT_REASONS, RULE_SET_NAMES } from "@wellduel/engine";
import * as z from "zod/mini";
import { boardChange, botLevel, cells, count, kind, place, seatNumber } from "./board.ts";
import { roomSettings } from "./settings.ts";
import { errorDetail } from "./shared-errors.ts";
import { tournament, tournamentChange } from "./tournament/view.ts";

const phase = z.enum(["lobby", "countdown", "playing", "over"]);
export type Phase = z.infer<typeof phase>;

/** A name, with the marks that must be shown beside it. */
export const named = z.object({ name: z.string(), bot: z.optional(z.boolean()), guest: z.optional(z.boolean()) });
export type Named = z.infer<typeof named>;

/** `person` is the same for all of a device's connections. The first release did not send it. */
const identified = z.extend(named, { person: z.optional(z.string()) });
export type Identified = z.infer<typeof identified>;

/** A `person` with a dot is known only by a connection: it cannot come back, and a restarted server gives it to another. */
export const isLasting = (person: string) => !person.includes(".");

/** One connection in a room. A display is one with no person behind it, such as a stream's overlay. */
const person = z.extend(identified, { id: z.string(), display: z.optional(z.boolean()) });
export type Person = z.infer<typeof person>;

const chatLine = z.object({ number: count, from: person, seat: z.nullable(seatNumber), text: z.string() });
export type ChatLine = z.infer<typeof chatLine>;

const seat = z.extend(identified, {
  /** For one of the server's own bots. */
  botLevel: z.optional(botLevel),
  ready: z.boolean(),
  connected: z.boolean(),
  wins: count,
  wantsPause: z.boolean(),
  /** While not connected: how much longer the seat is kept. */
  reclaimMs: z.optional(count),
  /** While others wait for this player: how long they have to be ready, before they are moved to the audience. */
  readyWithinMs: z.optional(count),
  team: z.optional(count),
  /** With many seats: has a board in the match that is on, or whose result is shown. */
  playing: z.optional(z.boolean()),
});
export type Seat = z.infer<typeof seat>;

const ratingChange = z.object({ before: z.number(), after: z.number() });
export type RatingChange = z.infer<typeof ratingChange>;

export const playerResult = z.extend(named, {
  pieces: count,
  lines: count,
  attack: count,
  score: count,
  rating: z.optional(ratingChange),
  /** The rest only with many seats. `frames` is how long the board lasted, which in a race is its time. */
  seat: z.optional(seatNumber),
  place: z.optional(place),
  team: z.optional(count),
  knockouts: z.optional(count),
  frames: z.optional(count),
});

/** A node of a cluster, as the proxy in front knows it. It is safe in a URL. */
export const nodeName = z.string().check(z.regex(/^[a-z0-9-]{1,63}$/));

const ownProfile = z.object({ id: z.string(), name: z.string() });

/** How one board played. `chart` has its attack so far, or its lines where nothing is sent, after each whole step. */
const figures = z.object({
  keys: count,
  sent: count,
  cancelled: count,
  received: count,
  garbageCleared: count,
  bestCombo: count,
  bestChain: count,
  /** Keys beyond the fewest. Only to a client with the `practice` feature. */
  faults: z.optional(count),
  clears: z.partialRecord(z.enum(CLEAR_KINDS), count),
  chart: z.object({ stepFrames: count, totals: z.readonly(z.array(count)) }),
});

/** Where a series that the server runs stood after one of its games. */
export const seriesScore = z.object({
  firstTo: count,
  /** From 1. Drawn games count. */
  game: count,
  /** By seat. */
  wins: z.array(count),
  isOver: z.boolean(),
  /** Null until it is over, and if it was drawn or broken off. */
  winner: z.nullable(seatNumber),
});
export type SeriesScore = z.infer<typeof seriesScore>;

export const matchResult = z.object({
  winner: z.nullable(seatNumber),
  reason: z.enum(RESULT_REASONS),
  match: z.string(),
  frames: count,
  /** The winner has reached the room's `firstTo`, or their opponent has left a series that the server runs. */
  seriesWon: z.boolean(),
  series: z.optional(seriesScore),
  /** Those who played, in the order of their seats, as they were in the match: a seat may since have been left. */
  players: z.array(z.extend(playerResult, { garbagePercent: z.optional(count), figures: z.optional(figures) })),
  /** By seat, with null for one that did not play. Only to a client with the `manySeats` feature. */
  places: z.optional(z.array(z.nullable(place))),
  /** From a server with storage: whether the result and its replay are on disk. */
  stored: z.optional(z.boolean()),
});
export type MatchResult = z.infer<typeof matchResult>;

export const roomSummary = z.object({
  code: z.string(),
  title: z.optional(z.string()),
  rules: z.enum(RULE_SET_NAMES),
  /** Its rules differ from that preset's. */
  custom: z.optional(z.boolean()),
  /** Its settings ask for a rated series. */
  rated: z.optional(z.boolean()),
  mode: z.enum(MODES),
  /** As in its settings. */
  goal: z.optional(count),
  phase,
  seats: z.array(z.nullable(named)),
  /** Only with teams: how many. */
  teams: z.optional(count),
  spectators: count,
});
export type RoomSummary = z.infer<typeof roomSummary>;

/** A placement that took too many keys. In `shortest`, `wallLeft` and `wallRight` stand for a held direction. */
const fault = z.object({ kind, cells, pressed: count, shortest: z.readonly(z.array(z.enum(KEYS))) });
export type Fault = z.infer<typeof fault>;

export const SERVER_MESSAGES = {
  welcome: z.object({
    type: z.literal("welcome"),
    protocol: z.int(),
    /** This connection's id, as it appears in chat lines and the seat queue. */
    id: z.optional(z.string()),
    /** With `device` in `hello`: the public id that the client has in every room, on every connection. */
    person: z.optional(z.string()),
    /** States may be compact from here on, and so may `keys`. */
    compact: z.optional(z.boolean()),
    server: z.optional(z.object({ name: z.optional(z.string()), welcome: z.optional(z.string()) })),
    /** For invites: the server's public address, or to a client on its own machine, one that others can reach. */
    lanUrl: z.optional(z.string()),
    /** For invites: where the server takes ssh. Without `host`, on the host of the invite's link. */
    ssh: z.optional(z.object({ host: z.optional(z.string()), port: z.int() })),
    /** From a server with storage: the profile that `hello` proved, or null. Absent if it could not be looked up. */
    profile: z.optional(z.nullable(ownProfile)),
    /** The secret in `hello` was that of a profile that has been deleted. */
    profileDeleted: z.optional(z.boolean()),
    /** Those of `hello`'s features that the server has. */
    features: z.optional(z.array(z.string())),
  }),
  /** The client is in no room here, and is to connect again through that node. With `resend`, its last entry was not carried out. */
  redirect: z.object({ type: z.literal("redirect"), node: nodeName, resend: z.boolean() }),
  /** After `claim` and `link`, and when another connection renames the profile. A secret is sent only once, when it is created. */
  profile: z.extend(ownProfile, { type: z.literal("profile"), secret: z.optional(z.string()) }),
  queue: z.object({ type: z.literal("queue"), queued: z.boolean() }),
  rooms: z.object({ type: z.literal("rooms"), rooms: z.array(roomSummary) }),
  room: z.object({
    type: z.literal("room"),
    code: z.string().check(z.regex(/^[0-9A-Z]+$/)),
    rules: z.enum(RULE_SET_NAMES),
    settings: roomSettings,
    phase,
    paused: z.boolean(),
    /** The match that is on, or has just ended, counts for ratings: by itself, or as a game of a series. */
    rated: z.optional(z.boolean()),
    /** While the server runs a series, from its first countdown until its last result. Leaving it loses it. */
    series: z.optional(z.object({ game: count, nextGameInMs: z.optional(count) })),
    /** It is the room of a tournament's pairing. Its seats are kept for the two, and nobody is its host. */
    tournament: z.optional(z.object({ code: z.string(), pairing: count })),
    countdownMs: z.optional(count),
    seats: z.array(z.nullable(seat)),
    /** Whoever had a board in the match, and has since left its seat. Only with many seats, as are the next two. */
    departed: z.optional(z.array(z.extend(named, { seat: seatNumber, team: z.optional(count) }))),
    teamWins: z.optional(z.array(count)),
    /** Most are ready, and the match starts in this long. */
    startsInMs: z.optional(count),
    /** Free seats whose last player is now watching. */
    stoodUp: z.optional(z.array(seatNumber)),
    host: z.nullable(seatNumber),
    /** The host, while they have no seat. */
    watchingHost: z.optional(identified),
    /** This connection is the host's. */
    isHost: z.optional(z.boolean()),
    you: z.array(seatNumber),
    token: z.optional(z.string()),
    result: z.optional(matchResult),
    /** Where a result has too many players to give the figures of each: those of this client's own board. */
    ownFigures: z.optional(figures),
  }),
  /** From the server's operator, to everyone. */
  notice: z.object({ type: z.literal("notice"), text: z.string() }),
  /** The answer to `leave`; or with a code, the server has taken the client out of that room for a quick match. */
  left: z.object({ type: z.literal("left"), code: z.optional(z.string()) }),
  presence: z.object({
    type: z.literal("presence"),
    pingsMs: z.array(z.nullable(count)),
    spectators: count,
    /** The seat queue, from its front. */
    line: z.optional(z.array(person)),
    /** Sent only to the host: the spectators who joined most recently. */
    watchers: z.optional(z.array(person)),
  }),
  people: z.object({
    type: z.literal("people"),
    /** All of a small audience. Of a large one, those who spoke last, and for the host also those who came last. */
    spectators: z.array(person),
    /** Sent only to the host. */
    removed: z.optional(z.array(identified)),
  }),
  /** With `complete`, these are all the lines that the room still has. */
  chat: z.object({ type: z.literal("chat"), lines: z.array(chatLine), complete: z.optional(z.boolean()) }),
  state: z.object({
    type: z.literal("state"),
    frame: count,
    boards: z.array(boardChange),
    /** Every board and field is here; forget what came before. */
    complete: z.optional(z.boolean()),
    /** With many seats, when they change: the boards that are sent in full from now on. */
    followed: z.optional(z.array(seatNumber)),
    /** It is of every board that changed, followed or not, and has only the fields of a small board. */
    overview: z.optional(z.boolean()),
    /** To a player, with each complete state of a match in play. */
    epoch: z.optional(count),
    /** A hash of the followed boards as they should now stand. */
    check: z.optional(count),
  }),
  /** To a player with echo, after each complete state and when it changes: the fewest frames between two batches of moves. */
  pace: z.object({ type: z.literal("pace"), frames: count }),
  /** To the player of a practice game, with each complete state and when it changes. */
  practice: z.object({
    type: z.literal("practice"),
    canUndo: z.boolean(),
    canRedo: z.boolean(),
    /** What the trainer last took back, until the next placement, undo, redo or position. */
    fault: z.optional(fault),
  }),
  tournament: z.extend(tournament, { type: z.literal("tournament") }),
  /** With the `tournamentChanges` feature, in place of a later `tournament`: what differs from the last of either. */
  tournamentChange: z.extend(tournamentChange, { type: z.literal("tournamentChange") }),
  /** With `complete`, these are all the lines that the tournament still has. Each `seat` is null. */
  tournamentChat: z.object({
    type: z.literal("tournamentChat"),
    code: z.string(),
    lines: z.array(chatLine),
    complete: z.optional(z.boolean()),
  }),
  error: z.object({ type: z.literal("error"), code: z.string(), message: z.string(), detail: z.optional(errorDetail) }),
  ping: z.object({ type: z.literal("ping") }),
};

export type ServerMessage = z.infer<(typeof SERVER_MESSAGES)[keyof typeof SERVER_MESSAGES]>;
export type ServerMessageOf<Type extends ServerMessage["type"]> = Extract<ServerMessage, { type: Type }>;
export type RoomMessage = ServerMessageOf<"room">;

/** Whether the message's reader plays in the room's match. With many seats, a seated player may be sitting it out. */
export function hasBoard({ you, seats }: RoomMessage): boolean {
  return you.some((seat) => !hasManySeats(seats.length) || seats[seat]?.playing);
}

export type StateMessage = ServerMessageOf<"state">;
