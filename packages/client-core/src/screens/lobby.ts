import type { RoomMessage } from "@wellduel/protocol";
import type { App } from "../app.ts";
import { inviteUrl } from "../connection/addresses.ts";
import { isHost, isLocal, isReady, opponentOf } from "../connection/seats.ts";
import { nameText } from "../i18n/names.ts";
import { stopwatchText } from "../i18n/numbers.ts";
import { isRace } from "../state/bests.ts";
import { botControls } from "./bots.ts";
import { type ChatBox, chatBox } from "./chat.ts";
import { type Action, action, type Choice, type Field } from "./controls.ts";
import { nameField } from "./home.ts";
import { type KeyHint, keyHelp } from "./key-help.ts";
import { settingControls } from "./room-settings.ts";

export interface SeatCard {
  /** Null for a free seat. */
  readonly name: string | null;
  readonly ready: boolean;
  readonly status: string;
  /** Such as "you", "host", the wins and the ping. */
  readonly tags: readonly string[];
}

export interface LobbyScreen {
  readonly kind: "lobby";
  readonly title: string;
  readonly invite: { readonly label: string; readonly url: string } | null;
  readonly seats: readonly SeatCard[];
  /** What the room is waiting for. */
  readonly status: string;
  readonly spectators: string | null;
  /** The first is the one that Enter takes. */
  readonly actions: readonly Action[];
  readonly names: readonly Field[];
  readonly settings: readonly Choice[];
  readonly keys: readonly KeyHint[];
  readonly options: Action;
  readonly chat: ChatBox | null;
}

export function pingText(app: App, room: RoomMessage, seat: number): string | null {
  const ms = app.client.presence?.pingsMs[seat] ?? null;
  return ms === null || isLocal(room) || room.seats[seat]?.botLevel ? null : app.text.match.ms(ms);
}

export function spectatorsText({ client, text }: App): string | null {
  const { spectators = 0, line = [] } = client.presence ?? {};
  const [next] = line;
  const facts = [spectators > 0 && text.lobby.spectators(spectators), next && text.lobby.nextUp(nameText(text, next))];
  return facts.filter(Boolean).join(" · ") || null;
}

export function bestText(app: App, room: RoomMessage): string | null {
  const best = room.seats.length === 1 && isLocal(room) ? app.bests.of(room) : null;
  return best === null ? null : app.text.lobby.best(isRace(room) ? stopwatchText(best) : String(best));
}

/** Offered where a seat can change hands. */
export function seatQueueAction({ client, text, account }: App, room: RoomMessage): Action | null {
  if (room.you.length > 0 || room.seats.length === 1) return null;
  const place = client.presence?.line?.findIndex(({ id }) => id === client.id) ?? -1;
  const label = place < 0 ? text.lobby.queue : text.lobby.unqueue(place + 1);
  return action("main", label, () => {
    if (place < 0) account.claimOnce();
    client.send({ type: "line", waiting: place < 0 });
  });
}

/** Ready for a player; for a spectator, a free seat or else a place in the line. */
export function mainAction(app: App, room: RoomMessage, readyLabel: string): Action[] {
  const { lobby } = app.text;
  if (room.you.length === 0) {
    const sit = () => app.enter({ type: "join", code: room.code });
    const isFree = room.seats.includes(null) && !app.client.presence?.line;
    return [isFree ? action("main", lobby.sit, sit) : (seatQueueAction(app, room) ?? [])].flat();
  }
  const ready = !isReady(room);
  return [action("main", ready ? readyLabel : lobby.unready, () => app.client.send({ type: "ready", ready }))];
}

function seatCard(app: App, room: RoomMessage, index: number): SeatCard {
  const { lobby, match } = app.text;
  const seat = room.seats[index];
  if (!seat) return { name: null, ready: false, status: lobby.freeSeat, tags: [] };
  const remote = !isLocal(room);
  const readiness = seat.ready ? lobby.ready : lobby.notReady;
  const tags = [
    remote && room.you.includes(index) ? lobby.you : null,
    remote && room.host === index ? lobby.host : null,
    room.seats.length > 1 && seat.wins > 0 ? match.wins(seat.wins) : null,
    pingText(app, room, index),
  ];
  const status = seat.connected ? readiness : match.dropped;
  return {
    name: nameText(app.text, seat),
    ready: seat.ready,
    status: remote ? status : "",
    tags: tags.filter((tag) => tag !== null),
  };
}

function statusText(app: App, room: RoomMessage): string {
  const { lobby } = app.text;
  if (room.you.length === 0) return lobby.watching;
  if (isLocal(room)) return bestText(app, room) ?? lobby.needStart;
  const opponent = opponentOf(room);
  if (!opponent) return app.platform.serverUrl === null ? lobby.needBot : lobby.needOpponent;
  return isReady(room) ? lobby.needOther(nameText(app.text, opponent)) : lobby.needReady;
}

function nameFields(app: App, room: RoomMessage): Field[] {
  const { lobby, home } = app.text;
  const [own, partner] = room.you.map((seat) => room.seats[seat]?.name ?? "");
  if (own === undefined) return [];
  if (partner === undefined) return [nameField(app, "name", home.name, own)];
  return [nameField(app, "name", lobby.leftPlayer, own), nameField(app, "partner", lobby.partner, partner)];
}

function titleField({ client, text, platform }: App, room: RoomMessage): Field[] {
  const value = room.settings.title ?? "";
  const submit = (title: string) => title !== value && client.send({ type: "configure", settings: { title } });
  return isHost(room) && platform.serverUrl !== null
    ? [{ kind: "field", id: "title", label: text.lobby.roomTitle, value, submit }]
    : [];
}

function offlineTitle({ text }: App, room: RoomMessage): string {
  if (room.seats.length === 1) return text.home.solo;
  return isLocal(room) ? text.home.shared : text.bots.play;
}

export function lobbyScreen(app: App, room: RoomMessage): LobbyScreen {
  const { lobby } = app.text;
  const { serverUrl } = app.platform;
  const local = isLocal(room);
  const stand = action("stand", lobby.stand, () => app.enter({ type: "watch", code: room.code }));
  const bots = botControls(app, room);
  const label = room.seats.includes(null) ? lobby.invite : lobby.inviteWatchers;
  return {
    kind: "lobby",
    title: serverUrl === null ? offlineTitle(app, room) : (room.settings.title ?? lobby.title(room.code)),
    // The host's own address bar says localhost, which is no use to a friend.
    invite: serverUrl === null ? null : { label, url: inviteUrl(app.client.lanUrl ?? serverUrl, room.code) },
    seats: room.seats.map((_, index) => seatCard(app, room, index)),
    status: statusText(app, room),
    spectators: spectatorsText(app),
    actions: [
      ...mainAction(app, room, local ? lobby.start : lobby.ready),
      ...bots.actions,
      ...(room.you.length > 0 && !local ? [stand] : []),
      action("leave", lobby.leave, () => app.leave()),
    ],
    names: [...nameFields(app, room), ...titleField(app, room)],
    settings: [...bots.levels, ...settingControls(app, room)],
    keys: room.you.length > 0 ? keyHelp(app) : [],
    options: action("options", app.text.home.options, () => app.options.show("game")),
    chat: chatBox(app),
  };
}
