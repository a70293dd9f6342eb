// Nodes of two versions exchange these during an upgrade, so add to them but rename nothing.
import { adminReport, errorDetail } from "@wellduel/protocol";
import * as z from "zod/mini";
import { adminCommand } from "../admin/commands.ts";
import { clientInfo } from "../clients/client.ts";
import { entry } from "../sessions/handlers/entry-handlers.ts";

/** A node, as it registered itself in the database. The id is new at each start. */
export const peer = z.object({
  id: z.string(),
  name: z.string(),
  url: z.string(),
  fingerprint: z.nullable(z.string()),
});
export type Peer = z.infer<typeof peer>;

const question = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("admin"), command: adminCommand }),
  z.object({ kind: z.literal("leaseHolds") }),
  /** Whether this entry would succeed there. It changes nothing. */
  z.object({ kind: z.literal("mayEnter"), entry, client: clientInfo, address: z.string() }),
  /** Whether this client still waits for a quick match. If so, it is not offered to anyone else for a moment. */
  z.object({ kind: z.literal("holdTicket"), id: z.string() }),
  z.object({ kind: z.literal("moveTicket"), id: z.string(), to: peer }),
  /** Whether this client may have its seat in a tournament's room. If so, no other connection is told so for a moment. */
  z.object({
    kind: z.literal("holdSeat"),
    room: z.string(),
    takesOver: z.boolean(),
    client: clientInfo,
    address: z.string(),
  }),
  /** Asks a node to open this tournament's due rooms, if it has the capacity. */
  z.object({ kind: z.literal("openRooms"), code: z.string() }),
]);
export type Question = z.infer<typeof question>;

const answer = z.object({
  yes: z.optional(z.boolean()),
  report: z.optional(adminReport),
  refusal: z.optional(z.object({ code: z.string(), detail: errorDetail })),
});
export type Answer = z.infer<typeof answer>;

/** A client's session ends on one node, to go on at another with these messages. */
const move = z.object({ to: peer, client: clientInfo, messages: z.array(z.string()), hasEntry: z.boolean() });
export type Move = z.infer<typeof move>;

/** A link starts with `ask` or `forward`. Any frame on it that is not one of these is the client's, or for the client. */
const control = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("ask"), question }),
  z.object({ kind: z.literal("answer"), answer }),
  z.object({ kind: z.literal("forward"), origin: z.object({ client: clientInfo, secret: z.optional(z.string()) }) }),
  /** The owner asks the forwarder to stop, is told that it has, and then gives back all that it did not handle. */
  z.object({ kind: z.enum(["stop", "stopped"]) }),
  z.object({ kind: z.literal("move"), move }),
]);
export type Control = z.infer<typeof control>;

/** No message of the game starts with it. */
export const CONTROL_MARK = "@";

export const encodeControl = (message: Control) => CONTROL_MARK + JSON.stringify(message);

/** Null for a message of the game, and for one that this version does not know. */
export function decodeControl(text: string): Control | null {
  return text.startsWith(CONTROL_MARK) ? (control.safeParse(JSON.parse(text.slice(1))).data ?? null) : null;
}
