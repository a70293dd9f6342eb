import { roomSummary } from "@wellduel/protocol";
import * as z from "zod/mini";
import type { Room } from "./room.ts";

export const LISTED_ROOMS = 50;
/** The list's order, before free seats and age. */
const RANKS = { attended: 0, beyondShare: 1, unattended: 2 };

export const rankedRoom = z.extend(roomSummary, { rank: z.optional(z.int()) });
export type RankedRoom = z.infer<typeof rankedRoom>;

const isFull = ({ seats }: RankedRoom) => Number(!seats.includes(null));

/** Lower is better: by rank, and then those with a free seat. */
export const listScore = (room: RankedRoom) => 2 * (room.rank ?? 0) + isFull(room);

/** The best by score, and then in the order given. */
export function shortlist(rooms: readonly RankedRoom[]): RankedRoom[] {
  return rooms.toSorted((a, b) => listScore(a) - listScore(b)).slice(0, LISTED_ROOMS);
}

/** Neither rooms that were left behind nor one address's many rooms can push a waiting player off the list. */
export function rankRooms(
  newestFirst: readonly { readonly room: Room; readonly address: string | undefined }[],
  mostPerAddress: number,
): RankedRoom[] {
  const counts = new Map<string, number>();
  function rankOf(room: Room, address = room.code): number {
    if (!room.view.isAttended) return RANKS.unattended;
    const count = (counts.get(address) ?? 0) + 1;
    counts.set(address, count);
    return count > mostPerAddress ? RANKS.beyondShare : RANKS.attended;
  }
  const listed = newestFirst.flatMap(({ room, address }) => {
    const { summary } = room.view;
    return summary ? { room, address, summary } : [];
  });
  listed.sort((a, b) => isFull(a.summary) - isFull(b.summary));
  return shortlist(listed.map(({ room, address, summary }) => ({ ...summary, rank: rankOf(room, address) })));
}

export function withoutRanks(rooms: readonly RankedRoom[]): RankedRoom[] {
  return rooms.map(({ rank: _, ...summary }) => summary);
}
