import type { RoomMessage } from "@wellduel/protocol";

/** Nobody else has a seat: solo, or two at one keyboard. */
export function isLocal(room: RoomMessage): boolean {
  return room.you.length === room.seats.length;
}

/** No other person has a seat, or is expected in one. */
export function isAlone(room: RoomMessage): boolean {
  return room.seats.every((seat, index) => seat?.bot || room.you.includes(index));
}

export function isReady(room: RoomMessage): boolean {
  return room.you.some((seat) => room.seats[seat]?.ready);
}

/** A server of the first release names only the seat. */
export function isHost(room: RoomMessage): boolean {
  return room.isHost ?? (room.host !== null && room.you.includes(room.host));
}

/** The person in the other seat, for one who is seated. */
export function opponentOf(room: RoomMessage) {
  return room.you.length === 0 ? undefined : (room.seats.find((_, seat) => !room.you.includes(seat)) ?? undefined);
}
