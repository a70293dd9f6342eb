import { KINDS, RULE_SETS, type Rules } from "@wellduel/engine";

const { modern, league } = RULE_SETS;

/** Rules may have been sent as data, so they are compared by value. */
const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/**
 * What keeps a TBP bot from playing these rules, or null. The protocol cannot describe rules, so a bot assumes modern's.
 * SRS+ differs in a few kicks of the I, and a move that needs one of those is skipped like any that cannot be reached.
 */
export function tbpObstacle({ shapes, keys, deal, lockDelay }: Rules): string | null {
  if (KINDS.some((kind) => !isSame(shapes[kind].facings, modern.shapes[kind].facings))) return "other pieces";
  if (!isSame(shapes, modern.shapes) && !isSame(shapes, league.shapes)) return "kicks other than SRS or SRS+";
  if (!keys.includes("hold")) return "no hold";
  if (deal !== "bag") return "a randomiser other than the bag of seven";
  return lockDelay ? null : "no lock delay";
}
