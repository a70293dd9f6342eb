import { type AdminReport, encode, Refusal } from "@wellduel/protocol";
import * as z from "zod/mini";
import { BOTS_ADDRESS } from "../connection/address-shares.ts";
import type { Session } from "../connection/session.ts";
import type { Hub } from "../hub.ts";
import { promptly } from "../promptly.ts";
import { forgetProfile, isInMatch } from "../rooms/forgetting.ts";
import type { Room } from "../rooms/room.ts";
import { banChange } from "./ban-list.ts";

/** Something that every node must do to its own rooms and connections. */
export const errand = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["rooms", "players"]) }),
  /** With `changes`, it makes those instead of reading the database. */
  z.object({ kind: z.literal("readBans"), changes: z.optional(z.array(banChange)) }),
  z.object({ kind: z.enum(["announce", "close", "kick", "isInMatch", "forget"]), subject: z.string() }),
]);
export type Errand = z.infer<typeof errand>;

export const NOTHING: AdminReport = { rooms: [], players: [], bans: [], count: 0 };

export function merged(reports: readonly AdminReport[]): AdminReport {
  return {
    rooms: reports.flatMap(({ rooms }) => rooms),
    players: reports.flatMap(({ players }) => players),
    bans: [],
    count: reports.reduce((sum, { count }) => sum + count, 0),
  };
}

function describeRoom({ code, setup: { settings }, round, seating, spectators }: Room): AdminReport["rooms"][number] {
  const players = seating.named.flatMap((named) => named?.name ?? []);
  return {
    code,
    title: settings.title,
    public: settings.public,
    phase: round?.phase ?? "lobby",
    players,
    spectators: spectators.size,
  };
}

function closeRoom(room: Room): void {
  room.run(() => room.round?.end({ winner: null, reason: "abandoned" }));
  const { peers } = room;
  room.spectators.clear();
  room.close();
  for (const peer of peers) peer.removed(new Refusal("room_closed", { given: room.code }));
}

function expel(sessions: readonly Session[], why: "kicked" | "banned"): AdminReport {
  for (const session of sessions) {
    session.guest.withdraw();
    session.close(new Refusal(why));
  }
  return { ...NOTHING, count: sessions.length };
}

export async function runErrand({ directory, sessions, services }: Hub, task: Errand): Promise<AdminReport> {
  const people = () => [...sessions].filter(({ address, visitor }) => address !== BOTS_ADDRESS && visitor.isGreeted);
  switch (task.kind) {
    case "rooms":
      return { ...NOTHING, rooms: directory.rooms.map(describeRoom) };
    case "players":
      return {
        ...NOTHING,
        players: people().map(({ visitor: { id, name, profile }, address, guest }) => ({
          id,
          name,
          address,
          profile,
          room: guest.roomCode,
        })),
      };
    case "announce": {
      const hearers = people();
      for (const session of hearers) session.answer(encode({ type: "notice", text: task.subject }));
      return { ...NOTHING, count: hearers.length };
    }
    case "close": {
      const room = directory.get(task.subject);
      if (room) closeRoom(room);
      return { ...NOTHING, count: Number(room !== undefined) };
    }
    case "kick":
      return expel(
        people().filter(({ visitor }) => visitor.id === task.subject),
        "kicked",
      );
    case "readBans": {
      const { banned, clock } = services;
      const storing = task.changes && banned.change(task.changes);
      if (!storing) await banned.read();
      const report = expel(
        [...sessions].filter(({ address, visitor }) => banned.has(address) || banned.has(visitor.profile ?? "")),
        "banned",
      );
      if (storing) await promptly(clock, storing);
      return report;
    }
    case "isInMatch":
      return { ...NOTHING, count: Number(isInMatch(directory.rooms, task.subject)) };
    case "forget":
      forgetProfile(directory.rooms, task.subject);
      return NOTHING;
  }
}
