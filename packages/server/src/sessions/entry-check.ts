import { Refusal } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { ConnectionLimiter } from "../limits/connection-limiter.ts";
import type { LocalDirectory } from "../rooms/directory.ts";
import { codeOfEntry } from "../support/codes.ts";
import { type Entry, type EntryDependencies, planRoom } from "./handlers/entry-handlers.ts";

interface CheckDependencies extends Pick<EntryDependencies, "botPool" | "results"> {
  readonly directory: LocalDirectory;
  readonly connections: Pick<ConnectionLimiter, "wouldAdmit">;
  readonly hasCapacity: boolean;
}

/**
 * Throws the refusal that a new connection's entry would get in this process, and enters nothing. False means that it
 * should be tried later or elsewhere. A cluster asks before it moves a client, so that a refusal costs no seat.
 */
export function wouldEnter(local: CheckDependencies, client: Client, entry: Entry): boolean {
  const { address } = client.connection;
  const wouldConnect = local.connections.wouldAdmit(address);
  if (entry.type === "create") {
    if (!local.hasCapacity || !wouldConnect) return false;
    planRoom(local, client, entry);
    local.directory.ensureCapacity(address);
    return true;
  }
  const room = local.directory.get(codeOfEntry(entry));
  if (!room) return false;
  if (entry.type === "resume") {
    room.members.checkMayResume(client, entry.token);
    // A refusal would make the client give its seat up.
    return wouldConnect;
  }
  room.members.checkMayEnter(client, entry.type === "join" ? "player" : "spectator");
  if (!wouldConnect) throw new Refusal("node_full");
  return true;
}
