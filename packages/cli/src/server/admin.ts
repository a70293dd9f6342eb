import { fetchBytes } from "@wellduel/client-core";
import { type AdminReport, adminReport, isTournamentCode, normalCode, printable, Refusal } from "@wellduel/protocol";
import { addressFrom } from "../arguments.ts";
import { UserError } from "../user-error.ts";
import type { ServeSettings } from "./settings.ts";

const ANSWER_MS = 15_000;

function table(head: readonly string[], rows: readonly (readonly unknown[])[], none: string): string {
  const cells = [head, ...rows].map((row) => row.map((cell) => printable(String(cell ?? "-"))));
  const widths = head.map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)));
  return rows.length === 0
    ? none
    : cells
        .map((row) =>
          row
            .map((cell, column) => cell.padEnd(widths[column] ?? 0))
            .join("  ")
            .trimEnd(),
        )
        .join("\n");
}

const dateOf = (ms: number) => new Date(ms).toISOString().slice(0, 10);

const subjects = ({ bans }: AdminReport) =>
  printable(bans.map(({ subject, label }) => (label ? `${subject} (${label})` : subject)).join(", "));

/** Text that users typed goes in the last column, where wide characters cannot misalign the others. */
const FORMATTERS: Readonly<Record<string, (report: AdminReport, subject: string) => string>> = {
  rooms: ({ rooms }) =>
    table(
      ["CODE", "PHASE", "LISTED", "WATCHING", "PLAYERS"],
      rooms.map((room) => [
        room.code,
        room.phase,
        room.public ? "yes" : "no",
        room.spectators,
        room.players.join(", ") + (room.title ? ` (${room.title})` : ""),
      ]),
      "No rooms.",
    ),
  players: ({ players }) =>
    table(
      ["ID", "ADDRESS", "ROOM", "PROFILE", "NAME"],
      players.map(({ id, address, room, profile, name }) => [id, address, room, profile, name]),
      "Nobody is connected.",
    ),
  bans: ({ bans }) =>
    table(
      ["SUBJECT", "SINCE", "NAME"],
      bans.map(({ subject, createdMs, label }) => [subject, dateOf(createdMs), label]),
      "Nobody is banned.",
    ),
  tournaments: ({ tournaments = [] }) =>
    table(
      ["CODE", "PHASE", "LISTED", "ENTRANTS", "CREATED", "TITLE"],
      tournaments.map(({ code, phase, settings, entrants, createdMs, organiser }) => [
        ...[code, phase, settings.public ? "yes" : "no", entrants, dateOf(createdMs)],
        `${settings.title} (${organiser})`,
      ]),
      "No tournament is open or running.",
    ),
  announce: ({ count }) => `Announced. Connections told: ${count}.`,
  close: (_, code) => `The ${isTournamentCode(normalCode(code)) ? "tournament" : "room"} was closed.`,
  kick: () => "The connection was closed. It can come back unless it is banned.",
  ban: (report) => `Banned ${subjects(report)}. Connections closed: ${report.count}.`,
  unban: (report) => `Unbanned ${subjects(report)}.`,
};

export interface AdminFlags {
  readonly url?: string;
  readonly json?: boolean;
}

/** With no `--url`, it asks the server that the same settings would start on this machine. */
export async function runAdmin(
  verb: string,
  subject: string | undefined,
  flags: AdminFlags,
  settings: ServeSettings,
): Promise<void> {
  const { adminToken: secret, host = "localhost", port, tlsCert, publicUrl } = settings;
  if (!secret) throw new UserError("Give the server's admin token, with WELLDUEL_ADMIN_TOKEN or --admin-token.");
  const local = `${tlsCert ? "https" : "http"}://${host.includes(":") ? `[${host}]` : host}:${port}`;
  const { serverUrl } = addressFrom(flags.url ?? (tlsCert && publicUrl ? publicUrl : local));
  const request = (path: string, { headers }: { headers: Record<string, string> }) =>
    fetch(serverUrl + path, {
      signal: AbortSignal.timeout(ANSWER_MS),
      ...(subject === undefined
        ? { headers }
        : {
            method: "POST",
            headers: { ...headers, "content-type": "application/json" },
            body: JSON.stringify({ subject }),
          }),
    });
  const report = await fetchBytes({ request }, { path: `admin/${verb}`, secret })
    .then((bytes) => adminReport.parse(JSON.parse(new TextDecoder().decode(bytes))))
    .catch((error) => {
      throw new UserError(
        error instanceof Refusal
          ? printable(error.message)
          : `No Wellduel server answered at ${serverUrl}. Give its address with --url.`,
      );
    });
  console.log(flags.json ? JSON.stringify(report) : FORMATTERS[verb]?.(report, subject ?? ""));
}
