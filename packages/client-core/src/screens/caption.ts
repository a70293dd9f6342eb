import { hasManySeats, type Rules } from "@wellduel/engine";
import { hasBoard, type RoomMessage } from "@wellduel/protocol";
import { modeText, rulesText } from "../i18n/names.ts";
import type { Parts } from "./parts.ts";
import { spectatorsText } from "./room.ts";

/** The line under a match's boards. */
export function matchCaption(
  parts: Parts<"platform"> & Parameters<typeof spectatorsText>[0],
  room: RoomMessage,
  rules: Rules,
): string {
  const { text, client } = parts;
  const caption = [
    !hasBoard(room) && text.match.watching,
    client.queued && text.quick.searching,
    room.rated && text.quick.rated,
    rulesText(text, room.rules, room.settings.custom !== undefined),
    room.seats.length === 1 && modeText(text, room.settings),
    hasManySeats(room.seats.length) && !rules.sendsGarbage && text.field.race,
    room.seats.length > 1 && room.settings.firstTo > 0 && text.settings.firstToWins(room.settings.firstTo),
    parts.platform.serverUrl !== null && (room.settings.title ?? text.lobby.title(room.code)),
    spectatorsText(parts),
  ];
  return caption.filter(Boolean).join(" · ");
}
