import type { RoomMessage } from "@wellduel/protocol";
import { isLocal, isReady } from "../connection/seats.ts";
import { nameText } from "../i18n/names.ts";
import { stopwatchText } from "../i18n/numbers.ts";
import { isRace } from "../state/bests.ts";
import { type Action, action } from "./controls.ts";
import type { Parts } from "./parts.ts";

type UsedParts = Parts<"client" | "rooms" | "account" | "bests">;

export function pingText(parts: UsedParts, room: RoomMessage, seat: number): string | null {
  const ms = parts.client.presence?.pingsMs[seat] ?? null;
  return ms === null || isLocal(room) || room.seats[seat]?.botLevel ? null : parts.text.match.ms(ms);
}

export function spectatorsText({ client, text }: UsedParts): string | null {
  const { spectators = 0, line = [] } = client.presence ?? {};
  const [next] = line;
  const facts = [spectators > 0 && text.lobby.spectators(spectators), next && text.lobby.nextUp(nameText(text, next))];
  return facts.filter(Boolean).join(" · ") || null;
}

export function bestText(parts: UsedParts, room: RoomMessage): string | null {
  const best = room.seats.length === 1 && isLocal(room) ? parts.bests.of(room) : null;
  return best === null ? null : parts.text.lobby.best(isRace(room) ? stopwatchText(best) : String(best));
}

/** Joins or leaves the seat queue. Only a spectator of a versus room has it. */
export function seatQueueAction({ client, text, account }: UsedParts, room: RoomMessage): Action | null {
  if (room.you.length > 0 || room.seats.length === 1) return null;
  const position = client.presence?.line?.findIndex(({ id }) => id === client.id) ?? -1;
  const label = position < 0 ? text.lobby.queue : text.lobby.unqueue(position + 1);
  return action("main", label, () => {
    if (position < 0) account.claimOnce();
    client.send({ type: "line", waiting: position < 0 });
  });
}

/** Ready for a player; for a spectator, a free seat or else a place in the seat queue. */
export function mainAction(parts: UsedParts, room: RoomMessage, readyLabel: string): Action[] {
  const { lobby } = parts.text;
  if (room.you.length === 0) {
    const sit = () => parts.rooms.enter({ type: "join", code: room.code });
    const isFree = room.seats.includes(null) && !parts.client.presence?.line;
    return [isFree ? action("main", lobby.sit, sit) : (seatQueueAction(parts, room) ?? [])].flat();
  }
  const ready = !isReady(room);
  return [action("main", ready ? readyLabel : lobby.unready, () => parts.client.send({ type: "ready", ready }))];
}
