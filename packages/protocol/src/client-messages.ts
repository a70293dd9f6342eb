import { INPUTS, MOST_SEATS, RULE_SET_NAMES, STRATEGIES } from "@wellduel/engine";
import * as z from "zod/mini";
import { botLevel, count, handling, seatNumber } from "./board.ts";
import { MOST_FEATURES } from "./features.ts";
import { MOST_FOLLOWED, MOST_KEYS_IN_A_BATCH, MOST_SECRETS } from "./limits.ts";
import { wholeNumber } from "./numbers.ts";
import { position } from "./position.ts";
import { practiceAction } from "./practice.ts";
import { nodeName } from "./server-messages.ts";
import { roomSettings } from "./settings.ts";
import { organiserAction } from "./tournament/actions.ts";
import { tournamentSettingsChange } from "./tournament/settings.ts";

const ruleSetName = z.enum(RULE_SET_NAMES);
const settingsChange = z.partial(roomSettings);

/** The length is checked first: otherwise each of a thousand wrong items would be described. */
function listOf<Item extends z.ZodMiniType>(item: Item, most: number) {
  return z.pipe(z.array(z.unknown()).check(z.maxLength(most)), z.array(item));
}

const stamp = z.object({ epoch: count, seq: count, frame: count, piece: count });

/** Someone in the room: by their seat, their connection's id, or their lasting `person`. */
const whom = z.object({ seat: z.optional(seatNumber), id: z.optional(z.string()), person: z.optional(z.string()) });
export type Whom = z.infer<typeof whom>;

export const CLIENT_MESSAGES = {
  hello: z.object({
    type: z.literal("hello"),
    protocol: z.int(),
    name: z.string(),
    /** Set by a program, which is then marked as a bot wherever its name shows. */
    bot: z.optional(z.boolean()),
    /** A profile's secret. With it, the profile's name takes the place of `name`. */
    secret: z.optional(z.string()),
    /** A random secret that the device keeps for this server. By it the server knows a person again, profile or not. */
    device: z.optional(z.string().check(z.minLength(16), z.maxLength(128))),
    /** A private server's password. */
    password: z.optional(z.string()),
    /** The client can read compact states. */
    compact: z.optional(z.boolean()),
    /** An unattended display. It gets no chat, and a public room does not count it among its spectators. */
    quiet: z.optional(z.boolean()),
    echo: z.optional(z.boolean()),
    handling: z.optional(handling),
    /** What the client understands beyond the first release. Words that the server does not know are ignored. */
    features: z.optional(listOf(z.string(), MOST_FEATURES)),
    /** After a `redirect`: the node that it named. */
    node: z.optional(nodeName),
  }),
  rename: z.object({ type: z.literal("rename"), name: z.string(), seat: z.optional(seatNumber) }),
  /** Renames this connection's profile. Without one, it signs in with the first valid secret, or else creates a profile. */
  claim: z.object({
    type: z.literal("claim"),
    name: z.string(),
    secrets: z.optional(listOf(z.string(), MOST_SECRETS)),
  }),
  link: z.object({ type: z.literal("link"), code: z.string() }),
  queue: z.object({ type: z.literal("queue"), queued: z.boolean() }),
  list: z.object({ type: z.literal("list") }),
  create: z.object({
    type: z.literal("create"),
    rules: z.optional(ruleSetName),
    seats: z.optional(wholeNumber({ min: 1, max: MOST_SEATS })),
    settings: z.optional(settingsChange),
    /** The name of a second player at the same keyboard, for whom this connection also takes seat 1. */
    partner: z.optional(z.string()),
    /** The levels of the server's bots to seat. If they take every seat, the creator watches. */
    bots: z.optional(listOf(botLevel, MOST_SEATS)),
    ready: z.optional(z.boolean()),
    /** With `settings.practice`: what the game starts from. */
    position: z.optional(position),
  }),
  join: z.object({ type: z.literal("join"), code: z.string() }),
  watch: z.object({ type: z.literal("watch"), code: z.string() }),
  resume: z.object({ type: z.literal("resume"), token: z.string() }),
  /** With a code, only that room is left, and not one that quick match has since moved the sender to. */
  leave: z.object({ type: z.literal("leave"), code: z.optional(z.string()) }),
  configure: z.object({
    type: z.literal("configure"),
    seats: z.optional(wholeNumber({ min: 2, max: MOST_SEATS })),
    rules: z.optional(ruleSetName),
    settings: z.optional(settingsChange),
  }),
  /**
   * If `seat` holds a server bot, the new bot replaces it; with `all`, every server bot is replaced. With `fill`, bots
   * take as many free seats as they may.
   */
  addBot: z.object({
    type: z.literal("addBot"),
    level: botLevel,
    seat: z.optional(seatNumber),
    all: z.optional(z.boolean()),
    fill: z.optional(z.boolean()),
  }),
  removeBot: z.object({ type: z.literal("removeBot"), seat: z.optional(seatNumber), all: z.optional(z.boolean()) }),
  chat: z.object({ type: z.literal("chat"), text: z.string() }),
  /** The host removes someone from the room, and keeps them out. */
  remove: z.object({ type: z.literal("remove"), ...whom.shape }),
  /** The host lets someone who was removed come in again. */
  readmit: z.object({ type: z.literal("readmit"), person: z.string() }),
  /** The host moves a player to the audience, or a spectator to a free seat. */
  move: z.object({ type: z.literal("move"), to: z.enum(["seat", "audience"]), ...whom.shape }),
  /** The host makes someone else the host. */
  host: z.object({ type: z.literal("host"), ...whom.shape }),
  /** A spectator joins or leaves the seat queue. */
  line: z.object({ type: z.literal("line"), waiting: z.boolean() }),
  /** `rated` agrees to a rated series. Where the settings ask for one, a player is not ready without it. */
  ready: z.object({ type: z.literal("ready"), ready: z.optional(z.boolean()), rated: z.optional(z.boolean()) }),
  /** The host starts a match of those who are ready. */
  start: z.object({ type: z.literal("start") }),
  /** Only the host may name another's seat. */
  team: z.object({ type: z.literal("team"), team: z.int(), seat: z.optional(seatNumber) }),
  /** The host deals the players into teams at random. */
  shuffle: z.object({ type: z.literal("shuffle") }),
  target: z.object({ type: z.literal("target"), seat: z.optional(z.int()), strategy: z.optional(z.enum(STRATEGIES)) }),
  follow: z.object({ type: z.literal("follow"), seats: listOf(seatNumber, MOST_FOLLOWED) }),
  pause: z.object({ type: z.literal("pause"), paused: z.boolean() }),
  restart: z.object({ type: z.literal("restart") }),
  /** In a practice game that is on, paused or not. All but `garbage` open a new epoch, so send the keys that came before it first. */
  practice: z.object({ type: z.literal("practice"), action: practiceAction }),
  input: z.object({
    type: z.literal("input"),
    key: z.enum(INPUTS),
    down: z.boolean(),
    seat: z.optional(seatNumber),
    stamp: z.optional(stamp),
  }),
  /** Stamped keys in the order pressed, and then a heartbeat. */
  keys: z.object({
    type: z.literal("keys"),
    epoch: count,
    frame: count,
    inputs: listOf(
      z.object({ key: z.enum(INPUTS), down: z.boolean(), seat: seatNumber, seq: count, frame: count, piece: count }),
      MOST_KEYS_IN_A_BATCH,
    ),
  }),
  beat: z.object({ type: z.literal("beat"), epoch: count, frame: count }),
  controls: z.object({ type: z.literal("controls"), echo: z.optional(z.boolean()), handling: z.optional(handling) }),
  sync: z.object({ type: z.literal("sync") }),
  /** The sender organises it and watches it, and is not entered. */
  createTournament: z.extend(tournamentSettingsChange, { type: z.literal("createTournament"), title: z.string() }),
  /** Enters it and watches it. For one who is already entered, comes back to it. */
  enterTournament: z.object({ type: z.literal("enterTournament"), code: z.string() }),
  /** Before the start it takes the sender out. Afterwards it withdraws them. */
  leaveTournament: z.object({ type: z.literal("leaveTournament"), code: z.string() }),
  /** Starts or stops being sent its changes and its chat. It needs no profile. An entrant who watches is there to be called. */
  watchTournament: z.object({
    type: z.literal("watchTournament"),
    code: z.string(),
    watching: z.optional(z.boolean()),
  }),
  startTournament: z.object({ type: z.literal("startTournament"), code: z.string() }),
  manageTournament: z.object({ type: z.literal("manageTournament"), code: z.string(), action: organiserAction }),
  tournamentChat: z.object({ type: z.literal("tournamentChat"), code: z.string(), text: z.string() }),
};

export type ClientMessage = z.infer<(typeof CLIENT_MESSAGES)[keyof typeof CLIENT_MESSAGES]>;
export type ClientMessageOf<Type extends ClientMessage["type"]> = Extract<ClientMessage, { type: Type }>;
