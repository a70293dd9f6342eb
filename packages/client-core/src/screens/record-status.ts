import { type RoomMessage, settingChoices, whyNoRecord } from "@wellduel/protocol";
import type { Parts } from "./parts.ts";

/** For the player of a solo game: whether it counts for the leaderboard, and if not, what to change. */
export function recordStatus({ client, text }: Parts<"client">, room: RoomMessage): string | null {
  const [seat] = room.seats;
  const hasRecords = client.profile !== undefined;
  if (!hasRecords || !seat || room.seats.length > 1 || room.you.length === 0) return null;
  const reason = whyNoRecord(room.settings, seat);
  const hasOneMode = settingChoices(room.rules, 1).modes.length === 1;
  return text.recordStatus[reason === "mode" && hasOneMode ? "rules" : (reason ?? "counts")];
}
