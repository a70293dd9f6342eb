import type { Result } from "@wellduel/engine";
import type { MatchResult, Named, RoomMessage } from "@wellduel/protocol";
import { isLocal, isReady } from "../connection/seats.ts";
import type { Text } from "../i18n/english.ts";
import { nameText } from "../i18n/names.ts";
import { rate, ratingText, stopwatchText } from "../i18n/numbers.ts";
import { type Action, action, type Field } from "./controls.ts";
import type { Parts } from "./parts.ts";
import { bestText, mainAction } from "./room.ts";

type UsedParts = Parts<"client" | "navigation" | "rooms" | "replays" | "account" | "bests" | "commands">;

export interface Dialog {
  /** The focus starts over when it changes. */
  readonly id: string;
  readonly title: string;
  readonly lines: readonly string[];
  /** A heading row, then a label and one value for each player on every row. */
  readonly table: readonly (readonly string[])[];
  readonly field?: Field;
  /** The first is the default, which Enter presses. */
  readonly actions: readonly Action[];
}

/** Who won, and why. */
export function verdict(
  text: Text,
  result: Result & { players: readonly Named[]; seriesWon?: boolean },
): [title: string, reason: string] {
  const words = text.result;
  const { winner, reason, players, seriesWon } = result;
  const why = words.reasons[reason];
  if (reason === "error" || reason === "abandoned") return [words.none, why];
  if (players.length === 1) return [reason === "goal" || reason === "time" ? words.soloDone : words.soloOver, why];
  if (winner === null)
    return [reason === "forfeit" ? words.none : words.draw, reason === "topout" ? words.bothToppedOut : why];
  const [won, lost] = [nameText(text, players[winner]), nameText(text, players[1 - winner])];
  const title = seriesWon ? words.winsSeries(won) : words.wins(won);
  return [title, reason === "time" || reason === "goal" ? why : words.lost[reason](lost)];
}

function resultTable(text: Text, room: RoomMessage, result: MatchResult, order: readonly number[]) {
  const { result: words, match } = text;
  const { frames } = result;
  const players = order.flatMap((seat) => result.players[seat] ?? []);
  const row = (label: string, value: (player: MatchResult["players"][number]) => string | number) => [
    label,
    ...players.map((player) => String(value(player))),
  ];
  const showsWins = players.length > 1 && !room.seats.includes(null);
  return [
    row("", (player) => nameText(text, player)),
    ...(showsWins ? [[words.totalWins, ...order.map((seat) => String(room.seats[seat]?.wins ?? 0))]] : []),
    ...(players.some(({ rating }) => rating)
      ? [row(text.records.rating, ({ rating }) => (rating ? ratingText(rating) : ""))]
      : []),
    row(words.piecesPerSecond, ({ pieces }) => rate(pieces, frames, 1).toFixed(2)),
    row(words.attackPerMinute, ({ attack }) => rate(attack, frames, 60).toFixed(1)),
    row(match.lines, ({ lines }) => lines),
    row(match.score, ({ score }) => score),
    row(match.time, () => stopwatchText(frames)),
  ];
}

/** Who is about to take the loser's seat. */
function nextInQueue({ client }: UsedParts, room: RoomMessage, { winner, seriesWon }: MatchResult): Named | undefined {
  const changesHands = winner !== null && (room.settings.firstTo === 0 || seriesWon) && !isLocal(room);
  return changesHands ? client.presence?.line?.[0] : undefined;
}

function resultNote(parts: UsedParts, room: RoomMessage, result: MatchResult): string | null {
  const { result: words, lobby } = parts.text;
  if (parts.bests.wasSetIn(result.match)) return words.newBest;
  const gone = result.players.find((_, seat) => !room.seats[seat]);
  if (gone)
    return result.reason === "forfeit" || result.reason === "disconnect"
      ? null
      : words.gone(nameText(parts.text, gone));
  const next = nextInQueue(parts, room, result);
  if (next) return words.winnerStays(nameText(parts.text, next));
  const opponents = room.seats.filter((_, seat) => !room.you.includes(seat));
  const ready = opponents.find((seat) => seat?.ready);
  if (ready) return words.wantsRematch(nameText(parts.text, ready));
  return isReady(room) && opponents[0] ? lobby.needOther(nameText(parts.text, opponents[0])) : bestText(parts, room);
}

export function resultDialog(
  parts: UsedParts,
  room: RoomMessage,
  result: MatchResult,
  order: readonly number[],
): Dialog {
  const { text } = parts;
  const [title, reason] = verdict(text, result);
  const note = resultNote(parts, room, result);
  const queueAgain = () => {
    parts.rooms.leave();
    parts.client.queue(true);
  };
  const hasNoRematch = room.you.length > 0 && (room.seats.includes(null) || nextInQueue(parts, room, result));
  return {
    id: "result",
    title,
    lines: [reason, note, result.stored === false ? text.replay.notStored : null].filter((line) => line !== null),
    table: resultTable(text, room, result, order),
    actions: [
      ...(room.rated && room.you.length > 0 ? [action("next", text.quick.next, queueAgain)] : []),
      ...(hasNoRematch
        ? []
        : mainAction(parts, room, room.seats.length === 1 ? text.result.again : text.result.rematch)),
      ...(result.stored && result.reason !== "error"
        ? [action("replay", text.replay.title, () => parts.replays.open(result.match))]
        : []),
      ...(room.rated ? [] : [action("lobby", text.result.lobby, () => parts.navigation.open({ kind: "lobby" }))]),
      action("leave", text.lobby.leave, () => parts.rooms.leave()),
    ],
  };
}

export function pauseDialog(parts: UsedParts, room: RoomMessage): Dialog {
  const { match, lobby } = parts.text;
  const resume = action("resume", match.resume, () => parts.commands.run("pause"));
  const leave = action("leave", lobby.leave, () => parts.navigation.back());
  return {
    id: "pause",
    title: match.paused,
    lines: [],
    table: [],
    actions: room.you.some((seat) => room.seats[seat]?.wantsPause)
      ? [resume, action("options", parts.text.home.options, () => parts.navigation.openOptions("game")), leave]
      : [leave],
  };
}

export function confirmQuitDialog(parts: UsedParts, room: RoomMessage): Dialog {
  const { match, lobby } = parts.text;
  return {
    id: "confirmQuit",
    title: match.confirmQuit,
    lines: isLocal(room) ? [] : [match.forfeitWarning],
    table: [],
    // Staying comes first: a hard drop that was already on its way must not give up the match.
    actions: [
      action("stay", match.stay, () => parts.navigation.back()),
      action("leave", lobby.leave, () => parts.rooms.leave()),
    ],
  };
}
