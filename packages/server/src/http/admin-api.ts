import { adminReport, Refusal } from "@wellduel/protocol";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import * as z from "zod/mini";
import { ACTIONS, LISTS, Operator, type OperatorDependencies } from "../admin/operator.ts";
import type { Storage } from "../storage/storage.ts";
import { isSameSecret } from "../support/secrets.ts";

export function bearerOf({ headers }: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];
}

interface AdminOptions {
  readonly game: OperatorDependencies;
  readonly call: Storage["call"];
  /** Without one, every route says that it is off. */
  readonly token: string | undefined;
}

/** A fastify plugin for the routes behind `wellduel admin`. */
export async function adminApi(root: FastifyInstance, { game, call, token }: AdminOptions): Promise<void> {
  const app = root.withTypeProvider<ZodTypeProvider>();
  const operator = new Operator(game, call);
  const schema = { hide: true, response: { 200: adminReport } };
  app.addHook("preParsing", async (request) => {
    if (token === undefined) throw new Refusal("admin_off");
    if (!isSameSecret(bearerOf(request) ?? "", token)) throw new Refusal("bad_admin_token");
  });
  for (const list of LISTS) app.get(`/${list}`, { schema }, () => operator.list(list));
  for (const action of ACTIONS) {
    const options = { schema: { ...schema, body: z.object({ subject: z.string() }) } };
    app.post(`/${action}`, options, ({ body }) => operator.do(action, body.subject));
  }
}
