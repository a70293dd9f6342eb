import { type ClientMessage, type ClientMessageOf, Refusal } from "@wellduel/protocol";
import type { Client } from "../../clients/client.ts";
import type { ClientLimits } from "../../limits/client-limits.ts";
import type { Room } from "../../rooms/room.ts";
import type { RoomMembership } from "../room-membership.ts";

/** What the way that a client came in by knows of it. */
export interface Origin {
  /** It needs no password: it is the server's own, or has given it by other means. */
  readonly isTrusted?: boolean;
  /** For its invites. */
  readonly lanUrl?: string | undefined;
  /** For a device that can keep no secret, but proves this one by other means: a profile that it makes or links gets it. */
  readonly secret?: string | undefined;
}

/** Whoever sent a message. */
export interface Sender {
  readonly client: Client;
  readonly membership: RoomMembership;
  readonly limits: ClientLimits;
  readonly origin: Origin;
}

export type MessageType = ClientMessage["type"];

/** Each throws, or rejects with, a refusal. The sender's next message waits for a returned promise. */
export type Handlers<Types extends MessageType = MessageType> = {
  readonly [Type in Types]: (sender: Sender, message: ClientMessageOf<Type>) => Promise<void> | void;
};

/** For a player's command. */
export function playersRoom({ membership: { room } }: Sender): Room {
  if (!room) throw new Refusal("not_seated");
  return room;
}

/** For a command whose change is sent to all of a room's spectators, which makes it cost more. */
export function announced(sender: Sender, room = playersRoom(sender)): Room {
  sender.limits.takeAnnouncement(room.view.spectatorCount);
  return room;
}

/** For what anyone in a room can do, unless it is only a display. */
export function personsRoom({ client, membership: { room } }: Sender): Room {
  if (!room || client.quiet) throw new Refusal("not_in_room");
  return room;
}
