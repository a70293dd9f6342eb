import { canShow, featuresFor, type Game, needsPractice, type RoomSummary, roomSummary } from "@wellduel/protocol";
import * as z from "zod/mini";
import type { Room } from "./room.ts";

export const LISTED_ROOMS = 50;
/** A list for each set of features that a room may need. None needs both `manySeats` and `practice`. */
export const SHORTLISTED_ROOMS = 6 * LISTED_ROOMS;
/** The list's order, before free seats and age. */
const RANKS = { attended: 0, beyondShare: 1, unattended: 2 };

export const rankedRoom = z.extend(roomSummary, { rank: z.optional(z.int()) });
export type RankedRoom = z.infer<typeof rankedRoom>;

const isFull = ({ seats }: RankedRoom) => Number(!seats.includes(null));

/** Lower is better: by rank, and then those with a free seat. */
export const listScore = (room: RankedRoom) => 2 * (room.rank ?? 0) + isFull(room);

const gameIn = ({ rules, seats, custom = false, rated, mode, goal }: RoomSummary): Game => ({
  rules,
  seats: seats.length,
  isCustom: custom,
  isRated: rated,
  needsPractice: needsPractice({ mode, goal }),
});

/**
 * The best by score, and then in the order given. A full list is kept for each set of features that rooms need, so that
 * those which a client cannot show push none off its list.
 */
export function shortlist(rooms: readonly RankedRoom[]): RankedRoom[] {
  const counts = new Map<string, number>();
  return rooms
    .toSorted((a, b) => listScore(a) - listScore(b))
    .filter((room) => {
      const needs = featuresFor(gameIn(room)).join();
      const count = (counts.get(needs) ?? 0) + 1;
      counts.set(needs, count);
      return count <= LISTED_ROOMS;
    });
}

/** The list that a client with these features is given. */
export function listFor(features: readonly string[], rooms: readonly RoomSummary[]): RoomSummary[] {
  return rooms.filter((room) => canShow(features, gameIn(room))).slice(0, LISTED_ROOMS);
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
