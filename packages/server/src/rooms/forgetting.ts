import { Refusal } from "@wellduel/protocol";
import { DELETED_NAME } from "../storage/deleted-name.ts";
import type { Room } from "./room.ts";

const playedBy = (profile: string) => (room: Room) =>
  room.round?.saved.entrants.some((each) => each.profile === profile);

/** Deleting a profile is refused while it is in a match, or that would be a way out of a rated loss. */
export function isInMatch(rooms: readonly Room[], profile: string): boolean {
  return rooms.filter(playedBy(profile)).some(({ matchIsOn }) => matchIsOn);
}

/** Takes a profile that is about to be deleted out of the rooms that still show it. */
export function forgetProfile(rooms: readonly Room[], profile: string): void {
  if (isInMatch(rooms, profile)) throw new Refusal("match_on");
  const played = rooms.filter(playedBy(profile));
  for (const room of rooms) {
    const seated = room.seating.players.filter((player) => player.profile === profile);
    for (const player of seated) Object.assign(player, { profile: null, names: player.names.with(0, DELETED_NAME) });
    if (played.includes(room)) room.round = null;
    if (played.includes(room) || seated.length > 0) room.announce();
  }
}
