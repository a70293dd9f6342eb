import { RULE_SET_NAMES, RULE_SETS, SPINS, type Streak, worthOf } from "@wellduel/engine";
import { z } from "zod";
import { readCase } from "./lines.ts";

const attackCase = z.object({
  id: z.union([z.number(), z.string()]),
  rules: z.enum(RULE_SET_NAMES).default("league"),
  clears: z.array(z.object({ lines: z.int().min(0).max(4), spin: z.enum(SPINS), allClear: z.boolean() })),
});

/** The rows that each lock of one JSON case sends, from no combo and no chain, at the start of a match. */
export function answer(line: string) {
  const { id, rules, clears } = readCase(attackCase, line);
  let streak: Streak = { combo: 0, backToBack: false };
  const sent = clears.map(({ lines, spin, allClear }) => {
    const worth = worthOf(RULE_SETS[rules], streak, { lines, spin, emptied: allClear });
    streak = worth.streak;
    return worth.attack;
  });
  return { id, sent };
}
