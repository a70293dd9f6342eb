import type { Client, Watch } from "../clients/client.ts";
import type { Room } from "../rooms/room.ts";

/** A connection that is sent a tournament's changes, and can be called to its player's pairing. */
export interface Watcher {
  readonly client: Client;
  readonly room: Room | null;
  /** Leaves any other room and the queue for a quick match, and takes its seat in this room. */
  calledTo(room: Room): void;
}

export const watchOf = ({ client }: Watcher, code: string): Watch | undefined =>
  client.watching.find((watch) => watch.code === code);

/** A display has no person behind it, so it makes no entrant present. */
export const profileOf = ({ client }: Watcher): string | null => (client.quiet ? null : client.profile);
