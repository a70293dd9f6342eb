import { type ErrorCode, Refusal } from "@wellduel/protocol";
import type { FastifyReply } from "fastify";
import { hasZodFastifySchemaValidationErrors } from "fastify-type-provider-zod";
import type { Services } from "../services.ts";

const STATUSES: Readonly<Partial<Record<ErrorCode, number>>> = {
  no_profile: 401,
  bad_password: 401,
  bad_admin_token: 401,
  banned: 403,
  admin_off: 404,
  no_such_subject: 404,
  internal: 500,
  moving: 503,
  shutting_down: 503,
  too_many_connections: 503,
  too_many_from_address: 429,
  not_found: 404,
  match_on: 409,
  too_many_requests: 429,
  storage_down: 503,
};

function refusalFor(error: unknown, reportFault: (error: unknown) => void): Refusal {
  if (error instanceof Refusal) return error;
  if (hasZodFastifySchemaValidationErrors(error)) {
    const [issue] = error.validation;
    const expected = issue?.message?.startsWith("a ") ? issue.message : "in the documented form";
    return new Refusal("bad_field", { field: issue?.instancePath.slice(1), expected });
  }
  const isClientsFault = error instanceof Error && "statusCode" in error && Number(error.statusCode) < 500;
  if (isClientsFault) return new Refusal("bad_field", { field: "body", expected: "in the documented form" });
  reportFault(error);
  return new Refusal("internal");
}

export function answerError(error: unknown, reply: FastifyReply, { reportFault, tally }: Services): FastifyReply {
  const { code, message, detail } = refusalFor(error, reportFault);
  tally.refused(code);
  return reply.code(STATUSES[code] ?? 400).send({ code, message, detail });
}
