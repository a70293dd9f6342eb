import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fastifyStatic from "@fastify/static";
import { isTournamentCode, normalCode } from "@wellduel/protocol";
import escapeHtml from "escape-html";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { GameServer } from "../game-server.ts";
import { addressKey } from "../support/addresses.ts";
import { withTimeout } from "../support/timeout.ts";
import { ApiStorage } from "./api-storage.ts";
import {
  invitePreview,
  type Preview,
  REPLAY_PREVIEW,
  SETUP_PREVIEW,
  SITE_PREVIEW,
  tournamentPreview,
} from "./link-preview.ts";
import type { ReverseProxy } from "./reverse-proxy.ts";

const PLAIN_PAGES = [
  "/",
  "/settings",
  "/settings/:tab",
  "/quick",
  "/leaderboard",
  "/practice",
  "/learn",
  "/profile",
  "/p/:profile",
  "/tournaments",
  "/tournaments/new",
];
/** `gzip;q=0` means that the client does not take it. */
const TAKES_GZIP = /\bgzip\b(?! *; *q=0[.0]* *(,|$))/i;

interface PageOptions {
  /** The built browser client: an index.html, and assets/ whose names hold their hashes. */
  readonly webRoot: string;
  readonly game: Pick<GameServer, "info" | "topology" | "storage" | "clock" | "limits" | "log">;
  readonly proxy: ReverseProxy;
}

export async function servePages(app: FastifyInstance, { webRoot, game, proxy }: PageOptions): Promise<void> {
  const page = await readFile(join(webRoot, "index.html"), "utf8");

  function pageFor(request: FastifyRequest, { title, description }: Preview): string {
    // Every address in the page is relative to its base, so it works under any path that a proxy gives it.
    const depth = (request.url.split("?")[0] ?? "").split("/").length - 2;
    const fields: Readonly<Record<string, string>> = {
      base: "../".repeat(depth) || "./",
      site: `${proxy.url ?? `${request.protocol}://${request.host}`}/`,
      title,
      description,
    };
    return page.replace(/\{(base|site|title|description)\}/g, (_, name: string) => escapeHtml(fields[name]));
  }

  function route(
    path: string,
    preview: (params: { code?: string }, request: FastifyRequest) => Preview | Promise<Preview>,
  ): void {
    for (const each of new Set([path, path.replace(/([^/*])$/, "$1/")])) {
      app.get<{ Params: { code?: string } }>(each, async (request, reply) => {
        if (proxy.lacksSlash(request.originalUrl)) return reply.redirect(`${proxy.url}/`);
        const html = pageFor(request, await preview(request.params, request));
        reply.type("text/html; charset=utf-8").headers({ "cache-control": "no-cache", vary: "accept-encoding" });
        if (!TAKES_GZIP.test(request.headers["accept-encoding"] ?? "")) return reply.send(html);
        return reply.header("content-encoding", "gzip").send(gzipSync(html));
      });
    }
  }

  const { name, welcome, password } = game.info;
  const isPrivate = password !== undefined;
  const site = { title: name ?? SITE_PREVIEW.title, description: (!isPrivate && welcome) || SITE_PREVIEW.description };
  for (const path of PLAIN_PAGES) route(path, () => site);
  for (const path of ["/m/:match", "/m/:match/review"]) route(path, () => REPLAY_PREVIEW);
  route("/new-room/*", () => SETUP_PREVIEW);
  for (const path of ["/r/:code", "/r/:code/rules"])
    route(path, async ({ code = "" }) =>
      invitePreview(isPrivate ? null : await game.topology.directory.summaryOf(normalCode(code))),
    );
  const storage = new ApiStorage(game, game.log);
  route("/t/:code", async ({ code = "" }, request) => {
    if (isPrivate || !isTournamentCode(normalCode(code))) return tournamentPreview(undefined);
    const reading = storage.call(addressKey(proxy.addressOf(request.raw)), "publicTournament", normalCode(code));
    return tournamentPreview((await withTimeout(game.clock, reading))?.value);
  });
  await app.register(fastifyStatic, {
    root: join(webRoot, "assets"),
    prefix: "/assets/",
    preCompressed: true,
    immutable: true,
    maxAge: "365d",
  });
}
