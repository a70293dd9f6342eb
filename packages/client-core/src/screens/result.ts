import { hasBoard, type MatchResult, MOST_DRAWS, type Named, type RoomMessage } from "@wellduel/protocol";
import { isLocal, isReady } from "../connection/seats.ts";
import type { Text } from "../i18n/english.ts";
import { nameText } from "../i18n/names.ts";
import { isWithinSeries } from "../state/readiness.ts";
import { type Action, action } from "./controls.ts";
import { wholeSeconds } from "./counts.ts";
import { type Dialog, verdict } from "./dialogs.ts";
import type { Parts } from "./parts.ts";
import { resultTable } from "./result-table.ts";
import { bestText, mainAction, readyLimitText } from "./room.ts";

type UsedParts = Parts<"client" | "navigation" | "rooms" | "replays" | "account" | "bests" | "readiness" | "platform">;

/** Who is about to take the loser's seat. */
function nextInQueue({ client }: UsedParts, room: RoomMessage, { winner, seriesWon }: MatchResult): Named | undefined {
  const changesHands = winner !== null && (room.settings.firstTo === 0 || seriesWon) && !isLocal(room);
  return changesHands ? client.presence?.line?.[0] : undefined;
}

function resultNote(parts: UsedParts, room: RoomMessage, result: MatchResult): string | null {
  const { result: words, lobby } = parts.text;
  if (parts.bests.wasSetIn(result.match)) return words.newBest;
  const freeSeat = room.seats.indexOf(null);
  const gone = nameText(parts.text, result.players[freeSeat]);
  if (room.stoodUp?.includes(freeSeat)) return words.nowWatching(gone);
  if (freeSeat >= 0) return result.reason === "forfeit" || result.reason === "disconnect" ? null : words.gone(gone);
  const next = nextInQueue(parts, room, result);
  if (next) return words.winnerStays(nameText(parts.text, next));
  const opponents = room.seats.filter((_, seat) => !room.you.includes(seat));
  const dropped = opponents.find((seat) => !seat?.connected && !seat?.botLevel);
  if (dropped) return lobby.dropped(nameText(parts.text, dropped));
  const { nextGameInMs } = parts.readiness;
  const count = nextGameInMs === null ? readyLimitText(parts, room) : words.nextGameIn(wholeSeconds(nextGameInMs));
  if (count) return count;
  const ready = opponents.find((seat) => seat?.ready);
  if (ready) return (isWithinSeries(room) ? words.readyForNext : words.wantsRematch)(nameText(parts.text, ready));
  return isReady(room) && opponents[0] ? lobby.needOther(nameText(parts.text, opponents[0])) : bestText(parts, room);
}

/** A game's verdict, but for a draw that ends a series. */
function seriesVerdict(text: Text, result: MatchResult): [title: string, reason: string] {
  const { series, winner, reason, players } = result;
  if (!series?.isOver || winner !== null || reason === "abandoned" || reason === "error") return verdict(text, result);
  const title =
    series.winner === null ? text.result.draw : text.result.winsSeries(nameText(text, players[series.winner]));
  return [title, text.series.endsOnScore(MOST_DRAWS)];
}

/** The next game is a few seconds away, and cannot be held. Leaving costs the series, so it is asked about first. */
function actionsBetweenGames(parts: UsedParts, room: RoomMessage): Action[] {
  const { text, navigation, rooms } = parts;
  const leave = () => (room.you.length > 0 ? navigation.open({ kind: "confirmQuit" }) : rooms.leave());
  return [...mainAction(parts, room, text.result.nextGame), action("leave", text.lobby.leave, leave)];
}

/** The replay, and for one who played, its review. */
export function replayActions(parts: Parts<"replays" | "platform">, room: RoomMessage, result: MatchResult): Action[] {
  if (!result.stored || result.reason === "error") return [];
  const { replays, text } = parts;
  const replay = action("replay", text.replay.title, () => replays.open(result.match));
  const review = action("review", text.replay.review, () => replays.open(result.match, {}));
  return hasBoard(room) && parts.platform.analyst ? [review, replay] : [replay];
}

function resultActions(parts: UsedParts, room: RoomMessage, result: MatchResult): Action[] {
  const { text } = parts;
  const queueAgain = () => {
    parts.rooms.leave();
    parts.client.queue(true);
  };
  const wasQuickMatch = room.rated && !room.settings.rated;
  const anew = wasQuickMatch ? text.series.unratedRematch : text.result.rematch;
  const rematch = isWithinSeries(room) ? text.result.nextGame : anew;
  const hasNoRematch = room.you.length > 0 && (room.seats.includes(null) || nextInQueue(parts, room, result));
  return [
    ...(wasQuickMatch && room.you.length > 0 ? [action("next", text.quick.next, queueAgain)] : []),
    ...(hasNoRematch ? [] : mainAction(parts, room, room.seats.length === 1 ? text.result.again : rematch)),
    ...(parts.readiness.nextGameInMs === null ? [] : [action("hold", text.result.hold, () => parts.readiness.hold())]),
    ...replayActions(parts, room, result),
    ...(wasQuickMatch ? [] : [action("lobby", text.result.lobby, () => parts.navigation.open({ kind: "lobby" }))]),
    action("leave", text.lobby.leave, () => parts.rooms.leave()),
  ];
}

export function resultDialog(
  parts: UsedParts,
  room: RoomMessage,
  result: MatchResult,
  order: readonly number[],
): Dialog {
  const { text } = parts;
  const [title, reason] = seriesVerdict(text, result);
  const lines = [
    reason,
    resultNote(parts, room, result),
    room.series && room.you.length > 0 ? text.series.leavingLoses : null,
    result.stored === false ? text.replay.notStored : null,
  ];
  return {
    // The focus returns to the first button when Wait goes.
    id: parts.readiness.nextGameInMs === null ? "result" : "nextGame",
    title,
    lines: lines.filter((line) => line !== null),
    table: resultTable(text, room, result, order),
    actions: room.series ? actionsBetweenGames(parts, room) : resultActions(parts, room, result),
  };
}
