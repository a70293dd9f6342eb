import { apiError, LAST_PAGE, Refusal } from "@wellduel/protocol";
import * as z from "zod/mini";

function numberUpTo(max: number, byDefault: number) {
  const error = `a whole number from 1 to ${max}`;
  return z._default(
    z.coerce.number({ error }).check(z.multipleOf(1, { error }), z.minimum(1, { error }), z.maximum(max, { error })),
    byDefault,
  );
}

export const querystring = z.object({ page: numberUpTo(LAST_PAGE, 1), size: numberUpTo(100, 20) });
export const params = z.object({ id: z.string().check(z.maxLength(64)) });
export const JSON_TYPE = "application/json; charset=utf-8";
export const security = [{ secret: [] }];
export const answers = <Shape extends z.ZodMiniType>(shape: Shape) => ({
  200: shape,
  "4xx": apiError,
  "5xx": apiError,
});

export function found<Value>(value: Value | null | undefined): Value {
  if (value === undefined || value === null) throw new Refusal("not_found");
  return value;
}
