import type { RoomMessage } from "@wellduel/protocol";
import { inviteUrl } from "../connection/addresses.ts";
import type { Client } from "../connection/client.ts";
import { hostOf, reachOf } from "../connection/reach.ts";
import type { Parts } from "./parts.ts";

export interface Invite {
  readonly label: string;
  readonly url: string;
  /** Leads to the same place. */
  readonly sshCommand: string | null;
  /** Says where the link works, unless that is everywhere. `text.invite.advice` says what to do about it. */
  readonly limit: string | null;
}

/** People paste the command into a shell, and its host comes from the server. */
const PLAIN_HOST = /^[\w:][\w.:-]*$/;

function sshCommand(ssh: Client["ssh"], url: string, code: string): string | null {
  if (!ssh) return null;
  const host = ssh.host ?? hostOf(url).replace(/^\[|\]$/g, "");
  // A port that listens on loopback alone is no use to someone who came through a proxy or a tunnel.
  const isLoopback = reachOf(`http://${host.includes(":") ? `[${host}]` : host}`) === "machine";
  if (!PLAIN_HOST.test(host) || (isLoopback && reachOf(url) !== "machine")) return null;
  return `ssh -t ${ssh.port === 22 ? "" : `-p ${ssh.port} `}${host} ${code}`;
}

/** To a room or a tournament. */
export function inviteAt({ client, text }: Parts<"client">, label: string, url: string, code: string): Invite {
  const reach = reachOf(url);
  return {
    label,
    url,
    sshCommand: sshCommand(client.ssh, url, code),
    limit: reach === "internet" ? null : text.invite.worksOnly[reach],
  };
}

/** Null when playing offline. */
export function inviteTo(parts: Parts<"client" | "platform">, room: RoomMessage): Invite | null {
  const { client, platform, text } = parts;
  if (platform.serverUrl === null) return null;
  const label = room.seats.includes(null) ? text.invite.friend : text.invite.spectators;
  // The host's own address bar says localhost, which is no use to a friend.
  return inviteAt(parts, label, inviteUrl(client.lanUrl ?? platform.serverUrl, room.code), room.code);
}
