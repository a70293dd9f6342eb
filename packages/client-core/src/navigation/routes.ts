import { normalCode } from "@wellduel/protocol";
import type { Client } from "../connection/client.ts";
import type { Platform } from "../state/platform.ts";
import { tableName, tableNamed } from "../state/record-tables.ts";
import type { Rooms } from "../state/rooms.ts";
import { type ReviewPlace, TABS } from "./layers.ts";
import type { Navigation } from "./navigation.ts";
import type { Records } from "./records.ts";
import type { Replays } from "./replays.ts";

/** A route is an address under the server's page, such as `r/K7QX2?watch`. These are what it is read from and opens. */
export interface RouteParts {
  readonly client: Client;
  readonly navigation: Navigation;
  readonly rooms: Rooms;
  readonly records: Records;
  readonly replays: Replays;
  readonly platform: Pick<Platform, "quiet">;
}

/** A field that is false is left out, and one that is true has no value. */
const query = (fields: Readonly<Record<string, string | number | boolean>>) =>
  Object.entries(fields)
    .flatMap(([name, value]) => (value === false ? [] : value === true ? name : `${name}=${value}`))
    .join("&")
    .replace(/^./, "?$&");

/** In an address, boards count from 1. */
const reviewRoute = ({ seat, piece }: ReviewPlace) =>
  `/review${query({ board: seat !== undefined && seat + 1, piece: piece ?? false })}`;

/** The route of what is on screen. Null while a room is being entered, and for a screen that has none. */
export function routeOf({ navigation: { page }, client, rooms, platform }: RouteParts): string | null {
  const { room } = client;
  if (client.status === "stopped") return null;
  // A tournament's overlay keeps its one address, whichever match it shows.
  if (platform.quiet && (page || room?.tournament)) return null;
  switch (page?.kind) {
    case "tournament":
      return `t/${page.code}`;
    case "tournamentForm":
      return page.code ? `t/${page.code}` : "tournaments/new";
    case "tournaments":
      return `tournaments${query({ of: page.of ?? false, page: page.number > 1 && page.number })}`;
    case "replay":
      return page.match && `m/${page.match}${page.review ? reviewRoute(page.review) : ""}`;
    case "profile":
      return page.id ? `p/${page.id}${query({ page: page.number > 1 && page.number })}` : "profile";
    case "leaderboard":
      return `leaderboard${query({ by: page.by !== "rating" && page.by, page: page.number > 1 && page.number })}`;
    case "practicePage":
      return page.lesson === "start" ? "learn" : "practice";
    case "options":
      return `settings/${page.tab}`;
  }
  if (rooms.isEntering) return null;
  if (page?.draft) return null;
  const rules = page?.kind === "customRules" ? "/rules" : "";
  if (room)
    return `r/${room.code}${rules}${query(platform.quiet ? { overlay: true } : { watch: room.you.length === 0 })}`;
  return client.queued ? "quick" : "";
}

/** Opens the page that the route names, in place of any others. Returns false if it names none, as a room's does. */
export function openRoute({ navigation, records, replays, client }: RouteParts, route: string): boolean {
  const [path = "", search] = route.split("?");
  const [first, second = "", third] = path.split("/");
  const fields = new URLSearchParams(search);
  const number = Math.max(1, Number.parseInt(fields.get("page") ?? "", 10) || 1);
  const table = tableNamed(fields.get("by"));
  const id = /^\w+$/.test(second) ? second : null;
  const place = { seat: Number(fields.get("board")) - 1, piece: Number(fields.get("piece")) || undefined };
  const review = third === "review" ? place : undefined;
  const replay = navigation.find("replay");
  if (first === "m" && id && replay?.match === id) {
    navigation.open({ ...replay, review });
    return true;
  }
  navigation.closePages();
  if (first === "settings") navigation.openOptions(TABS.find((tab) => tab === second) ?? "game");
  else if (first === "leaderboard") records.openLeaderboard(table ? tableName(table) : "rating", number);
  // A fumen may hold `?` and `+`, so it is not read as a query.
  else if (first === "practice") navigation.open({ kind: "practicePage", fumen: /[?&]fumen=(.*)/.exec(route)?.[1] });
  else if (first === "learn") navigation.open({ kind: "practicePage", lesson: "start" });
  else if (first === "profile") records.openProfile(client.profile?.id ?? null);
  else if (first === "p" && id) records.openProfile(id, number);
  else if (first === "m" && id) replays.open(id, review);
  else if (first === "t" && id) navigation.openTournament(normalCode(id));
  else if (first === "tournaments" && id === "new") navigation.open({ kind: "tournamentForm" });
  else if (first === "tournaments") records.openTournaments(fields.get("of")?.match(/^\w+$/)?.[0] ?? null, number);
  else if (first === "r" && id && third === "rules") navigation.openRules(id);
  return navigation.page !== undefined;
}

/** For the address that the program was started with. `App.start` has already handled a room, new or not, or a replay. */
export function openFirstRoute(parts: RouteParts, route: string): void {
  if (/^quick\b/.test(route)) parts.client.queue(true);
  else openRoute(parts, route);
}

/** Whether a screen of the route's kind is open, if only under another. If not, it was closed. */
export function isStillOpen({ navigation, client }: RouteParts, route: string): boolean {
  const [first, second, third] = route.split(/[/?]/);
  if (first === "r" && third === "rules") return navigation.has("customRules");
  if (first === "m") return third ? navigation.find("replay")?.review !== undefined : navigation.has("replay");
  if (first === "p" || first === "profile") return navigation.has("profile");
  if (first === "t") return navigation.has("tournament") || client.room?.tournament !== undefined;
  if (second === "new") return navigation.has("tournamentForm");
  if (first === "leaderboard" || first === "tournaments") return navigation.has(first);
  if (first === "practice") return navigation.has("practicePage");
  if (first === "learn") return navigation.find("practicePage")?.lesson === "start";
  if (first === "settings") return navigation.has("options");
  if (first === "quick") return client.queued && !client.room;
  return first !== "r" || client.room !== null;
}

/** Goes where the browser's Back or Forward leads. A player is asked before it takes them out of a match. */
export function visit(parts: RouteParts, route: string): void {
  const { client, navigation, rooms } = parts;
  const [, code] = /^r\/(\w+)/.exec(route) ?? [];
  if (client.isPlaying) {
    navigation.closePages();
    if (code !== client.room?.code && !navigation.has("confirmQuit")) {
      navigation.close("chat");
      navigation.back();
    }
    return;
  }
  // Back from a match that was only being watched leaves it.
  if (client.room?.tournament && !client.room.token && route.startsWith("t/")) rooms.leave();
  if (openRoute(parts, route)) return;
  if (client.queued !== (route === "quick")) client.queue(route === "quick");
  if (!code) rooms.leave();
  else if (code !== client.room?.code) rooms.enter({ type: route.includes("?") ? "watch" : "join", code });
}
