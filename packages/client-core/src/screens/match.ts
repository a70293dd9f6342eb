import { type BoardView, FRAMES_PER_SECOND, hasManySeats, MATCH_LIMIT_FRAMES, type Rules } from "@wellduel/engine";
import { hasBoard, type RoomMessage } from "@wellduel/protocol";
import { nameText } from "../i18n/names.ts";
import { clockText } from "../i18n/numbers.ts";
import { keyCap } from "../input/key-names.ts";
import { hiddenPicture } from "./board-picture.ts";
import { matchCaption } from "./caption.ts";
import { type ChatBox, chatBox } from "./chat.ts";
import type { Action } from "./controls.ts";
import { reclaimCountMs, wholeSeconds } from "./counts.ts";
import { confirmQuitDialog, type Dialog, pauseDialog } from "./dialogs.ts";
import type { BoardField } from "./field.ts";
import { type KeyHint, keyHelp } from "./key-help.ts";
import type { ManySeatsMatch } from "./many-seats-match.ts";
import { boardPanel, type Panel } from "./panel.ts";
import type { Parts } from "./parts.ts";
import { personDialog } from "./people.ts";
import type { Guide, PracticeTools } from "./practice-screen.ts";
import { resultDialog } from "./result.ts";
import { mainAction, pingText, playerIn, readyLimitText, spectatorAction } from "./room.ts";
import { type Skin, skinFor } from "./skins.ts";
import { rateFrames } from "./stats.ts";
import { teamOf } from "./teams.ts";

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
  | "aim"
  | "platform"
>;

export interface MatchScreen {
  readonly kind: "match";
  readonly skin: Skin;
  /** The player's own first. With many seats there are at most two, and the rest are in the field. */
  readonly panels: readonly Panel[];
  readonly field: BoardField | null;
  readonly clock: string;
  /** The rules, the room and its spectators. */
  readonly caption: string;
  /** In a tournament, such as "Semi-finals". The caption has it too. */
  readonly round?: string | undefined;
  /** A request to pause, or to be ready for the next match. */
  readonly request: string | null;
  readonly dialog: Dialog | null;
  readonly keys: readonly KeyHint[];
  /** A spectator's button to join or leave the seat queue, or to take a seat; or Ready, for one who sits this match out. */
  readonly seatQueue: Action | null;
  readonly chat: ChatBox | null;
  /** Only in free play. */
  readonly tools?: PracticeTools | undefined;
  /** Only in the lesson. */
  readonly guide?: Guide | undefined;
}

function banner({ client, navigation, text }: UsedParts, room: RoomMessage, seat: number): string | null {
  const { end, place } = client.game.confirmed.boards[seat] ?? {};
  const seconds = (ms: number) => wholeSeconds(client.leftOf(ms));
  const reclaimMs = reclaimCountMs(room.seats[seat]);
  if (room.phase === "over") return null;
  if (end && place !== undefined) return place === null ? text.field.out : text.field.place(place);
  if (reclaimMs !== undefined) return text.match.away(seconds(reclaimMs));
  if (room.paused && navigation.has("chat")) return text.match.paused;
  if (room.countdownMs !== undefined) return String(seconds(room.countdownMs));
  const stuck = client.status !== "online" || client.game.prediction?.waiting;
  return stuck && client.isPlaying && room.you.includes(seat) ? text.match.waiting : null;
}

const hasLost = (board: BoardView | undefined) => board?.end?.reason === "topout" || board?.end?.reason === "left";

function panel(parts: UsedParts, room: RoomMessage, rules: Rules, view: BoardView): Panel {
  const { seat } = view;
  const { name, team } = playerIn(parts.text, room, seat);
  const { boards } = parts.client.game.confirmed;
  const isMany = hasManySeats(room.seats.length);
  // Prediction would start from 0 the counts that a server of the first release does not send.
  const counted = parts.client.hasCustomRules
    ? view
    : { ...view, keys: undefined, garbageCleared: undefined, chain: undefined };
  const frames = rateFrames(parts.client.game.frame, (isMany ? view.end?.frame : undefined) ?? room.result?.frames);
  const bare = boardPanel(parts, rules, skinFor(room.rules, parts.preferences), counted, frames);
  const isTarget = parts.client.isPlaying && boards[room.you[0] ?? -1]?.target === seat;
  return {
    ...bare,
    name,
    own: room.you.includes(seat) && hasBoard(room),
    team: teamOf(parts.text, team),
    role: isTarget ? parts.text.field.target : null,
    wins: room.seats.length > 1 ? (room.seats[seat]?.wins ?? 0) : null,
    ping: pingText(parts, room, seat),
    picture: room.paused && !room.settings.practice ? hiddenPicture(bare.picture) : bare.picture,
    callOut: room.phase === "playing" && !room.paused ? parts.callOuts.of(counted, parts.text) : null,
    banner: banner(parts, room, seat),
    // Prediction may foresee a top-out, but only the server declares one.
    out: (isMany || room.result !== undefined) && hasLost(boards[seat]),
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

function ownReadyLimit(parts: UsedParts, room: RoomMessage): string | null {
  return room.you.some((seat) => room.seats[seat]?.readyWithinMs !== undefined) ? readyLimitText(parts, room) : null;
}

function dialog(parts: UsedParts, room: RoomMessage, order: readonly number[], many?: ManySeatsMatch): Dialog | null {
  const asked = confirmQuitDialog(parts, room) ?? personDialog(parts, room);
  if (asked) return asked;
  if (room.result && hasManySeats(room.seats.length)) return many?.standingsDialog(parts, room, room.result) ?? null;
  if (room.result) return resultDialog(parts, room, room.result, order);
  return room.paused && !parts.navigation.has("chat") ? pauseDialog(parts, room) : null;
}

/** With many seats, one who has no board can already get ready for the next match. A seat whose player has left is not free yet. */
function joinAction(parts: UsedParts, room: RoomMessage): Action | null {
  const isFree = (seat: number) => !room.seats[seat] && !room.departed?.some((each) => each.seat === seat);
  if (hasBoard(room)) return null;
  if (room.you.length === 0 && ![...room.seats.keys()].some(isFree)) return spectatorAction(parts, room);
  return mainAction(parts, room, parts.text.lobby.ready)[0] ?? null;
}

/** Without `many`, a match of many seats has only the boards that are followed. */
export function matchScreen(parts: UsedParts, room: RoomMessage, rules: Rules, many?: ManySeatsMatch): MatchScreen {
  const { client } = parts;
  const isOwn = (seat: number) => Number(room.you.includes(seat));
  const isMany = hasManySeats(room.seats.length);
  const order = isMany
    ? (many?.largeSeats(parts) ?? client.game.confirmed.followed)
    : [...room.seats.keys()].sort((a, b) => isOwn(b) - isOwn(a));
  const { boards } = client.game;
  const frame = room.result?.frames ?? client.game.frame;
  const timed = rules.goal.frames < MATCH_LIMIT_FRAMES;
  return {
    kind: "match",
    skin: skinFor(room.rules, parts.preferences),
    panels: order.flatMap((seat) => boards[seat] ?? []).map((view) => panel(parts, room, rules, view)),
    field: isMany && many ? many.liveField(parts) : null,
    clock: clockText(timed ? Math.max(0, rules.goal.frames - frame + FRAMES_PER_SECOND - 1) : frame),
    caption: matchCaption(parts, room, rules),
    request: pauseRequest(parts, room) ?? (room.result ? null : ownReadyLimit(parts, room)),
    dialog: dialog(parts, room, order, many),
    keys: keyHelp(parts),
    seatQueue: isMany ? joinAction(parts, room) : spectatorAction(parts, room),
    chat: chatBox(parts),
  };
}
