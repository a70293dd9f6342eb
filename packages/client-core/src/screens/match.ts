import { type BoardView, FRAMES_PER_SECOND, MATCH_LIMIT_FRAMES, type Rules } from "@wellduel/engine";
import type { RoomMessage } from "@wellduel/protocol";
import { nameText } from "../i18n/names.ts";
import { clockText } from "../i18n/numbers.ts";
import { keyCap } from "../input/key-names.ts";
import { hiddenPicture } from "./board-picture.ts";
import { type ChatBox, chatBox } from "./chat.ts";
import type { Action } from "./controls.ts";
import { reclaimCountMs, wholeSeconds } from "./counts.ts";
import { confirmQuitDialog, type Dialog, pauseDialog } from "./dialogs.ts";
import { type KeyHint, keyHelp } from "./key-help.ts";
import { boardPanel, type Panel } from "./panel.ts";
import type { Parts } from "./parts.ts";
import { personDialog } from "./people.ts";
import { resultDialog } from "./result.ts";
import { pingText, playerName, spectatorAction, spectatorsText } from "./room.ts";
import { type Skin, skinFor } from "./skins.ts";

type UsedParts = Parts<
  | "client"
  | "navigation"
  | "rooms"
  | "replays"
  | "account"
  | "bests"
  | "chat"
  | "keyboard"
  | "commands"
  | "callOuts"
  | "readiness"
  | "platform"
>;

export interface MatchScreen {
  readonly kind: "match";
  readonly skin: Skin;
  /** The player's own first. */
  readonly panels: readonly Panel[];
  readonly clock: string;
  /** The rules, the room and its spectators. */
  readonly caption: string;
  /** A request to pause. */
  readonly request: string | null;
  readonly dialog: Dialog | null;
  readonly keys: readonly KeyHint[];
  /** A spectator's button to join or leave the seat queue, or to take their own seat back. */
  readonly seatQueue: Action | null;
  readonly chat: ChatBox | null;
}

function banner({ client, navigation, text }: UsedParts, room: RoomMessage, seat: number): string | null {
  const seconds = (ms: number) => wholeSeconds(client.leftOf(ms));
  const reclaimMs = reclaimCountMs(room.seats[seat]);
  if (room.phase === "over") return null;
  if (reclaimMs !== undefined) return text.match.away(seconds(reclaimMs));
  if (room.paused && navigation.has("chat")) return text.match.paused;
  if (room.countdownMs !== undefined) return String(seconds(room.countdownMs));
  const stuck = client.status !== "online" || client.game.prediction?.waiting;
  return stuck && room.you.includes(seat) ? text.match.waiting : null;
}

function panel(parts: UsedParts, room: RoomMessage, rules: Rules, view: BoardView): Panel {
  const bare = boardPanel(parts, rules, skinFor(room.rules, parts.preferences), view);
  const { seat, picture } = bare;
  return {
    ...bare,
    name: playerName(parts.text, room, seat),
    own: room.you.includes(seat),
    wins: room.seats.length > 1 ? (room.seats[seat]?.wins ?? 0) : null,
    ping: pingText(parts, room, seat),
    picture: room.paused ? hiddenPicture(picture) : picture,
    callOut: room.phase === "playing" && !room.paused ? parts.callOuts.of(view, parts.text) : null,
    banner: banner(parts, room, seat),
    // Prediction may foresee a top-out, but only the server declares one.
    out: room.result !== undefined && view.end?.reason === "topout",
  };
}

function pauseRequest(parts: UsedParts, room: RoomMessage): string | null {
  const { text, preferences } = parts;
  const seat = room.seats.findIndex((each) => each?.wantsPause);
  if (seat < 0 || room.paused || room.you.length === 0) return null;
  const key = keyCap(parts, preferences.keys.commands.pause[0] ?? text.keys.pause);
  return room.you.includes(seat)
    ? text.match.pauseAsking(key)
    : text.match.pauseAsked(nameText(text, room.seats[seat]), key);
}

function dialog(parts: UsedParts, room: RoomMessage, order: readonly number[]): Dialog | null {
  const asked = confirmQuitDialog(parts, room) ?? personDialog(parts, room);
  if (asked) return asked;
  if (room.result) return resultDialog(parts, room, room.result, order);
  return room.paused && !parts.navigation.has("chat") ? pauseDialog(parts, room) : null;
}

export function matchScreen(parts: UsedParts, room: RoomMessage, rules: Rules): MatchScreen {
  const { text, client } = parts;
  const isOwn = (seat: number) => Number(room.you.includes(seat));
  const order = [...room.seats.keys()].sort((a, b) => isOwn(b) - isOwn(a));
  const { boards } = client.game;
  const frame = room.result?.frames ?? client.game.frame;
  const timed = rules.goal.frames < MATCH_LIMIT_FRAMES;
  const caption = [
    room.you.length === 0 && text.match.watching,
    client.queued && text.quick.searching,
    room.rated && text.quick.rated,
    text.rules[room.rules],
    room.seats.length === 1 && text.modes[room.settings.mode],
    room.seats.length > 1 && room.settings.firstTo > 0 && text.settings.firstToWins(room.settings.firstTo),
    parts.platform.serverUrl !== null && (room.settings.title ?? text.lobby.title(room.code)),
    spectatorsText(parts),
  ];
  return {
    kind: "match",
    skin: skinFor(room.rules, parts.preferences),
    panels: order.flatMap((seat) => boards[seat] ?? []).map((view) => panel(parts, room, rules, view)),
    clock: clockText(timed ? Math.max(0, rules.goal.frames - frame + FRAMES_PER_SECOND - 1) : frame),
    caption: caption.filter(Boolean).join(" · "),
    request: pauseRequest(parts, room),
    dialog: dialog(parts, room, order),
    keys: keyHelp(parts),
    seatQueue: spectatorAction(parts, room),
    chat: chatBox(parts),
  };
}
