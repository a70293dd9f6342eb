import { DEFAULT_PORT, normalCode, TOURNAMENT_CODE_LENGTH } from "@wellduel/protocol";

export interface Address {
  /** The server's page, ending in a slash. */
  readonly serverUrl: string;
  /** From an invite. */
  readonly code: string | null;
  readonly watch: boolean;
  /** From a replay's link. */
  readonly match?: string | undefined;
  /** From a tournament's link: its code. */
  readonly tournament?: string | undefined;
  /** From a link to any other page: its route, such as `leaderboard?page=2`. */
  readonly page?: string | undefined;
  /** From a link that opens a new room: its set-up, such as `league/lockDelay=20`. */
  readonly setup?: string | undefined;
}

const PAGE_SCHEMES: Readonly<Record<string, string>> = {
  "http:": "http:",
  "ws:": "http:",
  "https:": "https:",
  "wss:": "https:",
};

const PATH =
  /^(.*?)(?:\/r\/([^/]+)(?:\/rules)?|\/m\/(\w+)(\/review)?|\/api\/matches\/(\w+)\/replay|\/(leaderboard|learn|practice|profile|p\/\w+|quick|tournaments(?:\/new)?|settings(?:\/\w+)?)|\/new-room(\/.*|$)|\/t\/(\w+)|\/ws)?\/*$/;

/** Reads a server's address or an invite, as people paste them. Returns null for what is neither. */
export function parseAddress(pasted: string): Address | null {
  const text = pasted.trim();
  const hasScheme = text.includes("://");
  const bareIpv6 = /^[\da-f]*:[\da-f]*:[\da-f:]*$/i.test(text);
  let url: URL;
  try {
    url = new URL(hasScheme ? text : `http://${bareIpv6 ? `[${text}]` : text}`);
  } catch {
    return null;
  }
  const scheme = PAGE_SCHEMES[url.protocol];
  if (!scheme) return null;
  const namesPort = /^(\[.*\]|[^:/]*):\d+(\/|$)/.test(text);
  if (!hasScheme && !namesPort) url.port = String(DEFAULT_PORT);
  const [, folder = "", code, shared, review, served, page, setup, tournament] = PATH.exec(url.pathname) ?? [];
  return {
    serverUrl: `${scheme}//${url.host}${folder}/`,
    code: code ? normalCode(code.replaceAll("%20", " ")) : null,
    watch: url.searchParams.has("watch") || url.searchParams.has("overlay"),
    match: shared ?? served,
    tournament: tournament && normalCode(tournament),
    page: review ? `m/${shared}${review}${url.search}` : page && page + url.search,
    setup: setup?.slice(1),
  };
}

/** A tournament's code may be given wherever a room's is. Their lengths tell them apart. */
export function tournamentIn({ code, tournament }: Pick<Address, "code" | "tournament">): string | undefined {
  return code?.length === TOURNAMENT_CODE_LENGTH ? code : tournament;
}

/** A cluster's proxy sends a socket that names a node to that node. */
export function socketUrl(serverUrl: string, node?: string): string {
  return `${serverUrl.replace(/^http/, "ws")}ws${node ? `?node=${node}` : ""}`;
}

export function inviteUrl(serverUrl: string, code: string): string {
  return `${serverUrl.replace(/\/$/, "")}/r/${code}`;
}

export function tournamentUrl(serverUrl: string, code: string): string {
  return `${serverUrl.replace(/\/$/, "")}/t/${code}`;
}

export function replayUrl(serverUrl: string, match: string): string {
  return `${serverUrl.replace(/\/$/, "")}/m/${match}`;
}
