import { hasManySeats, RULE_SET_NAMES } from "@wellduel/engine";
import { type Feature, normalCode, RELEASED_RULE_SETS, type RoomSummary } from "@wellduel/protocol";
import { parseAddress, tournamentIn } from "../connection/addresses.ts";
import type { Text } from "../i18n/english.ts";
import { modeText, nameText, rulesText } from "../i18n/names.ts";
import type { NewRoom } from "../state/rooms.ts";
import { botLevelChoice } from "./bots.ts";
import { type Action, action, type Choice, choice, type Field } from "./controls.ts";
import { boardPanel, type Panel } from "./panel.ts";
import type { Parts } from "./parts.ts";
import { languageChoice, nameField } from "./player-controls.ts";
import { LONGEST_PASTE, looksLikeFumen } from "./practice-screen.ts";
import { quickMatchAction } from "./quick-match.ts";
import { skinFor } from "./skins.ts";

type UsedParts = Parts<
  | "client"
  | "navigation"
  | "rooms"
  | "records"
  | "account"
  | "settings"
  | "featuredMatch"
  | "lessonRecord"
  | "platform"
  | "shell"
>;

/** Offline there is no room to create, so one of many seats is offered with this many bots in it. */
const OFFLINE_BOTS = 7;

export interface RoomLine {
  readonly code: string;
  /** Its title, or without one, its players. */
  readonly players: string;
  readonly detail: string;
  readonly enter: Action;
}

export interface HomeScreen {
  readonly kind: "home";
  /** The server's name and welcome line, or else the game's own. */
  readonly greeting: string;
  readonly name: Field;
  /** The first is the default, which Enter presses. */
  readonly games: readonly (Action | Choice)[];
  /** Null, like `rooms`, when playing offline. */
  readonly code: Field | null;
  readonly rooms: readonly RoomLine[] | null;
  /** Those that the player is in. */
  readonly tournaments?: readonly RoomLine[];
  /** When playing offline: the controls for connecting to a server. */
  readonly servers: { readonly address: Field; readonly recent: readonly Action[] } | null;
  /** The featured match, for a client that has space to show it. */
  readonly live: { readonly panels: readonly Panel[]; readonly watch: Action } | null;
  readonly language: Choice;
  readonly more: readonly Action[];
  /** For a device that has never played: the lesson, and a way to decline it. Otherwise empty. */
  readonly offer: readonly Action[];
}

function playersText(text: Text, seats: RoomSummary["seats"]): string {
  const seated = seats.filter((named) => named !== null);
  const [first = "", second] = seated.map((named) => nameText(text, named));
  if (!hasManySeats(seats.length)) return second === undefined ? first : text.home.versus(first, second);
  return text.home.andOthers(nameText(text, seated.find(({ bot }) => !bot) ?? seated[0]), seated.length - 1);
}

function roomLine(parts: UsedParts, room: RoomSummary): RoomLine {
  const { text } = parts;
  const { code, title, rules, mode, phase, seats, teams, spectators } = room;
  const type = seats.includes(null) ? "join" : "watch";
  const rulesName = rulesText(text, rules, room.custom);
  const players = playersText(text, seats);
  const game = teams ? text.settings.teams : mode === "sprint" ? text.settings.race : text.settings.battle;
  const kind = hasManySeats(seats.length)
    ? [text.home.seatsTaken(seats.filter(Boolean).length, seats.length), game, text.phases[phase], rulesName]
    : [title && players, rulesName, seats.length === 1 && modeText(text, room), text.phases[phase]];
  const facts = [...kind, spectators > 0 && text.lobby.spectators(spectators)];
  return {
    code,
    players: title ?? players,
    detail: facts.filter(Boolean).join(" · "),
    enter: action(`room-${code}`, text.home[type], () => parts.rooms.enter({ type, code })),
  };
}

function joinField({ home }: Text, id: string, label: string, submit: Field["submit"]): Field {
  return { kind: "field", id, label, value: "", submitLabel: home.join, longest: LONGEST_PASTE, submit };
}

function serverControls({ shell: { connect }, navigation, preferences, text }: UsedParts): HomeScreen["servers"] {
  if (!connect) return null;
  const submit = (typed: string) => {
    if (looksLikeFumen(typed)) navigation.open({ kind: "practicePage", fumen: typed });
    else if (typed.trim() !== "") connect(typed);
  };
  return {
    address: joinField(text, "server", text.home.address, submit),
    recent: preferences.recentServers.map((url) =>
      action(`server-${url}`, url.replace(/^http:\/\/|\/$/g, ""), () => connect(url)),
    ),
  };
}

function liveMatch(parts: UsedParts): HomeScreen["live"] {
  const { room, game } = parts.featuredMatch.client ?? {};
  const rules = game?.rules;
  if (!room || !rules || game.boards.length === 0) return null;
  const skin = skinFor(room.rules, parts.preferences);
  return {
    panels: game.boards.map((view) => ({
      ...boardPanel(parts, rules, skin, view),
      name: nameText(parts.text, room.seats[view.seat]),
    })),
    watch: action("live", parts.text.home.watchLive, () => parts.rooms.enter({ type: "watch", code: room.code })),
  };
}

/** People paste the whole invite as often as they type its code. A link to a set-up opens a room with it, and a fumen free play. */
function joinTyped(parts: UsedParts, typed: string): void {
  const address = parseAddress(typed);
  const code = address?.code ?? normalCode(typed).replace(/[\s-]/g, "");
  const tournament = address?.tournament ?? tournamentIn({ code });
  if (looksLikeFumen(typed)) parts.navigation.open({ kind: "practicePage", fumen: typed });
  else if (address?.setup !== undefined) parts.rooms.createFromLink(address.setup);
  else if (tournament) parts.navigation.openTournament(tournament);
  else if (code !== "") parts.rooms.enter({ type: "join", code });
}

function lessonOffer({ lessonRecord, navigation, account, shell, text }: UsedParts): Action[] {
  const decline = () => {
    lessonRecord.endOffer();
    // Where the server stores the device's records, it stores them with a profile.
    if (account.holdsOneProfile) account.claimOnce();
    shell.redraw();
  };
  return [
    action("learn", text.home.learn, () => navigation.open({ kind: "practicePage", lesson: "start" })),
    action("noThanks", text.home.noThanks, decline),
  ];
}

export function homeScreen(parts: UsedParts): HomeScreen {
  const { text, preferences, shell } = parts;
  const { home } = text;
  const online = parts.platform.serverUrl !== null;
  const { status, features } = parts.client;
  // Until the server has said otherwise it is taken to have them, so that the buttons do not move.
  const has = (feature: Feature) => status === "connecting" || features.includes(feature);
  const hasTournaments = online && has("tournaments");
  const { botLevel } = preferences;
  const create = (room: NewRoom) => () => parts.rooms.create(room);
  const manyBots = { seats: OFFLINE_BOTS + 1, bots: new Array<number>(OFFLINE_BOTS).fill(botLevel) };
  const submit = (typed: string) => joinTyped(parts, typed);
  return {
    kind: "home",
    greeting: [parts.client.server?.name, parts.client.server?.welcome ?? text.tagline].filter(Boolean).join(" · "),
    name: nameField(parts.account, "name", home.name, parts.account.name),
    games: [
      ...(online ? [action("create", home.create, create({}), home.createHint), quickMatchAction(parts)] : []),
      action("bot", text.bots.play, create({ bots: [botLevel], ready: true }), text.bots.playHint),
      botLevelChoice(parts, "botLevel", botLevel, (level) => parts.settings.update({ botLevel: level })),
      action("solo", home.solo, create({ seats: 1 }), home.soloHint),
      action("shared", home.shared, create({ partner: preferences.partner ?? text.playerName(2) }), home.sharedHint),
      ...(online ? [] : [action("manyBots", text.bots.playMany, create(manyBots))]),
      choice("rules", text.settings.rules, {
        values: parts.rooms.hasAllRules ? RULE_SET_NAMES : RELEASED_RULE_SETS,
        value: parts.rooms.preferredRules,
        show: (name) => text.rules[name],
        set: (rules) => parts.settings.update({ rules }),
      }),
    ],
    code: online ? joinField(text, "code", home.code, submit) : null,
    rooms: online ? (parts.client.rooms ?? []).map((room) => roomLine(parts, room)) : null,
    servers: online ? null : serverControls(parts),
    live: liveMatch(parts),
    language: languageChoice(parts),
    offer: has("practice") && parts.lessonRecord.isOffered ? lessonOffer(parts) : [],
    more: [
      ...(has("practice")
        ? [action("practicePage", home.practice, () => parts.navigation.open({ kind: "practicePage" }))]
        : []),
      action("bots", text.bots.watch, create({ bots: [botLevel, botLevel] })),
      ...(hasTournaments ? [action("tournaments", home.tournaments, () => parts.records.openTournaments())] : []),
      action("records", text.records.title, () => parts.records.openLeaderboard(online ? "rating" : "sprint")),
      action("profile", text.profile.title, () => parts.records.openProfile(parts.client.profile?.id ?? null)),
      action("options", home.options, () => parts.navigation.openOptions("game")),
      ...(shell.quit ? [action("quit", home.quit, shell.quit)] : []),
    ],
  };
}
