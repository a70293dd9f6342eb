import { type RoomMessage, whyNoRecord } from "@wellduel/protocol";
import type { Parts } from "./parts.ts";

/** For the player of a solo game: whether it counts for the leaderboard, and if not, what to change. */
export function recordStatus({ client, text }: Parts<"client">, room: RoomMessage): string | null {
  const [seat] = room.seats;
  const hasRecords = client.profile !== undefined;
  if (!hasRecords || !seat || room.seats.length > 1 || room.you.length === 0) return null;
  const reason = whyNoRecord({ ...room.settings, rules: room.rules }, seat);
  return text.recordStatus[reason === "custom" ? "rules" : (reason ?? "counts")];
}
