import { type ErrorCode, Refusal } from "@wellduel/protocol";
import { errorCodes, type FastifyReply } from "fastify";
import { hasZodFastifySchemaValidationErrors } from "fastify-type-provider-zod";
import type { Runtime } from "../support/runtime.ts";
import { HTTP_LIMITS } from "./limits.ts";

const STATUSES: Readonly<Partial<Record<ErrorCode, number>>> = {
  no_profile: 401,
  bad_password: 401,
  bad_admin_token: 401,
  banned: 403,
  admin_off: 404,
  no_such_subject: 404,
  internal: 500,
  moving: 503,
  node_silent: 503,
  shutting_down: 503,
  too_many_connections: 503,
  too_many_from_address: 429,
  not_found: 404,
  no_tournament: 404,
  tournament_phase: 409,
  match_on: 409,
  too_many_requests: 429,
  too_many_guesses: 429,
  too_large: 413,
  replay_edited: 500,
  storage_down: 503,
};

export function statusOf({ code }: Pick<Refusal, "code">): number {
  return STATUSES[code] ?? 400;
}

function refusalFor(error: unknown, reportFault: (error: unknown) => void): Refusal {
  if (error instanceof Refusal) return error;
  if (hasZodFastifySchemaValidationErrors(error)) {
    const [issue] = error.validation;
    const expected = issue?.message?.startsWith("a ") ? issue.message : "in the documented form";
    return new Refusal("bad_field", { field: issue?.instancePath.slice(1), expected });
  }
  if (error instanceof errorCodes.FST_ERR_CTP_BODY_TOO_LARGE)
    return new Refusal("too_large", { max: HTTP_LIMITS.bodyBytes });
  const isClientsFault = error instanceof Error && "statusCode" in error && Number(error.statusCode) < 500;
  if (isClientsFault) return new Refusal("bad_field", { field: "body", expected: "in the documented form" });
  reportFault(error);
  return new Refusal("internal");
}

export function answerError(
  error: unknown,
  reply: FastifyReply,
  { reportFault, metrics }: Runtime<"reportFault" | "metrics">,
): FastifyReply {
  const { code, message, detail } = refusalFor(error, reportFault);
  metrics.refused(code);
  return reply.code(statusOf({ code })).send({ code, message, detail });
}
