import { unescape as unescapeQuery } from "node:querystring";
import { Readable } from "node:stream";
import swagger from "@fastify/swagger";
import { GOAL_CHOICES } from "@wellduel/engine";
import * as shapes from "@wellduel/protocol";
import { ALL_RECORD_MODES, hexId, PASSWORD_HEADER, PROTOCOL_VERSION, pageOf, Refusal } from "@wellduel/protocol";
import type { FastifyInstance, FastifyRequest } from "fastify";
import {
  jsonSchemaTransform,
  serializerCompiler,
  validatorCompiler,
  type ZodTypeProvider,
} from "fastify-type-provider-zod";
import * as z from "zod/mini";
import { deleteProfileEverywhere } from "../admin/profiles.ts";
import type { GameServer } from "../game-server.ts";
import { listFor } from "../rooms/listing.ts";
import { recordKey } from "../storage/record-keys.ts";
import { addressKey } from "../support/addresses.ts";
import { newLinkCode } from "../support/codes.ts";
import type { Runtime } from "../support/runtime.ts";
import { hashOf } from "../support/secrets.ts";
import { adminApi, bearerOf } from "./admin-api.ts";
import { answerError } from "./api-errors.ts";
import { answers, found, JSON_TYPE, params, querystring, security } from "./api-schemas.ts";
import { ApiStorage } from "./api-storage.ts";
import { addressLimits } from "./limits.ts";
import { ConcurrencyLimit, RateLimit } from "./rate-limit.ts";
import type { ReverseProxy } from "./reverse-proxy.ts";
import { tournamentApi } from "./tournament-api.ts";

const withFeatures = z.object({
  features: z.optional(
    z.string({ error: "a list of words with commas between" }).register(z.globalRegistry, {
      description:
        "Words as in `hello`, with commas between. Rows that need another, such as `manySeats` or `customRules`, are left out",
    }),
  ),
});
const featuresIn = ({ features = "" }: z.infer<typeof withFeatures>) => features.split(",").map((word) => word.trim());
const anyId = z.object({ id: z.optional(hexId) });
const ADMIN_PATH = "/api/admin";

type ApiDependencies = Runtime & Pick<GameServer, "storage" | "bans" | "info" | "topology" | "tryPassword" | "guess">;

/** A fastify plugin for everything under /api. */
export async function api(
  root: FastifyInstance,
  {
    game,
    proxy,
    adminToken,
  }: { readonly game: ApiDependencies; readonly proxy: ReverseProxy; readonly adminToken?: string | undefined },
): Promise<void> {
  const { limits } = game;
  const app = root
    .setValidatorCompiler(validatorCompiler)
    .setSerializerCompiler(serializerCompiler)
    .withTypeProvider<ZodTypeProvider>();
  const storage = new ApiStorage(game, game.log);
  const allowed = addressLimits(limits);
  const requests = new RateLimit(game.clock, allowed.apiRequestsPerMinute);
  const writes = new RateLimit(game.clock, allowed.apiWritesPerMinute);
  const exports = new ConcurrencyLimit(allowed.exports);
  // A socket that has closed no longer knows its address, so each request's is noted as it comes.
  const addresses = new WeakMap<FastifyRequest, string>();
  const from = (request: FastifyRequest) => addresses.get(request) ?? "";
  app.addHook("onRequest", async (request, reply) => {
    addresses.set(request, addressKey(proxy.addressOf(request.raw)));
    await requests.check(from(request), reply);
  });
  await app.register(swagger, {
    transform: jsonSchemaTransform,
    openapi: {
      openapi: "3.1.0",
      info: { title: "Wellduel", version: String(PROTOCOL_VERSION) },
      components: {
        securitySchemes: { secret: { type: "http", scheme: "bearer", description: "A profile's secret" } },
      },
    },
  });
  app.setErrorHandler((error, _, reply) => answerError(error, reply, game));

  await app.register(adminApi, { game, call: storage.callNow.bind(storage), token: adminToken, prefix: ADMIN_PATH });
  // Wrong passwords count against the address, as they do on a socket.
  app.addHook("preParsing", async (request, reply) => {
    const { method, headers, params: given, routeOptions } = request;
    if (routeOptions.url?.startsWith(ADMIN_PATH)) return;
    if (game.bans.has(from(request))) throw new Refusal("banned");
    if (game.info.password !== undefined) {
      const password = unescapeQuery(String(headers[PASSWORD_HEADER] ?? ""));
      if (!(await game.tryPassword(from(request), password))) throw new Refusal("bad_password");
    }
    if (method === "POST" || method === "DELETE") await writes.check(from(request), reply);
    // Whatever is not an id is not found, and never reaches a database.
    if (!anyId.safeParse(given).success) throw new Refusal("not_found");
  });

  async function caller(request: FastifyRequest): Promise<string | undefined> {
    const secret = bearerOf(request);
    return secret && (await storage.call(from(request), "profileBySecret", hashOf(secret)))?.id;
  }
  async function owner(request: FastifyRequest): Promise<string> {
    const id = await caller(request);
    if (!id) throw new Refusal("no_profile");
    // A banned player may still take their data, but not shed the ban with it.
    if (game.bans.has(id) && request.method !== "GET") throw new Refusal("banned");
    return id;
  }

  await app.register(tournamentApi, { game, storage, from, caller });

  let description: string | undefined;
  root.get("/api/openapi.json", { schema: { hide: true } }, async (_, reply) => {
    description ??= JSON.stringify(app.swagger());
    return reply.type(JSON_TYPE).send(description);
  });
  root.get<{ Querystring: z.infer<typeof withFeatures> }>(
    "/api/rooms",
    {
      schema: {
        summary: "Public rooms",
        querystring: withFeatures,
        response: answers(z.object({ rooms: z.array(shapes.roomSummary) })),
      },
    },
    async (request, reply) => {
      const rooms = listFor(featuresIn(request.query), await game.topology.directory.list());
      // As text: the list is the server's own, and a full one is costly to check against its schema.
      return reply.type(JSON_TYPE).send(JSON.stringify({ rooms }));
    },
  );
  app.get(
    "/api/leaderboard",
    { schema: { summary: "Profiles by rating", querystring, response: answers(pageOf(shapes.profileSummary)) } },
    (request) => storage.page(from(request), request.query, "leaderboard", request.query, game.wallMs()),
  );
  app.get(
    "/api/records/:mode",
    {
      schema: {
        summary: "Each profile's best solo game",
        params: z.object({ mode: z.enum(ALL_RECORD_MODES) }),
        querystring: z.extend(querystring, { goal: z.optional(z.coerce.number({ error: "a number" })) }),
        response: answers(pageOf(shapes.soloRecord)),
      },
    },
    (request) => {
      const [{ mode }, { goal, ...paging }] = [request.params, request.query];
      if (goal !== undefined && !GOAL_CHOICES[mode].includes(goal))
        throw new Refusal("bad_field", { field: "goal", expected: GOAL_CHOICES[mode].join(" or ") || "left out" });
      return storage.page(from(request), paging, "records", recordKey({ mode, goal }), paging);
    },
  );
  app.get(
    "/api/profiles/:id",
    { schema: { summary: "A profile", params, response: answers(shapes.profileDetail) } },
    async (request) => found(await storage.call(from(request), "profileDetail", request.params.id, game.wallMs())),
  );
  app.get(
    "/api/profiles/:id/figures",
    {
      schema: {
        summary: "A profile's results, ratings, pace and bests; with another's secret, also its duels against that one",
        params,
        querystring: withFeatures,
        security: [{}, ...security],
        response: answers(shapes.profileFigures),
      },
    },
    async (request) => {
      const { id } = found(await storage.call(from(request), "profileById", request.params.id));
      return storage.call(from(request), "profileFigures", id, await caller(request), featuresIn(request.query));
    },
  );
  app.get(
    "/api/profiles/:id/matches",
    {
      schema: {
        summary: "A profile's matches, newest first; private ones only with its secret",
        params,
        querystring: z.extend(querystring, withFeatures.shape),
        security: [{}, ...security],
        response: answers(pageOf(shapes.matchSummary)),
      },
    },
    async (request) => {
      const { id } = found(await storage.call(from(request), "profileById", request.params.id));
      const { query } = request;
      return storage.page(
        from(request),
        query,
        "history",
        id,
        id === (await caller(request)),
        query,
        featuresIn(query),
      );
    },
  );
  app.get(
    "/api/matches/:id",
    {
      schema: {
        summary: "A finished match, whatever features it needs",
        params,
        response: answers(shapes.matchSummary),
      },
    },
    async (request) => found((await storage.call(from(request), "matchSummaries", [request.params.id]))[0]),
  );
  app.get(
    "/api/matches/:id/replay",
    { schema: { summary: "Its replay, as application/gzip: in the earliest version that can express it", params } },
    async (request, reply) => {
      const { id } = request.params;
      const file = found(await storage.replayFile(from(request), id));
      const name = `wellduel-${hexId.parse(id).slice(0, 8)}.json.gz`;
      return reply.type("application/gzip").header("content-disposition", `attachment; filename="${name}"`).send(file);
    },
  );
  // Its schema describes the answer, which is sent as text, a step at a time.
  root.get(
    "/api/me",
    {
      schema: {
        summary: "All that is kept of one's own profile, whatever features it needs",
        security,
        response: answers(shapes.profileExport),
      },
    },
    async (request, reply) => {
      const address = from(request);
      const head = found(await storage.call(address, "exportHead", await owner(request), game.wallMs()));
      reply.type(JSON_TYPE);
      // fastify would read a whole stream only to throw it away.
      if (request.method === "HEAD") return reply.send(Readable.from([]));
      if (!exports.enter(address)) throw exports.refusal;
      const text = Readable.from(storage.exportText(address, head), { objectMode: false });
      return reply.send(text.once("close", () => exports.leave(address)));
    },
  );
  app.delete(
    "/api/me",
    { schema: { summary: "Delete one's own profile", security, response: answers(z.object({})) } },
    async (request) => {
      const id = await owner(request);
      await deleteProfileEverywhere(game, id, () => storage.deleteProfile(from(request), id, game.wallMs()));
      return {};
    },
  );
  app.post(
    "/api/me/link",
    { schema: { summary: "A code that links another device, once", security, response: answers(shapes.linkCode) } },
    async (request) => {
      const code = newLinkCode(game);
      await storage.call(
        from(request),
        "offerLink",
        await owner(request),
        hashOf(code),
        game.wallMs() + limits.linkCodeMs,
      );
      return { code: code.replace(/^(.{5})/, "$1-"), expiresInMs: limits.linkCodeMs };
    },
  );
}
