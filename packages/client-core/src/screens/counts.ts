import { type Seat, SHARED_LIMITS } from "@wellduel/protocol";
import type { Parts } from "./parts.ts";

/** As a countdown shows them: never 0. */
export const wholeSeconds = (ms: number) => Math.max(1, Math.ceil(ms / 1000));

/** How long a dropped seat is kept, if that is soon enough to count down. A paused game may be kept for an hour. */
export function reclaimCountMs(seat: Seat | null | undefined): number | undefined {
  return seat?.reclaimMs !== undefined && seat.reclaimMs <= SHARED_LIMITS.reclaimMs ? seat.reclaimMs : undefined;
}

/** The seconds left of each count that is on screen. */
export function runningCounts({ client, readiness }: Parts<"client" | "readiness">): number[] {
  const { room, matchIsOn, status } = client;
  if (!room || status === "stopped") return [];
  const ofSeats = room.seats.map((seat) => seat?.readyWithinMs ?? (matchIsOn ? reclaimCountMs(seat) : undefined));
  const leftMs = [room.countdownMs, room.startsInMs, ...ofSeats].flatMap((ms) =>
    ms === undefined ? [] : client.leftOf(ms),
  );
  return [...leftMs, readiness.nextGameInMs ?? []].flat().map(wholeSeconds);
}
