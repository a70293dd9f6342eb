import { type ClientMessageOf, normalCode, type RoomSummary } from "@wellduel/protocol";
import type { App } from "../app.ts";
import { parseAddress } from "../connection/addresses.ts";
import { nameText } from "../i18n/names.ts";
import { botLevelChoice } from "./bots.ts";
import { type Action, action, type Choice, type Field } from "./controls.ts";
import { languageChoice } from "./options.ts";
import { boardPanel, type Panel } from "./panel.ts";
import { skinFor } from "./skins.ts";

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
  /** The first is the one that Enter takes. */
  readonly games: readonly (Action | Choice)[];
  /** Null, like `rooms`, on a private server. */
  readonly code: Field | null;
  readonly rooms: readonly RoomLine[] | null;
  /** On a private server: the ways to a public one. */
  readonly servers: { readonly address: Field; readonly recent: readonly Action[] } | null;
  /** A match that is on, for a client with the room to show it. */
  readonly live: { readonly panels: readonly Panel[]; readonly watch: Action } | null;
  readonly language: Choice;
  readonly more: readonly Action[];
}

export function nameField(app: App, whose: "name" | "partner", label: string, value: string): Field {
  return { kind: "field", id: whose, label, value, submit: (typed) => typed !== value && app.rename(whose, typed) };
}

function roomLine(app: App, { code, title, rules, mode, phase, seats, spectators }: RoomSummary): RoomLine {
  const { text } = app;
  const [first = "", second] = seats.flatMap((named) => (named ? nameText(text, named) : []));
  const type = seats.includes(null) ? "join" : "watch";
  const players = second === undefined ? first : text.home.versus(first, second);
  const facts = [
    title && players,
    text.rules[rules],
    seats.length === 1 && text.modes[mode],
    text.phases[phase],
    spectators > 0 && text.lobby.spectators(spectators),
  ];
  return {
    code,
    players: title ?? players,
    detail: facts.filter(Boolean).join(" · "),
    enter: action(`room-${code}`, text.home[type], () => app.enter({ type, code })),
  };
}

function serverControls({ host: { connect }, preferences, text }: App): HomeScreen["servers"] {
  if (!connect) return null;
  const submit = (typed: string) => typed.trim() !== "" && connect(typed);
  return {
    address: { kind: "field", id: "server", label: text.home.address, value: "", submitLabel: text.home.join, submit },
    recent: preferences.recentServers.map((url) =>
      action(`server-${url}`, url.replace(/^http:\/\/|\/$/g, ""), () => connect(url)),
    ),
  };
}

function liveMatch(app: App): HomeScreen["live"] {
  const { room, game } = app.featuredMatch.client ?? {};
  const rules = game?.rules;
  if (!room || !rules || game.boards.length === 0) return null;
  const skin = skinFor(room.rules, app.preferences);
  return {
    panels: game.boards.map((view) => ({
      ...boardPanel(app, rules, skin, view),
      name: nameText(app.text, room.seats[view.seat]),
    })),
    watch: action("live", app.text.home.watchLive, () => app.enter({ type: "watch", code: room.code })),
  };
}

/** People paste the whole invite as often as they type its code. */
function joinTyped(app: App, typed: string): void {
  const code = parseAddress(typed)?.code ?? normalCode(typed).replace(/[\s-]/g, "");
  if (code !== "") app.enter({ type: "join", code });
}

type NewRoom = Partial<ClientMessageOf<"create">>;

export function createRoom(app: App, room: NewRoom): void {
  const { rules, public: listed } = app.preferences;
  app.enter({ type: "create", rules, settings: { public: listed }, ...room });
}

export function homeScreen(app: App): HomeScreen {
  const { text, preferences, host } = app;
  const { home } = text;
  const online = app.platform.serverUrl !== null;
  const { botLevel } = preferences;
  const create = (room: NewRoom) => () => createRoom(app, room);
  const quick = action("quick", text.quick.play, () => app.client.queue(true), text.quick.hint);
  const submit = (typed: string) => joinTyped(app, typed);
  return {
    kind: "home",
    greeting: [app.client.server?.name, app.client.server?.welcome ?? text.tagline].filter(Boolean).join(" · "),
    name: nameField(app, "name", home.name, app.name),
    games: [
      ...(online ? [action("create", home.create, create({}), home.createHint), quick] : []),
      action("bot", text.bots.play, create({ bots: [botLevel], ready: true }), text.bots.playHint),
      botLevelChoice(app, "botLevel", botLevel, (level) => app.prefer({ botLevel: level })),
      action("solo", home.solo, create({ seats: 1 }), home.soloHint),
      action("shared", home.shared, create({ partner: preferences.partner ?? text.playerName(2) }), home.sharedHint),
    ],
    code: online ? { kind: "field", id: "code", label: home.code, value: "", submitLabel: home.join, submit } : null,
    rooms: online ? (app.client.rooms ?? []).map((room) => roomLine(app, room)) : null,
    servers: online ? null : serverControls(app),
    live: liveMatch(app),
    language: languageChoice(app),
    more: [
      action("bots", text.bots.watch, create({ bots: [botLevel, botLevel] })),
      action("records", text.records.title, () => app.archive.showBoard(online ? "rating" : "sprint")),
      action("profile", text.profile.title, () => app.archive.showProfile(app.client.profile?.id ?? null)),
      action("options", home.options, () => app.options.show("game")),
      ...(host.quit ? [action("quit", home.quit, host.quit)] : []),
    ],
  };
}
