import { hasManySeats } from "@wellduel/engine";
import { type Named, NO_HANDICAP, type RoomMessage } from "@wellduel/protocol";
import { isHost, isLocal, isReady } from "../connection/seats.ts";
import type { Text } from "../i18n/english.ts";
import { nameText } from "../i18n/names.ts";
import { stopwatchText } from "../i18n/numbers.ts";
import { isRace } from "../state/bests.ts";
import { type Action, action } from "./controls.ts";
import { wholeSeconds } from "./counts.ts";
import type { Parts } from "./parts.ts";

type UsedParts = Parts<"client" | "rooms" | "account" | "bests" | "readiness">;

/** A handicap comes before the name, where a narrow column cannot cut it off. */
export function handicappedName(
  text: Text,
  named: Named | null | undefined,
  garbagePercent = NO_HANDICAP,
  seat?: number,
): string {
  const name = nameText(text, named, seat);
  return garbagePercent === NO_HANDICAP ? name : `×${garbagePercent / 100} ${name}`;
}

/** Who has the board of this seat, in the match that is on or whose result is shown. They may have left the seat since. */
export function playerIn(text: Text, room: RoomMessage, seat: number): { name: string; team: number | undefined } {
  const finished = room.result?.players.find((player, index) => (player.seat ?? index) === seat);
  const departed = room.departed?.find((player) => player.seat === seat);
  const player = finished ?? departed ?? room.seats[seat];
  const percent = finished ? finished.garbagePercent : departed ? undefined : room.settings.garbagePercent[seat];
  return {
    name: handicappedName(text, player, percent, hasManySeats(room.seats.length) ? seat : undefined),
    team: player?.team,
  };
}

/** Says who has only so long to be ready. */
export function readyLimitText({ client, text }: UsedParts, room: RoomMessage): string | null {
  const index = room.seats.findIndex((seat) => seat?.readyWithinMs !== undefined);
  const seat = room.seats[index];
  if (seat?.readyWithinMs === undefined) return null;
  const seconds = wholeSeconds(client.leftOf(seat.readyWithinMs));
  return room.you.includes(index)
    ? text.lobby.readySoon(seconds)
    : text.lobby.needOtherSoon(nameText(text, seat), seconds);
}

export function pingText(parts: UsedParts, room: RoomMessage, seat: number): string | null {
  const ms = parts.client.presence?.pingsMs[seat] ?? null;
  return ms === null || isLocal(room) || room.seats[seat]?.botLevel ? null : parts.text.match.ms(ms);
}

export function spectatorsText({ client, text }: UsedParts): string | null {
  const { spectators = 0, line = [] } = client.presence ?? {};
  const [next] = line;
  const host = client.room && !isHost(client.room) ? client.room.watchingHost : undefined;
  const facts = [
    host && text.lobby.hostedBy(nameText(text, host)),
    spectators > 0 && text.lobby.spectators(spectators),
    next && text.lobby.nextUp(nameText(text, next)),
  ];
  return facts.filter(Boolean).join(" · ") || null;
}

export function bestText(parts: UsedParts, room: RoomMessage): string | null {
  const best = room.seats.length === 1 && isLocal(room) ? parts.bests.of(room) : null;
  return best === null ? null : parts.text.lobby.best(isRace(room) ? stopwatchText(best) : String(best));
}

function hasDroppedSeat({ client }: UsedParts, { seats }: RoomMessage): boolean {
  return seats.some((seat) => seat?.person !== undefined && !seat.connected && client.isSelf(seat));
}

/** For a spectator: takes back this device's dropped seat, or joins or leaves the seat queue of a versus room. */
export function spectatorAction(parts: UsedParts, room: RoomMessage): Action | null {
  const { client, text, account, rooms, readiness } = parts;
  if (room.you.length > 0) return null;
  if (hasDroppedSeat(parts, room))
    return action("main", text.lobby.reclaim, () => rooms.enter({ type: "join", code: room.code }));
  if (room.seats.length === 1) return null;
  const place = client.placeInSeatQueue;
  return action("main", place < 0 ? text.lobby.queue : text.lobby.unqueue(place + 1), () => {
    if (place < 0) account.claimOnce();
    readiness.setWaitingForSeat(place < 0);
  });
}

/** Ready for a player; for a spectator, a free seat or else a place in the seat queue. */
export function mainAction(parts: UsedParts, room: RoomMessage, readyLabel: string): Action[] {
  const { lobby, series } = parts.text;
  if (room.you.length === 0) {
    const sit = () => parts.rooms.enter({ type: "join", code: room.code });
    const label = hasManySeats(room.seats.length) ? lobby.sitAnywhere : lobby.sit;
    const isFree = room.seats.includes(null) && !parts.client.presence?.line && !hasDroppedSeat(parts, room);
    return [isFree ? action("main", label, sit) : (spectatorAction(parts, room) ?? [])].flat();
  }
  const ready = !isReady(room);
  const agreesToRating = ready && room.settings.rated === true && !room.series;
  const label = agreesToRating ? (room.result ? series.ratedRematch : series.agree) : readyLabel;
  return [action("main", ready ? label : lobby.unready, () => parts.readiness.setReady(ready, { agreesToRating }))];
}
