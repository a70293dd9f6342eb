import type { RoomMessage } from "@wellduel/protocol";
import { inviteUrl } from "../connection/addresses.ts";
import { reachOf } from "../connection/reach.ts";
import type { Parts } from "./parts.ts";

export interface Invite {
  readonly label: string;
  readonly url: string;
  /** Leads into the same room. */
  readonly sshCommand: string | null;
  /** Says where the link works, unless that is everywhere. `text.invite.advice` says what to do about it. */
  readonly limit: string | null;
}

/** Null when playing offline. */
export function inviteTo({ client, platform, text }: Parts<"client" | "platform">, room: RoomMessage): Invite | null {
  if (platform.serverUrl === null) return null;
  const label = room.seats.includes(null) ? text.invite.friend : text.invite.spectators;
  // The host's own address bar says localhost, which is no use to a friend.
  const url = inviteUrl(client.lanUrl ?? platform.serverUrl, room.code);
  const reach = reachOf(url);
  return { label, url, sshCommand: null, limit: reach === "internet" ? null : text.invite.worksOnly[reach] };
}
