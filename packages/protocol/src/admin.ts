import * as z from "zod/mini";
import { count } from "./board.ts";
import { tournamentSummary } from "./tournament/api.ts";

const adminRoom = z.object({
  code: z.string(),
  title: z.optional(z.string()),
  public: z.boolean(),
  phase: z.string(),
  players: z.array(z.string()),
  spectators: count,
});

const adminPlayer = z.object({
  id: z.string(),
  name: z.string(),
  address: z.string(),
  profile: z.nullable(z.string()),
  room: z.nullable(z.string()),
});

/** `subject` is an address or a profile's id, and `label` the name that went with it. */
export const ban = z.object({ subject: z.string(), label: z.string(), createdMs: count });
export type Ban = z.infer<typeof ban>;

/** What every admin route answers with. `count` is of the rooms, tournaments or connections that were affected. */
export const adminReport = z.object({
  rooms: z.array(adminRoom),
  players: z.array(adminPlayer),
  bans: z.array(ban),
  /** Only from the route that lists them. */
  tournaments: z.optional(z.array(tournamentSummary)),
  count,
});
export type AdminReport = z.infer<typeof adminReport>;
