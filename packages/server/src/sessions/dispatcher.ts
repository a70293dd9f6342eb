import { type ClientMessage, type ClientMessageOf, Refusal } from "@wellduel/protocol";
import { type EntryDependencies, entryHandlers } from "./handlers/entry-handlers.ts";
import type { Handlers, MessageType, Sender } from "./handlers/handler.ts";
import { type IdentityDependencies, identityHandlers } from "./handlers/identity-handlers.ts";
import { ROOM_HANDLERS } from "./handlers/room-handlers.ts";

export type HandlerDependencies = EntryDependencies & IdentityDependencies;

/** The table of every message's handler. It does not compile if a type has none. */
export function createHandlers(dependencies: HandlerDependencies): Handlers {
  return { ...identityHandlers(dependencies), ...entryHandlers(dependencies), ...ROOM_HANDLERS };
}

/** Takes what happens on one connection to where it is acted on: this process, or in a cluster the node of its room. */
export interface Dispatcher {
  readonly roomCode: string | null;
  /** Throws, or rejects with, a refusal. The next message must wait for a returned promise. */
  dispatch(message: ClientMessage): Promise<void> | undefined;
  roundTripChanged(): void;
  /** Leaves its room and the queue. In a match that is a forfeit. */
  leave(): void;
  /** The connection is lost, which is not a leave. */
  drop(): void;
}

export class LocalDispatcher implements Dispatcher {
  constructor(
    readonly sender: Sender,
    private readonly handlers: Handlers,
  ) {}

  get roomCode(): string | null {
    return this.sender.membership.room?.code ?? null;
  }

  dispatch(message: ClientMessage): Promise<void> | undefined {
    const { hasSaidHello } = this.sender.client;
    if (hasSaidHello === (message.type === "hello")) throw new Refusal(hasSaidHello ? "hello_twice" : "hello_first");
    return this.#handle(message.type, message) ?? undefined;
  }

  roundTripChanged(): void {
    this.sender.membership.room?.roundTripChanged();
  }

  leave(): void {
    this.sender.membership.leave();
  }

  drop(): void {
    this.sender.membership.drop();
  }

  #handle<Type extends MessageType>(type: Type, message: ClientMessageOf<Type>): Promise<void> | void {
    return this.handlers[type](this.sender, message);
  }
}
