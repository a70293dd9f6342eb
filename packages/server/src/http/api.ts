import { unescape as unescapeQuery } from "node:querystring";
import rateLimit from "@fastify/rate-limit";
import swagger from "@fastify/swagger";
import * as shapes from "@wellduel/protocol";
import { hexId, PASSWORD_HEADER, PROTOCOL_VERSION, pageOf, RECORD_MODES, Refusal } from "@wellduel/protocol";
import type { FastifyInstance, FastifyRequest } from "fastify";
import {
  jsonSchemaTransform,
  serializerCompiler,
  validatorCompiler,
  type ZodTypeProvider,
} from "fastify-type-provider-zod";
import * as z from "zod/mini";
import type { Hub } from "../hub.ts";
import { newLinkCode } from "../rooms/codes.ts";
import { hashOf } from "../secrets.ts";
import type { Storage } from "../storage/storage.ts";
import { addressKey } from "./addresses.ts";
import { adminApi, bearerOf } from "./admin-api.ts";
import { answerError } from "./api-errors.ts";

function numberUpTo(max: number, byDefault: number) {
  const error = `a whole number from 1 to ${max}`;
  return z._default(
    z.coerce.number({ error }).check(z.multipleOf(1, { error }), z.minimum(1, { error }), z.maximum(max, { error })),
    byDefault,
  );
}

const querystring = z.object({ page: numberUpTo(10_000, 1), size: numberUpTo(100, 20) });
const params = z.object({ id: z.string().check(z.maxLength(64)) });
const anyId = z.object({ id: z.optional(hexId) });
const ADMIN_PATH = "/api/admin";
const security = [{ secret: [] }];
const answers = <Shape extends z.ZodMiniType>(shape: Shape) => ({
  200: shape,
  "4xx": shapes.apiError,
  "5xx": shapes.apiError,
});

function found<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Refusal("not_found");
  return value;
}

/** A fastify plugin for everything under /api. */
export async function api(
  root: FastifyInstance,
  { hub, adminToken }: { readonly hub: Hub; readonly adminToken?: string | undefined },
): Promise<void> {
  const { services } = hub;
  const { limits } = services;
  const app = root
    .setValidatorCompiler(validatorCompiler)
    .setSerializerCompiler(serializerCompiler)
    .withTypeProvider<ZodTypeProvider>();
  await app.register(rateLimit, {
    max: limits.requestsPerMinute,
    timeWindow: 60_000,
    keyGenerator: ({ ip }) => addressKey(ip),
    errorResponseBuilder: () => new Refusal("too_many_requests", { max: limits.requestsPerMinute }),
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
  app.setErrorHandler((error, _, reply) => answerError(error, reply, services));

  const call: Storage["call"] = (name, ...values) => {
    const down = (error: unknown) => {
      services.journal?.failed(error);
      return Promise.reject(new Refusal("storage_down"));
    };
    return services.storage?.call(name, ...values).catch(down) ?? down(undefined);
  };
  await app.register(adminApi, { hub, call, token: adminToken, prefix: ADMIN_PATH });
  // Wrong passwords count against the address, as they do on a socket.
  app.addHook("preParsing", async ({ ip, headers, params: given, routeOptions }) => {
    if (routeOptions.url?.startsWith(ADMIN_PATH)) return;
    const { password } = services.house;
    if (services.banned.has(addressKey(ip))) throw new Refusal("banned");
    if (password !== undefined) {
      const { tryPassword, leave } = hub.admit(addressKey(ip));
      const isRight = await tryPassword(unescapeQuery(String(headers[PASSWORD_HEADER] ?? ""))).finally(leave);
      if (!isRight) throw new Refusal("bad_password");
    }
    // Whatever is not an id is not found, and never reaches a database.
    if (!anyId.safeParse(given).success) throw new Refusal("not_found");
  });

  async function caller(request: FastifyRequest): Promise<string | undefined> {
    const secret = bearerOf(request);
    return secret && (await call("profileBySecret", hashOf(secret)))?.id;
  }
  async function owner(request: FastifyRequest): Promise<string> {
    const id = await caller(request);
    if (!id) throw new Refusal("no_profile");
    // A banned player may still take their data, but not shed the ban with it.
    if (services.banned.has(id) && request.method !== "GET") throw new Refusal("banned");
    return id;
  }

  app.get("/api/openapi.json", { schema: { hide: true } }, async () => app.swagger());
  app.get(
    "/api/rooms",
    { schema: { summary: "Public rooms", response: answers(z.object({ rooms: z.array(shapes.roomSummary) })) } },
    async () => ({ rooms: await hub.fleet.directory.list() }),
  );
  app.get(
    "/api/leaderboard",
    { schema: { summary: "Profiles by rating", querystring, response: answers(pageOf(shapes.profileSummary)) } },
    ({ query }) => call("leaderboard", query),
  );
  app.get(
    "/api/records/:mode",
    {
      schema: {
        summary: "Each profile's best solo game",
        params: z.object({ mode: z.enum(RECORD_MODES) }),
        querystring,
        response: answers(pageOf(shapes.soloRecord)),
      },
    },
    ({ params: { mode }, query }) => call("records", mode, query),
  );
  app.get(
    "/api/profiles/:id",
    { schema: { summary: "A profile", params, response: answers(shapes.profileDetail) } },
    async ({ params: { id } }) => found(await call("profileDetail", id)),
  );
  app.get(
    "/api/profiles/:id/matches",
    {
      schema: {
        summary: "A profile's matches, newest first; private ones only with its secret",
        params,
        querystring,
        security: [{}, ...security],
        response: answers(pageOf(shapes.matchSummary)),
      },
    },
    async (request) => {
      const { id } = found(await call("profileById", request.params.id));
      return call("history", id, id === (await caller(request)), request.query);
    },
  );
  app.get(
    "/api/matches/:id",
    { schema: { summary: "A finished match", params, response: answers(shapes.matchSummary) } },
    async ({ params: { id } }) => found((await call("matchSummaries", [id]))[0]),
  );
  app.get(
    "/api/matches/:id/replay",
    { schema: { summary: "Its replay, as application/gzip", params } },
    async ({ params: { id } }, reply) => {
      const file = found(await call("replayFile", id));
      const name = `wellduel-${hexId.parse(id).slice(0, 8)}.json.gz`;
      return reply
        .type("application/gzip")
        .header("content-disposition", `attachment; filename="${name}"`)
        .send(Buffer.from(file));
    },
  );
  app.get(
    "/api/me",
    { schema: { summary: "All that is kept of one's own profile", security, response: answers(shapes.profileExport) } },
    async (request) => found(await call("exportProfile", await owner(request))),
  );
  app.delete(
    "/api/me",
    { schema: { summary: "Delete one's own profile", security, response: answers(z.object({})) } },
    async (request) => {
      const id = await owner(request);
      const reports = await hub.fleet.askAll({ kind: "isInMatch", subject: id });
      if (reports.some(({ count }) => count > 0)) throw new Refusal("match_on");
      await hub.fleet.askAll({ kind: "forget", subject: id });
      await call("deleteProfile", id);
      return {};
    },
  );
  app.post(
    "/api/me/link",
    { schema: { summary: "A code that links another device, once", security, response: answers(shapes.linkCode) } },
    async (request) => {
      const code = newLinkCode(services);
      await call("offerLink", await owner(request), hashOf(code), services.wallMs() + limits.linkCodeMs);
      return { code: code.replace(/^(.{5})/, "$1-"), expiresInMs: limits.linkCodeMs };
    },
  );
}
