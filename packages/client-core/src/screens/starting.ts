import type { RoomMessage, Seat } from "@wellduel/protocol";
import { isHost, isReady } from "../connection/seats.ts";
import type { Text } from "../i18n/english.ts";
import { nameText } from "../i18n/names.ts";
import type { Notice } from "../state/notices.ts";
import { hasTwoSides } from "../state/readiness.ts";
import { type Action, action } from "./controls.ts";
import { wholeSeconds } from "./counts.ts";
import type { Parts } from "./parts.ts";

type UsedParts = Parts<"client" | "notices" | "platform" | "readiness">;

/** The seated players, as they would be if this player pressed Start or Ready now. */
function ifStarted({ seats, you }: RoomMessage): { playing: Seat[]; sittingOut: Seat[] } {
  const seated = seats.filter((player) => player !== null);
  const playing = seated.filter((player) => player.ready || player === seats[you[0] ?? -1]);
  return { playing, sittingOut: seated.filter((player) => !playing.includes(player)) };
}

const namesOf = (text: Text, players: readonly Seat[]) =>
  text.home.andOthers(nameText(text, players[0]), players.length - 1);

/** Why the host cannot start a match yet. */
function obstacle({ platform }: UsedParts, room: RoomMessage): Notice | null {
  const { playing, sittingOut } = ifStarted(room);
  const seated = [...playing, ...sittingOut];
  if (seated.length < 2)
    return (text) => (platform.serverUrl === null ? text.lobby.needBot : text.starting.needPlayers);
  if (!hasTwoSides(seated)) return ({ starting }) => starting.oneTeam;
  if (hasTwoSides(playing)) return null;
  return ({ starting }) => (room.teamWins ? starting.needReadyTeams : starting.needTwoReady);
}

/** What a room of many seats is waiting for, as this person sees it. */
export function startStatus(parts: UsedParts, room: RoomMessage): string {
  const { text, client, readiness } = parts;
  const { starting, lobby } = text;
  const { sittingOut } = ifStarted(room);
  const isSeated = room.you.length > 0;
  const isAwaited = isSeated && !isReady(room);
  const limitMs = room.seats[room.you[0] ?? -1]?.readyWithinMs;
  if (limitMs !== undefined) return lobby.readySoon(wholeSeconds(client.leftOf(limitMs)));
  if (readiness.nextGameInMs !== null) return text.result.nextGameIn(wholeSeconds(readiness.nextGameInMs));
  if (room.startsInMs !== undefined) {
    const seconds = wholeSeconds(client.leftOf(room.startsInMs));
    if (isAwaited) return starting.beReadyIn(seconds);
    return sittingOut.length > 0 ? starting.inWithout(seconds, namesOf(text, sittingOut)) : starting.in(seconds);
  }
  const problem = obstacle(parts, room)?.(text);
  if (isHost(room))
    return problem ?? (sittingOut.length > 0 ? starting.wouldSitOut(namesOf(text, sittingOut)) : starting.mayStart);
  if (!isSeated) return lobby.watching;
  return isAwaited ? starting.beReady : (problem ?? starting.awaitingOthers);
}

/** The host's. It stays in its place while a match cannot start, and then says why. */
export function startAction(parts: UsedParts, room: RoomMessage): Action[] {
  const problem = obstacle(parts, room);
  function start(): void {
    parts.notices.clear();
    if (problem) parts.notices.show(problem);
    else parts.readiness.start(room);
  }
  return isHost(room) ? [action("start", parts.text.lobby.start, start)] : [];
}
