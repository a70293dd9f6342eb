import * as shapes from "@wellduel/protocol";
import {
  isTournamentCode,
  normalCode,
  pageOf,
  printable,
  Refusal,
  standingsOf,
  type TournamentView,
} from "@wellduel/protocol";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import * as z from "zod/mini";
import type { GameServer } from "../game-server.ts";
import { answers, found, JSON_TYPE, params, querystring, security } from "./api-schemas.ts";
import type { ApiStorage } from "./api-storage.ts";
import { pairingsCsv, standingsCsv } from "./tournament-csv.ts";
import type { TournamentWriter } from "./tournament-texts.ts";

const withCode = z.object({ code: z.string().check(z.maxLength(64)) });
const error = "a pairing's number";
const withPairing = z.extend(withCode, { pairing: z.string().check(z.regex(/^\d{1,4}$/, { error })) });
const summaries = answers(pageOf(shapes.tournamentSummary));
const CSV_FILES = [
  ["standings", "Its entrants by place, as text/csv", standingsCsv],
  ["pairings", "Its pairings with their scores, as text/csv", pairingsCsv],
] as const;

const jsonWithoutTime = (view: TournamentView) =>
  JSON.stringify({ type: "tournament", ...view, nowMs: undefined, standings: standingsOf(view) });

type CodeRequest = FastifyRequest<{ Params: z.infer<typeof withCode> }>;

export interface TournamentApiOptions {
  readonly game: Pick<GameServer, "limits" | "wallMs" | "guess">;
  readonly storage: ApiStorage;
  /** The request's address. */
  from(request: FastifyRequest): string;
  /** The profile whose secret it has. */
  caller(request: FastifyRequest): Promise<string | undefined>;
}

/** A fastify plugin for tournaments. Within `api`, it has the same limits, bans and password. */
export async function tournamentApi(
  root: FastifyInstance,
  { game, storage, from, caller }: TournamentApiOptions,
): Promise<void> {
  const app = root.withTypeProvider<ZodTypeProvider>();

  /** A code is all that guards a tournament that is not public, so a wrong one counts against the address. */
  async function byCode<Found>(request: CodeRequest, look: (code: string) => Promise<Found | undefined>) {
    const code = normalCode(request.params.code);
    const answer = isTournamentCode(code) ? await game.guess(from(request), () => look(code)) : undefined;
    if (answer === undefined) throw new Refusal("no_tournament", { given: printable(code) });
    return answer;
  }

  const written = (request: CodeRequest, write: TournamentWriter) =>
    byCode(request, (code) => storage.tournament(from(request), code, game.wallMs(), write));

  app.get(
    "/api/tournaments",
    { schema: { summary: "Public tournaments: running, open, then finished", querystring, response: summaries } },
    (request) => {
      const { query } = request;
      return storage.page(from(request), query, "publicTournaments", query, game.limits.listedTournamentsPerAddress);
    },
  );
  // Its schema describes the answer, which is sent as text: a large one is costly to check.
  root.get<{ Params: z.infer<typeof withCode> }>(
    "/api/tournaments/:code",
    {
      schema: {
        summary: "A tournament, as in the protocol's `tournament`",
        params: withCode,
        response: answers(z.extend(shapes.tournament, { type: z.literal("tournament") })),
      },
    },
    async (request, reply) => {
      const text = await written(request, jsonWithoutTime);
      const end = Buffer.from(`,"nowMs":${Math.round(game.wallMs())}}`);
      return reply.type(JSON_TYPE).send(Buffer.concat([text.subarray(0, -1), end]));
    },
  );
  app.get(
    "/api/tournaments/:code/pairings/:pairing",
    {
      schema: {
        summary: "The games of the pairing with this index, oldest first",
        params: withPairing,
        response: answers(shapes.pairingGames),
      },
    },
    async (request) => {
      const pairing = Number(request.params.pairing);
      return found(await byCode(request, (code) => storage.call(from(request), "pairingGames", code, pairing)));
    },
  );
  for (const [name, summary, write] of CSV_FILES)
    app.get(`/api/tournaments/:code/${name}.csv`, { schema: { summary, params: withCode } }, async (request, reply) => {
      const text = await written(request, write);
      const file = `wellduel-${normalCode(request.params.code)}-${name}.csv`;
      return reply
        .type("text/csv; charset=utf-8")
        .header("content-disposition", `attachment; filename="${file}"`)
        .send(text);
    });
  app.get(
    "/api/profiles/:id/tournaments",
    {
      schema: {
        summary:
          "Those that a profile entered or organised, newest first; ones that are not public only with its secret",
        params,
        querystring,
        security: [{}, ...security],
        response: summaries,
      },
    },
    async (request) => {
      const { id } = found(await storage.call(from(request), "profileById", request.params.id));
      const isOwner = id === (await caller(request));
      return storage.page(from(request), request.query, "profileTournaments", id, isOwner, request.query);
    },
  );
}
