import * as z from "zod/mini";
import { CLIENT_MESSAGES, type ClientMessage } from "./client-messages.ts";
import { KEYS_MARK, unpackKeys } from "./compact/keys.ts";
import { isCompactState, type StateMemory } from "./compact/memory.ts";
import { BROADER_CODES, type Refusal } from "./errors.ts";
import { PROTOCOL_VERSION } from "./limits.ts";
import { excerpt } from "./names.ts";
import { SERVER_MESSAGES, type ServerMessage } from "./server-messages.ts";
import { AnyRefusal, refusal } from "./shared-errors.ts";

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: "a string",
  boolean: "true or false",
  number: "a number",
  int: "a whole number",
  object: "an object",
  array: "a list",
  tuple: "a list",
};

/** Completes "The field must be …" where the schema has no wording of its own. */
export function expectation(issue: z.core.$ZodRawIssue): string {
  if (issue.code === "invalid_type") return TYPE_NAMES[issue.expected] ?? issue.expected;
  if (issue.code === "invalid_value") return `one of ${issue.values.join(", ")}`;
  if (issue.code === "too_big") return `at most ${issue.maximum}${issue.origin === "array" ? " items long" : ""}`;
  if (issue.code === "too_small") return `at least ${issue.minimum}${issue.origin === "array" ? " items long" : ""}`;
  return "in the documented form";
}

/** Only the first wrong field is reported, so the rest of a malformed message is not examined. */
const FIRST_ISSUE: z.core.ParseContextInternal<z.core.$ZodIssue> = { error: expectation, abortEarly: true };

function readObject(text: string, parse: (text: string) => unknown = JSON.parse): object {
  let value: unknown;
  try {
    value = parse(text);
  } catch {
    throw refusal("bad_json");
  }
  if (typeof value !== "object" || value === null || Array.isArray(value)) throw refusal("bad_json");
  return value;
}

function validate<Message>(schemas: Readonly<Record<string, z.ZodMiniType<Message>>>, value: object): Message {
  const type = "type" in value ? value.type : undefined;
  if (typeof type !== "string") throw refusal("bad_field", { field: "type", expected: "a string" });
  const schema = Object.hasOwn(schemas, type) ? schemas[type] : undefined;
  if (!schema) throw refusal("unknown_type", { given: excerpt(type) });
  const parsed = schema.safeParse(value, FIRST_ISSUE);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw refusal("bad_field", { field: issue?.path.join("."), expected: issue?.message });
}

/** zod compiles the two schemas that are nearly all of a server's traffic. Without that, a match takes 50% more CPU. */
let compiled: typeof CLIENT_MESSAGES | undefined;

/** Throws a refusal that names the cause. Unknown fields are dropped. */
export function decodeClientMessage(text: string): ClientMessage {
  const value = readObject(text, text.startsWith(KEYS_MARK) ? unpackKeys : undefined);
  // The version comes first: a later protocol's hello need not have this one's shape.
  if ("type" in value && value.type === "hello" && "protocol" in value) {
    const { protocol } = value;
    if (typeof protocol === "number" && protocol !== PROTOCOL_VERSION) {
      throw refusal("protocol_unsupported", { given: String(protocol), max: PROTOCOL_VERSION });
    }
  }
  compiled ??= { ...CLIENT_MESSAGES, keys: z.compile(CLIENT_MESSAGES.keys), input: z.compile(CLIENT_MESSAGES.input) };
  return validate<ClientMessage>(compiled, value);
}

/** Returns null for a type that this version does not know, and throws a refusal for a malformed message. Compact states need a memory. */
export function decodeServerMessage(text: string, memory?: StateMemory): ServerMessage | null {
  try {
    const unpack = memory && isCompactState(text) ? () => memory.unpack(text) : undefined;
    const message = validate<ServerMessage>(SERVER_MESSAGES, readObject(text, unpack));
    if (message.type === "state") memory?.note(message);
    return message;
  } catch (error) {
    if (error instanceof AnyRefusal && error.code === "unknown_type") return null;
    throw error;
  }
}

export function encode(message: ServerMessage | ClientMessage): string {
  return JSON.stringify(message);
}

export function encodeRefusal({ code, message, detail }: Refusal): string {
  const broader = BROADER_CODES[code];
  return encode({
    type: "error",
    code: broader ?? code,
    message,
    detail: broader ? { ...detail, cause: code } : detail,
  });
}
