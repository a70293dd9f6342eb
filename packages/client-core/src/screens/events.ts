import type { BoardView, Cell, Lock } from "@wellduel/engine";
import { hasBoard, type RoomMessage } from "@wellduel/protocol";
import { opponentOf } from "../connection/seats.ts";
import { nameText } from "../i18n/names.ts";
import { verdict } from "./dialogs.ts";
import type { Panel } from "./panel.ts";
import type { Parts } from "./parts.ts";

type UsedParts = Parts<"client" | "navigation">;

/** Something that has just happened on a board. */
export type BoardEvent = { readonly panel: Panel } & (
  | { readonly kind: "move" | "turn" | "hold" | "danger" }
  /** `from` is where the piece was last seen. */
  | { readonly kind: "lock"; readonly lock: Lock; readonly from: readonly Cell[] }
  /** Rows that were sent, that started to wait, or that rose. */
  | { readonly kind: "attack" | "incoming" | "rise"; readonly rows: number }
);

/** Something that has just happened in the room, with the words that tell of it. */
export interface RoomEvent {
  readonly kind: "arrival" | "departure" | "countdown" | "go" | "pause" | "won" | "lost" | "ended";
  readonly words: string;
  /** The winner's, with a result. */
  readonly seat?: number | null;
}

const garbageIn = ({ rows }: BoardView) => rows.filter((row) => row.includes("G")).length;
const leftOf = (cells: readonly Cell[]) => Math.min(...cells.map(([x]) => x));

function shapeOf(cells: readonly Cell[]): string {
  const [left, bottom] = [leftOf(cells), Math.min(...cells.map(([, y]) => y))];
  return String(cells.map(([x, y]) => 4 * (x - left) + y - bottom).sort());
}

function pieceEvent(before: BoardView, after: BoardView): "move" | "turn" | "hold" | null {
  if (after.holdUsed && !before.holdUsed) return "hold";
  if (!before.piece || !after.piece || before.pieces !== after.pieces) return null;
  if (shapeOf(before.piece.cells) !== shapeOf(after.piece.cells)) return "turn";
  return leftOf(before.piece.cells) === leftOf(after.piece.cells) ? null : "move";
}

/** A jump of more pieces than this comes from seeking or reconnecting, and makes no events. */
const MOST_PIECES_AT_ONCE = 3;

export function boardEvents(earlier: Panel, panel: Panel): BoardEvent[] {
  const [before, after] = [earlier.view, panel.view];
  const locks = after.pieces - before.pieces;
  if (before === after || locks < 0 || locks > MOST_PIECES_AT_ONCE) return [];
  const events: BoardEvent[] = [];
  const steered = pieceEvent(before, after);
  if (steered) events.push({ kind: steered, panel });
  if (locks > 0 && after.lastLock)
    events.push({ kind: "lock", panel, lock: after.lastLock, from: before.piece?.cells ?? [] });
  const waiting = after.incoming.length - before.incoming.length;
  const counts = {
    attack: after.attack - before.attack + Math.min(0, waiting),
    incoming: waiting,
    rise: garbageIn(after) - garbageIn(before),
  };
  for (const kind of ["attack", "incoming", "rise"] as const)
    if (counts[kind] > 0) events.push({ kind, panel, rows: counts[kind] });
  if (panel.picture.danger && !earlier.picture.danger) events.push({ kind: "danger", panel });
  return events;
}

function resultEvent({ text }: UsedParts, room: RoomMessage, result: NonNullable<RoomMessage["result"]>): RoomEvent {
  const { winner, places } = result;
  const you = hasBoard(room) ? room.you : [];
  const hasWon = winner !== null && you.some((seat) => seat === winner || places?.[seat] === 1);
  const hasLost = you.length > 0 && (winner !== null || (room.seats.length === 1 && result.reason === "topout"));
  return {
    kind: hasWon ? "won" : hasLost ? "lost" : "ended",
    seat: winner,
    words: verdict(text, result).filter(Boolean).join(". "),
  };
}

export function roomEvent(parts: UsedParts, before: RoomMessage | null, room: RoomMessage | null): RoomEvent | null {
  const { text } = parts;
  if (!room || room === before) return null;
  const same = before?.code === room.code ? before : null;
  if (room.phase === "countdown" && same?.phase !== "countdown")
    return { kind: "countdown", words: text.news.starting };
  if (!same) return null;
  if (room.result && !same.result) return resultEvent(parts, room, room.result);
  if (room.paused && !same.paused) return { kind: "pause", words: text.match.paused };
  if (room.phase === "playing" && same.phase === "countdown") return { kind: "go", words: text.news.go };
  const [was, is] = [opponentOf(same), opponentOf(room)];
  if (is && !was) return { kind: "arrival", words: text.news.arrived(nameText(text, is)) };
  if (!was || is || room.you.length === 0) return null;
  const words = room.stoodUp?.includes(same.seats.indexOf(was)) ? text.result.nowWatching : text.result.gone;
  return { kind: "departure", words: words(nameText(text, was)) };
}

/** What a screen reader is told. A player hears of their own board, and a spectator of every attack. */
export function announcementOf({ text, client }: UsedParts, event: BoardEvent): string | null {
  const { own, name } = event.panel;
  if (event.kind === "attack" && (own || !client.isPlaying)) return text.news.sent(name, event.rows);
  if (event.kind === "incoming" && own) return text.news.incoming(event.rows);
  return event.kind === "danger" && own ? text.news.danger : null;
}

/** The tab's or window's title. Whatever needs the player's attention comes first. */
export function titleOf({ client, text, navigation: { page }, tournaments }: UsedParts & Parts<"tournaments">): string {
  const { room, queued } = client;
  const opponent = room && opponentOf(room);
  const waitsForMe = room?.phase === "lobby" && opponent && !opponent.botLevel;
  const titles = [
    tournaments.loaded?.title,
    page?.kind === "tournaments" && text.home.tournaments,
    waitsForMe && `● ${text.news.arrived(nameText(text, opponent))}`,
    room?.phase === "countdown" && `● ${text.news.starting}`,
    queued && text.quick.searching,
    page?.kind === "replay" && page.playback && (page.review ? text.replay.review : text.replay.title),
    (page ? page.kind === "practicePage" : room?.settings.practice) && text.home.practice,
    page?.kind === "profile" && text.profile.title,
    page?.kind === "leaderboard" && text.records.title,
    page?.kind === "options" && text.home.options,
    page?.kind === "customRules" && text.home.customRules,
    room && (room.settings.title ?? text.lobby.title(room.code)),
  ];
  return [titles.find(Boolean), "Wellduel"].filter(Boolean).join(" · ");
}
