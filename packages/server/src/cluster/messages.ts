// The names in these messages are fixed, because nodes of two versions exchange them during an upgrade.
import { adminReport, errorDetail, handling } from "@wellduel/protocol";
import * as z from "zod/mini";
import { adminCommand } from "../admin/commands.ts";

/** What a room needs to know of a client on another node. */
const card = z.object({
  name: z.string(),
  profile: z.nullable(z.string()),
  bot: z.boolean(),
  quiet: z.boolean(),
  compact: z.boolean(),
  echo: z.boolean(),
  handling,
});
const refusal = z.object({ code: z.string(), detail: errorDetail });
/** A relay: a connection's time in a room on another node. The node that has the connection numbers them. */
const stay = z.int();

/** What one node asks another, and waits to have answered. */
export const question = z.discriminatedUnion("kind", [
  /** A client's message whose outcome the edge must know. The first one opens the relay. */
  z.object({
    kind: z.literal("handle"),
    stay,
    id: z.string(),
    address: z.optional(z.string()),
    card,
    text: z.string(),
  }),
  z.object({ kind: z.literal("errand"), errand: adminCommand }),
  /** Whether a relayed client is free for a quick match. If so, any game that passed the time is ended. */
  z.object({ kind: z.literal("release"), stay }),
  /** Quick match has paired this connection, which is to join this room. */
  z.object({ kind: z.literal("summon"), id: z.string(), code: z.string() }),
]);
export type Question = z.infer<typeof question>;

export const answer = z.object({
  refusal: z.optional(refusal),
  report: z.optional(adminReport),
  isDone: z.optional(z.boolean()),
});
export type Answer = z.infer<typeof answer>;

const nodeMessage = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("ask"), number: z.int(), question }),
  z.object({ kind: z.literal("answer"), number: z.int(), answer }),
  /** Forget every relay between us. */
  z.object({ kind: z.literal("reset") }),
  /** From quick match: open a room for your connection and this other one. */
  z.object({ kind: z.literal("host"), id: z.string(), otherNode: z.string(), otherId: z.string() }),

  // From the edge to the room's owner.
  z.object({ kind: z.literal("message"), stay, text: z.string() }),
  z.object({ kind: z.literal("card"), stay, card }),
  z.object({ kind: z.literal("roundTrip"), stay, ms: z.nullable(z.number()) }),
  z.object({ kind: z.enum(["withdraw", "drop"]), stay }),

  // From the owner to the edge. One text goes once, however many of the edge's connections it is for.
  // "stow" is a "send" that can wait for the next, and "tell" is an answer.
  z.object({ kind: z.enum(["send", "stow", "tell"]), stays: z.array(stay), text: z.string() }),
  z.object({ kind: z.literal("close"), stay, refusal }),
  z.object({ kind: z.literal("left"), stay }),
]);
export type NodeMessage = z.infer<typeof nodeMessage>;

/** `number` rises by one from each batch to the next between two nodes, so a lost one is noticed. */
export const batch = z.object({ from: z.string(), number: z.int(), letters: z.array(nodeMessage) });
