import { RECORD_MODES } from "@wellduel/protocol";
import type { App } from "../app.ts";
import { TABS } from "../input/key-editor.ts";

const query = (fields: Readonly<Record<string, string | number | false>>) =>
  Object.entries(fields)
    .flatMap(([name, value]) => (value === false ? [] : value === "" ? name : `${name}=${value}`))
    .join("&")
    .replace(/^./, "?$&");

/** The address of what is on screen, under the server's page. Null on the way to somewhere, or where there is none. */
export function routeOf({ archive, options, client, platform }: App): string | null {
  const { page, match, playback } = archive;
  const { room } = client;
  if (client.status === "stopped") return null;
  if (match || playback) return match && `m/${match}`;
  if (page) {
    const number = page.number > 1 && page.number;
    if (page.kind === "profile") return page.id ? `p/${page.id}${query({ page: number })}` : "profile";
    return `leaderboard${query({ by: page.kind !== "rating" && page.kind, page: number })}`;
  }
  if (options.tab) return `settings/${options.tab}`;
  if (client.entering) return null;
  if (room) return `r/${room.code}${query(platform.quiet ? { overlay: "" } : { watch: room.you.length === 0 && "" })}`;
  return client.queued ? "quick" : "";
}

/** Opens what lies over a room or the title screen at this address, and closes what does not. Returns whether any does. */
export function openRoute(app: App, place: string): boolean {
  const { archive, options, client } = app;
  const [path = "", search] = place.split("?");
  const [first, second = ""] = path.split("/");
  const fields = new URLSearchParams(search);
  const number = Math.max(1, Number.parseInt(fields.get("page") ?? "", 10) || 1);
  const id = /^\w+$/.test(second) ? second : null;
  if (first === "m" && id === archive.match) return true;
  archive.closeAll();
  options.show(first === "settings" ? (TABS.find((tab) => tab === second) ?? "game") : null);
  if (first === "leaderboard")
    archive.showBoard(RECORD_MODES.find((mode) => mode === fields.get("by")) ?? "rating", number);
  else if (first === "profile") archive.showProfile(client.profile?.id ?? null);
  else if (first === "p" && id) archive.showProfile(id, number);
  else if (first === "m" && id) archive.openReplay(id);
  return archive.isOpen || options.tab !== null;
}

/** Goes where Back or Forward leads. A match is not walked out of without being asked. */
export function visit(app: App, place: string): void {
  const { client } = app;
  const [, code] = /^r\/(\w+)/.exec(place) ?? [];
  if (app.isPlaying) {
    app.options.show(null);
    if (code !== client.room?.code && app.overlay !== "confirmQuit") {
      app.conversation.setOpen(false);
      app.commands.run("quit");
    }
    return;
  }
  if (openRoute(app, place)) return;
  if (client.queued !== (place === "quick")) client.queue(place === "quick");
  if (!code) app.leave();
  else if (code !== client.room?.code) app.enter({ type: place.includes("?") ? "watch" : "join", code });
}
