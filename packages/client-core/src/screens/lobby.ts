import { hasManySeats } from "@wellduel/engine";
import type { RoomMessage } from "@wellduel/protocol";
import { isHost, isLocal, isReady, opponentOf } from "../connection/seats.ts";
import { nameText } from "../i18n/names.ts";
import { botControls } from "./bots.ts";
import { type ChatBox, chatBox } from "./chat.ts";
import { type Action, action, type Choice, type Field } from "./controls.ts";
import { confirmQuitDialog, type Dialog } from "./dialogs.ts";
import { type Invite, inviteTo } from "./invite.ts";
import { type KeyHint, keyHelp } from "./key-help.ts";
import type { Parts } from "./parts.ts";
import { type PersonRow, peopleIn, personDialog } from "./people.ts";
import { nameFields } from "./player-controls.ts";
import type { PlayerList } from "./player-list.ts";
import { recordStatus } from "./record-status.ts";
import { bestText, handicappedName, mainAction, pingText, readyLimitText, spectatorsText } from "./room.ts";
import { settingControls } from "./room-settings.ts";

type UsedParts = Parts<
  | "client"
  | "navigation"
  | "rooms"
  | "account"
  | "settings"
  | "settingEdits"
  | "bests"
  | "chat"
  | "keyboard"
  | "platform"
  | "readiness"
  | "commands"
>;

export interface SeatCard {
  /** Null for a free seat. */
  readonly name: string | null;
  readonly ready: boolean;
  readonly status: string;
  /** Such as "you", "host", the wins and the ping. */
  readonly tags: readonly string[];
}

/** What differs from the preset. A client shows as many as it has room for. */
export interface RuleDifferences {
  readonly rules: readonly { readonly label: string; readonly value: string }[];
  /** Stands for those that are left out. */
  more(count: number): string;
  readonly note: string;
}

export interface LobbyScreen {
  readonly kind: "lobby";
  readonly title: string;
  readonly invite: Invite | null;
  /** A room of more than two seats has none, and `withManySeats` gives it `players` in their place. */
  readonly seats: readonly SeatCard[];
  readonly players: PlayerList | null;
  /** What the room is waiting for. */
  readonly status: string;
  /** For a solo game: whether it counts for the leaderboard. */
  readonly record: string | null;
  readonly spectators: string | null;
  /** The first is the default, which Enter presses. */
  readonly actions: readonly Action[];
  readonly fields: readonly Field[];
  readonly settings: readonly Choice[];
  /** Opens the editor of the rules. Null on a server that has no custom rules. */
  readonly rules: Action | null;
  /** `withCustomRules` gives them to a room that has any. */
  readonly differences: RuleDifferences | null;
  readonly keys: readonly KeyHint[];
  readonly options: Action;
  readonly chat: ChatBox | null;
  /** `isOpen` is for a client that shows the list only on request. */
  readonly people: { readonly rows: readonly PersonRow[]; readonly isOpen: boolean };
  readonly dialog: Dialog | null;
}

function seatCard(parts: UsedParts, room: RoomMessage, index: number): SeatCard {
  const { lobby, match } = parts.text;
  const seat = room.seats[index];
  if (!seat) return { name: null, ready: false, status: lobby.freeSeat, tags: [] };
  const remote = !isLocal(room);
  const readiness = seat.ready ? lobby.ready : lobby.notReady;
  const tags = [
    remote && room.you.includes(index) ? lobby.you : null,
    remote && room.host === index ? lobby.host : null,
    room.seats.length > 1 && seat.wins > 0 ? match.wins(seat.wins) : null,
    pingText(parts, room, index),
  ];
  const status = seat.connected ? readiness : match.dropped;
  return {
    name: handicappedName(parts.text, seat, room.settings.garbagePercent[index]),
    ready: seat.ready,
    status: remote ? status : "",
    tags: tags.filter((tag) => tag !== null),
  };
}

function statusText(parts: UsedParts, room: RoomMessage): string {
  const { lobby } = parts.text;
  const limit = readyLimitText(parts, room);
  if (limit) return limit;
  if (room.you.length === 0) return isHost(room) ? lobby.hosting : lobby.watching;
  if (isLocal(room)) return bestText(parts, room) ?? lobby.needStart;
  const opponent = opponentOf(room);
  if (!opponent) return parts.platform.serverUrl === null ? lobby.needBot : lobby.needOpponent;
  if (!opponent.connected && !opponent.botLevel) return lobby.dropped(nameText(parts.text, opponent));
  return isReady(room) ? lobby.needOther(nameText(parts.text, opponent)) : lobby.needReady;
}

function titleField({ client, text, platform }: UsedParts, room: RoomMessage): Field[] {
  const value = room.settings.title ?? "";
  const submit = (title: string) => title !== value && client.send({ type: "configure", settings: { title } });
  return isHost(room) && platform.serverUrl !== null
    ? [{ kind: "field", id: "title", label: text.lobby.roomTitle, value, submit }]
    : [];
}

function rulesAction({ client, navigation, text }: UsedParts, room: RoomMessage): Action | null {
  const label = isHost(room) ? text.home.customRules : text.home.seeRules;
  return client.hasCustomRules ? action("customRules", label, () => navigation.openRules(room.code)) : null;
}

/** Another preset discards custom rules, so it cannot be chosen until `withCustomRules` is there to ask first. */
const guarded = (room: RoomMessage) => (setting: Choice) =>
  setting.id === "rules" && room.settings.custom ? { ...setting, step: null } : setting;

function offlineTitle({ text }: UsedParts, room: RoomMessage): string {
  if (room.seats.length === 1) return text.home.solo;
  if (hasManySeats(room.seats.length)) return text.bots.playMany;
  return isLocal(room) ? text.home.shared : text.bots.play;
}

export function lobbyScreen(parts: UsedParts, room: RoomMessage): LobbyScreen {
  const { lobby } = parts.text;
  const { serverUrl } = parts.platform;
  const local = isLocal(room);
  const stand = action("stand", lobby.stand, () => parts.rooms.enter({ type: "watch", code: room.code }));
  const isMany = hasManySeats(room.seats.length);
  const bots = isMany ? { actions: [], levels: [] } : botControls(parts, room);
  return {
    kind: "lobby",
    title: serverUrl === null ? offlineTitle(parts, room) : (room.settings.title ?? lobby.title(room.code)),
    invite: inviteTo(parts, room),
    seats: isMany ? [] : room.seats.map((_, index) => seatCard(parts, room, index)),
    players: null,
    status: isMany ? "" : statusText(parts, room),
    record: room.settings.custom ? null : recordStatus(parts, room),
    spectators: spectatorsText(parts),
    actions: [
      ...mainAction(parts, room, local ? lobby.start : lobby.ready),
      ...bots.actions,
      ...(room.you.length > 0 && !local ? [stand] : []),
      action("leave", lobby.leave, () => parts.rooms.leave()),
    ],
    fields: [...nameFields(parts, room), ...titleField(parts, room)],
    settings: [...bots.levels, ...settingControls(parts, room).map(guarded(room))],
    rules: rulesAction(parts, room),
    differences: null,
    keys: room.you.length > 0 ? keyHelp(parts) : [],
    options: action("options", parts.text.home.options, () => parts.navigation.openOptions("game")),
    chat: chatBox(parts),
    people: { rows: peopleIn(parts, room), isOpen: parts.navigation.has("people") },
    dialog: confirmQuitDialog(parts, room) ?? personDialog(parts, room),
  };
}
