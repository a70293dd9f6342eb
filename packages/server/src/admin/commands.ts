import { type AdminReport, type Clock, encode, Refusal } from "@wellduel/protocol";
import * as z from "zod/mini";
import { BOTS_ADDRESS } from "../limits/address-shares.ts";
import { type BanList, banChange } from "../limits/ban-list.ts";
import type { LocalDirectory } from "../rooms/directory.ts";
import type { ProfileUpdates } from "../sessions/profile-updates.ts";
import type { Session } from "../sessions/session.ts";
import { withTimeout } from "../support/timeout.ts";

/** Something that every node must do to its own rooms and connections. */
export const adminCommand = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["rooms", "players"]) }),
  /** With `changes`, it makes those instead of reading the database. */
  z.object({ kind: z.literal("readBans"), changes: z.optional(z.array(banChange)) }),
  z.object({ kind: z.enum(["announce", "close", "kick", "isInMatch", "forget"]), subject: z.string() }),
  z.object({ kind: z.enum(["profileRenamed", "profileDeleted"]), subject: z.string() }),
]);
export type AdminCommand = z.infer<typeof adminCommand>;

export const EMPTY_REPORT: AdminReport = { rooms: [], players: [], bans: [], count: 0 };

export interface AdminTargets {
  readonly directory: Pick<LocalDirectory, "rooms" | "get">;
  readonly sessions: ReadonlySet<Session>;
  readonly bans: BanList;
  readonly profileUpdates: ProfileUpdates;
  readonly clock: Clock;
}

function disconnect(sessions: readonly Session[], why: "kicked" | "banned"): AdminReport {
  for (const session of sessions) {
    session.membership.leave();
    session.close(new Refusal(why));
  }
  return { ...EMPTY_REPORT, count: sessions.length };
}

export async function runAdminCommand(targets: AdminTargets, command: AdminCommand): Promise<AdminReport> {
  const { directory, sessions, bans, profileUpdates, clock } = targets;
  const people = () => [...sessions].filter(({ address, client }) => address !== BOTS_ADDRESS && client.hasSaidHello);
  const isInMatch = (profile: string) => directory.rooms.some(({ view }) => view.isPlayedBy(profile));
  switch (command.kind) {
    case "rooms":
      return { ...EMPTY_REPORT, rooms: directory.rooms.map(({ view }) => view.adminRow) };
    case "players": {
      const rowOf = ({ client: { id, name, profile }, address, membership: { room } }: Session) => ({
        id,
        name,
        address,
        profile,
        room: room?.code ?? null,
      });
      return { ...EMPTY_REPORT, players: people().map(rowOf) };
    }
    case "announce":
      for (const session of people()) session.reply(encode({ type: "notice", text: command.subject }));
      return { ...EMPTY_REPORT, count: people().length };
    case "close": {
      const room = directory.get(command.subject);
      room?.closeByOperator();
      return { ...EMPTY_REPORT, count: Number(room !== undefined) };
    }
    case "kick": {
      const kicked = people().filter(({ client }) => client.id === command.subject);
      return disconnect(kicked, "kicked");
    }
    case "readBans": {
      const storing = command.changes && bans.change(command.changes);
      if (!storing) await bans.read();
      const banned = [...sessions].filter(({ address, client }) => bans.has(address) || bans.has(client.profile ?? ""));
      const report = disconnect(banned, "banned");
      if (storing) await withTimeout(clock, storing);
      return report;
    }
    case "isInMatch":
      return { ...EMPTY_REPORT, count: Number(isInMatch(command.subject)) };
    case "forget":
      // Deleting a profile during a match would be a way out of a rated loss.
      if (isInMatch(command.subject)) throw new Refusal("match_on");
      for (const room of directory.rooms) room.members.forgetProfile(command.subject);
      return EMPTY_REPORT;
    case "profileRenamed":
      void profileUpdates.renamed(command.subject);
      return EMPTY_REPORT;
    case "profileDeleted":
      profileUpdates.deleted(command.subject);
      return EMPTY_REPORT;
  }
}
