import { AnyRefusal, apiError, PASSWORD_HEADER, readBounded } from "@wellduel/protocol";
import type * as z from "zod/mini";

export interface Api {
  /** Calls the server's HTTP API, at a path under its page. */
  request(path: string, init: { method: string; headers: Record<string, string> }): Promise<Response>;
}

/** Adds a private server's password to every request. */
export function withPassword({ request }: Api, password: () => string | undefined): Api {
  return {
    request(path, init) {
      const given = password();
      const headers = given ? { ...init.headers, [PASSWORD_HEADER]: encodeURIComponent(given) } : init.headers;
      return request(path, { ...init, headers });
    },
  };
}

export interface Call {
  readonly path: string;
  readonly method?: "GET" | "POST" | "DELETE";
  readonly secret?: string | undefined;
}

/** Returns the response's body. Throws a refusal if the server refused, or another error if it did not answer. */
export async function fetchBytes({ request }: Api, { path, method = "GET", secret }: Call): Promise<Uint8Array> {
  const response = await request(`api/${path}`, {
    method,
    headers: secret ? { authorization: `Bearer ${secret}` } : {},
  });
  const bytes = response.body ? await readBounded(response.body) : new Uint8Array();
  if (response.ok) return bytes;
  const { code, detail, message } = apiError.parse(JSON.parse(new TextDecoder().decode(bytes)));
  throw new AnyRefusal(code, detail ?? {}, message);
}

export async function fetchJson<Value>(api: Api, shape: z.ZodMiniType<Value>, call: Call): Promise<Value> {
  return shape.parse(JSON.parse(new TextDecoder().decode(await fetchBytes(api, call))));
}
