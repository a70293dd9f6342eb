import { type ClientMessage, type ClientMessageOf, Refusal } from "@wellduel/protocol";
import { type EntryDependencies, entryHandlers } from "./handlers/entry-handlers.ts";
import type { Handlers, MessageType, Sender } from "./handlers/handler.ts";
import { type IdentityDependencies, identityHandlers } from "./handlers/identity-handlers.ts";
import { ROOM_HANDLERS } from "./handlers/room-handlers.ts";
import { type TournamentDependencies, tournamentHandlers } from "./handlers/tournament-handlers.ts";

export type HandlerDependencies = EntryDependencies & IdentityDependencies & TournamentDependencies;

/** The table of every message's handler. It does not compile if a type has none. */
export function createHandlers(dependencies: HandlerDependencies): Handlers {
  return {
    ...identityHandlers(dependencies),
    ...entryHandlers(dependencies),
    ...ROOM_HANDLERS,
    ...tournamentHandlers(dependencies),
  };
}

/** Throws, or rejects with, a refusal. The sender's next message must wait for a returned promise. */
export function dispatch(handlers: Handlers, sender: Sender, message: ClientMessage): Promise<void> | undefined {
  const { hasSaidHello } = sender.client;
  if (hasSaidHello === (message.type === "hello")) throw new Refusal(hasSaidHello ? "hello_twice" : "hello_first");
  return handle(handlers, sender, message.type, message) ?? undefined;
}

function handle<Type extends MessageType>(
  handlers: Handlers,
  sender: Sender,
  type: Type,
  message: ClientMessageOf<Type>,
): Promise<void> | void {
  return handlers[type](sender, message);
}
