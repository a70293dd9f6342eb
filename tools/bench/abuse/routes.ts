import { readdirSync, statSync } from "node:fs";
import { Agent, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { idOf, secretOf } from "../stored-matches.ts";
import { ARCHIVE } from "./archive.ts";
import { LARGEST_TOURNAMENT, OPEN_TOURNAMENTS, ORGANISER } from "./archive-tournaments.ts";
import { fullList } from "./rooms.ts";
import { ADDRESSES, type Row, type Rows, type Target } from "./row.ts";

const RETRY_MS = 100;
const PAGE_SIZE = 100;
const ASSETS = "dist/web/assets";

interface HttpLoad extends Omit<Row, "prepare"> {
  readonly method?: string;
  readonly path: string | ((target: Target) => Promise<string>);
  /** Gives the number of the archive's profile whose secret goes with each of the address's requests. */
  readonly profile?: (turn: number) => number;
}

/** Resolves to the status once the whole answer has been read, or to 0 if the connection failed. */
function statusOf(url: string, options: Parameters<typeof request>[1]): Promise<number> {
  return new Promise((resolve) => {
    const sending = request(url, options, (response) => {
      response.resume().on("close", () => resolve(response.statusCode ?? 0));
    });
    sending.on("error", () => resolve(0)).end();
  });
}

/** A row whose connections are each kept alive, and ask again as soon as they have their answer. */
function httpRow({ method = "GET", path, profile, ...row }: HttpLoad): Row {
  return {
    ...row,
    async prepare(target) {
      const url = target.url + (typeof path === "string" ? path : await path(target));
      let turn = 0;
      return async () => {
        const agent = new Agent({ keepAlive: true, maxSockets: 1, localAddress: ADDRESSES.greedy });
        for (;;) {
          const secret = profile && { authorization: `Bearer ${secretOf(profile(turn++))}` };
          target.sent();
          const status = await statusOf(url, { method, agent, headers: { "accept-encoding": "gzip", ...secret } });
          if (status !== 200) target.refused(status === 0 ? "no answer" : `HTTP ${status}`);
          if (status === 0) await sleep(RETRY_MS);
        }
      };
    },
  };
}

const stored = (path: string, load: Partial<HttpLoad> = {}) => httpRow({ path, needsArchive: true, ...load });
const backToBack = (path: HttpLoad["path"]) => ({ "back to back": httpRow({ path }) });
const lastPage = (items: number) => `?size=${PAGE_SIZE}&page=${Math.floor(items / PAGE_SIZE) - 1}`;
const ofLargestTournament = (path = "") => ({
  "256 entrants": stored(`/api/tournaments/${LARGEST_TOURNAMENT}${path}`),
});
const BUSIEST_PROFILE = { profile: () => 0 };

async function largestAsset(): Promise<string> {
  const sizeOf = (name: string) => statSync(`${ASSETS}/${name}`).size;
  const names = readdirSync(ASSETS).filter((name) => name.endsWith(".png"));
  return `/assets/${names.toSorted((a, b) => sizeOf(b) - sizeOf(a))[0]}`;
}

/** By method and route. The admin routes are all refused by one check, so one of them stands for the rest. */
export const ROUTE_ROWS: Rows = {
  "GET /api/openapi.json": { "the whole text": httpRow({ path: "/api/openapi.json" }) },
  "GET /api/rooms": { "a full list": httpRow({ path: (target) => fullList(target).then(() => "/api/rooms") }) },
  "GET /api/leaderboard": { "a deep page": stored(`/api/leaderboard${lastPage(ARCHIVE.profiles)}`) },
  "GET /api/records/:mode": { "a deep page": stored(`/api/records/sprint${lastPage(ARCHIVE.profiles)}`) },
  "GET /api/profiles/:id": { "30,000 matches": stored(`/api/profiles/${idOf(0)}`) },
  "GET /api/profiles/:id/figures": {
    "30,000 matches, for a rival": stored(`/api/profiles/${idOf(0)}/figures`, { profile: () => 1 }),
  },
  "GET /api/profiles/:id/matches": {
    "a deep page": stored(`/api/profiles/${idOf(0)}/matches${lastPage(ARCHIVE.matches)}`, BUSIEST_PROFILE),
  },
  "GET /api/profiles/:id/tournaments": {
    "a deep page": stored(`/api/profiles/${idOf(ORGANISER)}/tournaments${lastPage(OPEN_TOURNAMENTS)}`),
  },
  "GET /api/tournaments": { "a deep page": stored(`/api/tournaments${lastPage(OPEN_TOURNAMENTS)}`) },
  "GET /api/tournaments/:code": { ...ofLargestTournament(), "a wrong code": stored("/api/tournaments/99999999") },
  "GET /api/tournaments/:code/pairings/:pairing": ofLargestTournament("/pairings/0"),
  "GET /api/tournaments/:code/standings.csv": ofLargestTournament("/standings.csv"),
  "GET /api/tournaments/:code/pairings.csv": ofLargestTournament("/pairings.csv"),
  "GET /api/matches/:id": { "back to back": stored(`/api/matches/${idOf(0)}`) },
  "GET /api/matches/:id/replay": { "two hours": stored(`/api/matches/${idOf(0)}/replay`) },
  "GET /api/me": { "30,000 matches": stored("/api/me", BUSIEST_PROFILE) },
  "DELETE /api/me": { "one after another": stored("/api/me", { method: "DELETE", profile: (turn) => turn }) },
  "POST /api/me/link": { "new codes": stored("/api/me/link", { method: "POST", ...BUSIEST_PROFILE }) },
  "GET /api/admin/rooms": { "no token": httpRow({ path: "/api/admin/rooms", flags: ["--admin-token", idOf(1)] }) },
  "GET /ws": backToBack("/ws?origin=http://elsewhere.invalid"),
  "GET /healthz": backToBack("/healthz"),
  "GET /readyz": backToBack("/readyz"),
  "GET /metrics": backToBack("/metrics"),
  "GET /r/:code": backToBack(async (target) => `/r/${await fullList(target)}`),
  "GET /t/:code": { "a public tournament": stored(`/t/${LARGEST_TOURNAMENT}`) },
  "GET /assets/*": backToBack(largestAsset),
};
