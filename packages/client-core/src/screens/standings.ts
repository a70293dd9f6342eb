import { hasBoard, type MatchResult, type RoomMessage } from "@wellduel/protocol";
import { isHost } from "../connection/seats.ts";
import type { Text } from "../i18n/english.ts";
import { attackRateText, pieceRateText, stopwatchText } from "../i18n/numbers.ts";
import { isRace } from "../state/bests.ts";
import { hasTwoSides } from "../state/readiness.ts";
import { action } from "./controls.ts";
import { wholeSeconds } from "./counts.ts";
import { type Dialog, type Standings, verdict } from "./dialogs.ts";
import { ownOutcome } from "./live-field.ts";
import type { Parts } from "./parts.ts";
import { replayActions } from "./result.ts";
import { handicappedName, mainAction, readyLimitText } from "./room.ts";
import { teamOf } from "./teams.ts";

type UsedParts = Parts<
  "client" | "navigation" | "rooms" | "replays" | "account" | "bests" | "readiness" | "aim" | "platform"
>;
type Player = MatchResult["players"][number];
type Column = readonly [label: string, value: (player: Player) => string | number];

function columnsOf({ field, match, result }: Text, room: RoomMessage, goalLines: number | null): Column[] {
  const winsOf = ({ seat = -1, team }: Player) =>
    team === undefined ? (room.seats[seat]?.playing ? room.seats[seat].wins : "") : (room.teamWins?.[team] ?? 0);
  const wins: Column = [result.totalWins, winsOf];
  const speed: Column = [result.piecesPerSecond, ({ pieces, frames = 0 }) => pieceRateText(pieces, frames)];
  const timeOf = ({ lines, frames = 0 }: Player) =>
    lines < (goalLines ?? 0) ? field.unfinished(lines) : stopwatchText(frames);
  if (isRace(room)) return [[match.time, timeOf], wins, speed];
  return [
    [field.knockouts, ({ knockouts = 0 }) => knockouts],
    wins,
    [result.attackPerMinute, ({ attack, frames = 0 }) => attackRateText(attack, frames)],
    speed,
    [match.time, timeOf],
  ];
}

function standingsOf({ text, client }: UsedParts, room: RoomMessage, { players }: MatchResult): Standings {
  const columns = columnsOf(text, room, client.game.rules?.goal.lines ?? null);
  const ranked = players.toSorted(
    (a, b) => (a.place ?? 0) - (b.place ?? 0) || (a.team ?? 0) - (b.team ?? 0) || (b.frames ?? 0) - (a.frames ?? 0),
  );
  return {
    head: ["#", text.field.player, ...columns.map(([label]) => label)],
    rows: ranked.map((player) => ({
      cells: [
        player.place ?? "",
        handicappedName(text, player, player.garbagePercent, player.seat),
        ...columns.map(([, value]) => value(player)),
      ].map(String),
      team: teamOf(text, player.team),
      own: hasBoard(room) && room.you.includes(player.seat ?? -1),
    })),
  };
}

/** What the room is waiting for. */
function nextMatchNote({ client, readiness, text }: UsedParts, room: RoomMessage): string | null {
  const seated = room.seats.filter((seat) => seat !== null && !seat.botLevel);
  const ready = seated.filter((seat) => seat?.ready).length;
  if (room.startsInMs !== undefined) return text.field.startsIn(wholeSeconds(client.leftOf(room.startsInMs)));
  if (readiness.nextGameInMs !== null) return text.result.nextGameIn(wholeSeconds(readiness.nextGameInMs));
  return ready > 0 ? text.field.readyCount(ready, seated.length) : null;
}

/** The result of a match of many seats. */
export function standingsDialog(parts: UsedParts, room: RoomMessage, result: MatchResult): Dialog {
  const { text, readiness } = parts;
  const [title, reason] = verdict(text, result);
  const isCounting = readiness.nextGameInMs !== null;
  const areOthersReady = room.seats.every((seat, index) => !seat || seat.ready || room.you.includes(index));
  const mayStart = isHost(room) && (room.startsInMs !== undefined || (areOthersReady && hasTwoSides(room.seats)));
  const outcome = hasBoard(room) && result.winner !== null ? ownOutcome(parts, room) : null;
  const lines = [
    reason,
    outcome,
    nextMatchNote(parts, room),
    readyLimitText(parts, room),
    result.stored === false ? text.replay.notStored : null,
  ];
  return {
    id: isCounting ? "nextGame" : "result",
    title,
    lines: lines.flatMap((line) => line || []),
    table: [],
    standings: standingsOf(parts, room, result),
    actions: [
      mainAction(parts, room, text.lobby.ready),
      mayStart ? action("start", text.field.startNow, () => readiness.start(room)) : [],
      isCounting ? action("hold", text.result.hold, () => readiness.hold()) : [],
      replayActions(parts, room, result),
      action("lobby", text.result.lobby, () => parts.navigation.open({ kind: "lobby" })),
      action("leave", text.lobby.leave, () => parts.rooms.leave()),
    ].flat(),
  };
}
