import { type ClientMessage, type ClientMessageOf, Refusal, type ServerMessageOf } from "@wellduel/protocol";
import type { Client, ClientInfo } from "../../clients/client.ts";
import type { ClientLimits } from "../../limits/client-limits.ts";
import type { Room } from "../../rooms/room.ts";
import type { RoomMembership } from "../room-membership.ts";

/** Sending one client this many seats or boards is charged like telling one spectator of a change. */
const SEATS_LIKE_A_SPECTATOR = 20;

/** What the entry point (the WebSocket, ssh, the bot pool or another node) knows of a client. */
export interface Origin {
  /** It came through the public address, so it could connect there again. */
  readonly isWebSocket?: boolean;
  /** It has said `hello` to another node. */
  readonly client?: ClientInfo | undefined;
  /** It needs no password: it is the server's own, or has given it by other means. */
  readonly isTrusted?: boolean;
  /** For its invites. */
  readonly lanUrl?: string | undefined;
  readonly ssh?: ServerMessageOf<"welcome">["ssh"];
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

/** For a player's command. The room checks the seat. */
export function requireRoom({ membership: { room } }: Sender): Room {
  if (!room) throw new Refusal("not_seated");
  return room;
}

/** For a request that is answered with the room, or with all its boards. Returns the room. */
export function chargeForAnswer(sender: Sender, room: Room): Room {
  sender.limits.takeRoomMessages(room.view.messageCharacters);
  return room;
}

/** A change that is sent to all of a room's spectators counts as more requests. Returns the room. */
export function chargeForBroadcast(sender: Sender, room = requireRoom(sender)): Room {
  sender.limits.takeBroadcast(room.view.spectatorCount);
  return chargeForAnswer(sender, room);
}

/** For a change that sends everyone every seat or board at once, which costs the square of a large field. */
export function chargeForCompleteBroadcast(sender: Sender): Room {
  const room = requireRoom(sender);
  const { clients, seatCount, spectatorCount } = room.view;
  sender.limits.takeBroadcast(Math.max(spectatorCount, (clients.length * seatCount) / SEATS_LIKE_A_SPECTATOR));
  sender.limits.takeRoomMessages(room.view.messageCharacters, clients.length);
  return room;
}

/** For what anyone in a room can do, except a display (`quiet` in its `hello`), which has no person behind it. */
export function requireRoomUnlessDisplay({ client, membership: { room } }: Sender): Room {
  if (!room || client.quiet) throw new Refusal("not_in_room");
  return room;
}
