import { hasManySeats } from "@wellduel/engine";
import type { RoomMessage } from "@wellduel/protocol";

/** Nobody else has a seat: solo, or two at one keyboard. */
export function isLocal(room: RoomMessage): boolean {
  return room.you.length === room.seats.length;
}

/** No other person has a seat, or is expected in one. */
export function isAlone(room: RoomMessage): boolean {
  // A match of many seats may have begun with some of them free.
  const hasBegun = hasManySeats(room.seats.length) && (room.phase === "countdown" || room.phase === "playing");
  return room.seats.every((seat, index) => (seat ? seat.bot || room.you.includes(index) : hasBegun));
}

/** In a duel either player may ask for a pause. With many seats the host decides, playing or not. */
export function mayPause(room: RoomMessage): boolean {
  return hasManySeats(room.seats.length) ? isHost(room) : room.you.length > 0;
}

/** Whether the room is paused, or asked to pause, by this player's wish. With many seats, that is the host's. */
export function wantsPause(room: RoomMessage): boolean {
  return (
    mayPause(room) &&
    room.seats.some((seat, index) => seat?.wantsPause && (hasManySeats(room.seats.length) || room.you.includes(index)))
  );
}

export function isReady(room: RoomMessage): boolean {
  return room.you.some((seat) => room.seats[seat]?.ready);
}

/** A server of the first release names only the seat. */
export function isHost(room: RoomMessage): boolean {
  return room.isHost ?? (room.host !== null && room.you.includes(room.host));
}

/** The person in the other seat of a duel, for one who is seated. */
export function opponentOf(room: RoomMessage) {
  if (hasManySeats(room.seats.length)) return undefined;
  return room.you.length === 0 ? undefined : (room.seats.find((_, seat) => !room.you.includes(seat)) ?? undefined);
}
