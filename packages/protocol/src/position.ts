import { KINDS, MATCH_LIMIT_FRAMES, POSITION_LIMITS, SPINS, WIDTH } from "@wellduel/engine";
import * as z from "zod/mini";
import { wholeNumber } from "./numbers.ts";

const upTo = (max: number) => wholeNumber({ min: 0, max });
const matching = (pattern: RegExp, error: string) => z.string().check(z.regex(pattern, { error }));
const row = matching(/^[.GIOTSZJL]{10}$/, "10 cells, each one of . G I O T S Z J L");
const { rows, queue, incoming } = POSITION_LIMITS;

/** The length is checked first: otherwise each of a thousand wrong items would be described. */
const listOf = <Item extends z.ZodMiniType>(item: Item, most: number) =>
  z.readonly(z.pipe(z.array(z.unknown()).check(z.maxLength(most)), z.array(item)));

/** The engine's `Position` says what each field means. */
export const position = z.object({
  rows: listOf(row, rows),
  queue: matching(new RegExp(`^[IOTSZJL]{0,${queue}}$`), `up to ${queue} of the letters I O T S Z J L`),
  facings: z.optional(matching(new RegExp(`^[0-3]{0,${queue}}$`), `up to ${queue} of the digits 0 to 3`)),
  hold: z.optional(z.nullable(z.enum(KINDS))),
  holdUsed: z.optional(z.boolean()),
  pose: z.optional(
    z.object({
      facing: upTo(3),
      x: wholeNumber({ min: -3, max: WIDTH }),
      y: wholeNumber({ min: -3, max: 2 * rows }),
      spin: z.optional(z.enum(SPINS)),
    }),
  ),
  incoming: z.optional(listOf(row, incoming)),
  dueIn: z.optional(listOf(upTo(3600), incoming)),
  combo: z.optional(upTo(10_000)),
  chain: z.optional(upTo(10_000)),
  level: z.optional(wholeNumber({ min: 1, max: 100_000 })),
  frame: z.optional(upTo(MATCH_LIMIT_FRAMES)),
});
