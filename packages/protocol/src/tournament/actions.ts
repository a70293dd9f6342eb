import * as z from "zod/mini";
import { botLevel, count } from "../board.ts";
import { tournamentSettingsChange } from "./settings.ts";

/** Without it, a change that would undo later pairings is refused with `would_undo`, which says how many. */
const confirmed = z.optional(z.boolean());

/** What an organiser can do. `entrant` is an entrant's id, and `pairing` an index into `pairings`. */
export const organiserAction = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("configure"), settings: tournamentSettingsChange }),
  /** Moves the entrant to this seed, counted from 1, and makes the seeding `hand`. */
  z.object({ kind: z.literal("seed"), entrant: z.string(), seed: count }),
  z.object({ kind: z.literal("addBot"), level: botLevel }),
  /** Before the start it takes the entrant out and keeps them out. Afterwards it withdraws them. */
  z.object({ kind: z.literal("remove"), entrant: z.string() }),
  /** Lets someone who was removed enter again. */
  z.object({ kind: z.literal("readmit"), entrant: z.string() }),
  /** Series that are on are played out, and no other starts. */
  z.object({ kind: z.literal("pause"), paused: z.boolean() }),
  /** Gives a pairing that is not decided to this entrant. */
  z.object({ kind: z.literal("award"), pairing: count, entrant: z.string() }),
  /** Has a pairing played again from 0–0. */
  z.object({ kind: z.literal("replay"), pairing: count, confirmed }),
  /** Sets a pairing's score, in the order of its `players`. Whoever has more wins it. */
  z.object({ kind: z.literal("correct"), pairing: count, wins: z.tuple([count, count]), confirmed }),
  /** Picks the pairing that the stream shows. With null, the most advanced is shown. */
  z.object({ kind: z.literal("feature"), pairing: z.nullable(count) }),
  z.object({ kind: z.literal("cancel") }),
]);
export type OrganiserAction = z.infer<typeof organiserAction>;
