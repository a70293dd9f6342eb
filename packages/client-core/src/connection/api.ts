import { apiError, isErrorCode, Refusal, readBounded } from "@wellduel/protocol";
import type * as z from "zod/mini";
import type { Platform } from "../state/platform.ts";

export interface Call {
  readonly path: string;
  readonly method?: "GET" | "POST" | "DELETE";
  readonly secret?: string | undefined;
}

/** The body of a good answer. Throws the server's refusal, or another error if none came. */
export async function fetchBytes(
  { request }: Pick<Platform, "request">,
  { path, method = "GET", secret }: Call,
): Promise<Uint8Array> {
  const response = await request(`api/${path}`, {
    method,
    headers: secret ? { authorization: `Bearer ${secret}` } : {},
  });
  const bytes = response.body ? await readBounded(response.body) : new Uint8Array();
  if (response.ok) return bytes;
  const { code, detail, message } = apiError.parse(JSON.parse(new TextDecoder().decode(bytes)));
  throw isErrorCode(code) ? new Refusal(code, detail) : new Error(message);
}

export async function fetchJson<Value>(
  api: Pick<Platform, "request">,
  shape: z.ZodMiniType<Value>,
  call: Call,
): Promise<Value> {
  return shape.parse(JSON.parse(new TextDecoder().decode(await fetchBytes(api, call))));
}
