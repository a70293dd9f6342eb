import type { RoomMessage } from "@wellduel/protocol";
import { inviteUrl } from "../connection/addresses.ts";
import type { Parts } from "./parts.ts";

export interface Invite {
  readonly label: string;
  readonly url: string;
}

/** Null when playing offline. */
export function inviteTo({ client, platform, text }: Parts<"client" | "platform">, room: RoomMessage): Invite | null {
  if (platform.serverUrl === null) return null;
  const label = room.seats.includes(null) ? text.invite.friend : text.invite.spectators;
  // The host's own address bar says localhost, which is no use to a friend.
  return { label, url: inviteUrl(client.lanUrl ?? platform.serverUrl, room.code) };
}
