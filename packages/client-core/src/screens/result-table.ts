import type { MatchResult, RoomMessage } from "@wellduel/protocol";
import type { Text } from "../i18n/english.ts";
import { attackRateText, pieceRateText, ratingText, stopwatchText } from "../i18n/numbers.ts";
import { handicappedName } from "./room.ts";

export function resultTable(text: Text, room: RoomMessage, result: MatchResult, order: readonly number[]) {
  const { result: words, match } = text;
  const { frames } = result;
  const players = order.flatMap((seat) => result.players[seat] ?? []);
  const row = (label: string, value: (player: MatchResult["players"][number]) => string | number) => [
    label,
    ...players.map((player) => String(value(player))),
  ];
  const showsWins = players.length > 1 && !room.seats.includes(null);
  return [
    row("", (player) => handicappedName(text, player, player.garbagePercent)),
    ...(showsWins ? [[words.totalWins, ...order.map((seat) => String(room.seats[seat]?.wins ?? 0))]] : []),
    ...(players.some(({ rating }) => rating)
      ? [row(text.records.rating, ({ rating }) => (rating ? ratingText(rating) : ""))]
      : []),
    row(words.piecesPerSecond, ({ pieces }) => pieceRateText(pieces, frames)),
    row(words.attackPerMinute, ({ attack }) => attackRateText(attack, frames)),
    row(match.lines, ({ lines }) => lines),
    row(match.score, ({ score }) => score),
    row(match.time, () => stopwatchText(frames)),
  ];
}
