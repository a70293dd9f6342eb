import { adminReport, Refusal } from "@wellduel/protocol";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import * as z from "zod/mini";
import { DEEDS, LISTS, Operator } from "../admin/operator.ts";
import type { Hub } from "../hub.ts";
import { isSameSecret } from "../secrets.ts";
import type { Storage } from "../storage/storage.ts";

export function bearerOf({ headers }: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];
}

interface AdminOptions {
  readonly hub: Hub;
  readonly call: Storage["call"];
  /** Without one, every route says that it is off. */
  readonly token: string | undefined;
}

/** A fastify plugin for the routes behind `wellduel admin`. */
export async function adminApi(root: FastifyInstance, { hub, call, token }: AdminOptions): Promise<void> {
  const app = root.withTypeProvider<ZodTypeProvider>();
  const operator = new Operator(hub, call);
  const schema = { hide: true, response: { 200: adminReport } };
  app.addHook("preParsing", async (request) => {
    if (token === undefined) throw new Refusal("admin_off");
    if (!isSameSecret(bearerOf(request) ?? "", token)) throw new Refusal("bad_admin_token");
  });
  for (const list of LISTS) app.get(`/${list}`, { schema }, () => operator.list(list));
  for (const deed of DEEDS) {
    const options = { schema: { ...schema, body: z.object({ subject: z.string() }) } };
    app.post(`/${deed}`, options, ({ body }) => operator.do(deed, body.subject));
  }
}
