import * as z from "zod/mini";
import { wholeNumber } from "./numbers.ts";
import { position } from "./position.ts";
import { practiceOptions } from "./settings.ts";

const MOST_ROWS_ON_REQUEST = 20;

export const practiceAction = z.discriminatedUnion(
  "kind",
  [
    z.object({ kind: z.literal("undo") }),
    z.object({ kind: z.literal("redo") }),
    /** It can be undone. A restart then starts from it. */
    z.object({ kind: z.literal("position"), position }),
    /** Those that are left out stay as they are. `level` is the room's setting. */
    z.extend(z.partial(practiceOptions), { kind: z.literal("options"), level: z.optional(z.number()) }),
    /** One attack on the player's own board. */
    z.object({ kind: z.literal("garbage"), rows: wholeNumber({ min: 1, max: MOST_ROWS_ON_REQUEST }) }),
  ],
  { error: "an action whose kind is undo, redo, position, options or garbage" },
);
export type PracticeAction = z.infer<typeof practiceAction>;
