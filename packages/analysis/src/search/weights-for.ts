import { itemAt, type Rules, type Spin, spawnPosition, stackOf, worthOf } from "@wellduel/engine";
import { placementsOf } from "./placements.ts";
import { ATTACKING, CHAINING, TIDY, type Weights } from "./weights.ts";

/** What a four sends, back to back, in the rules that the weights were tuned under. */
const USUAL_ROWS = 5;

/** A T-spin double's slot, floor first, with its overhang on either side. */
const SLOTS = [
  ["GGGG.GGGGG", "GGG...GGGG", "GGGG......"],
  ["GGGG.GGGGG", "GGG...GGGG", ".....GGGGG"],
].map((rows) => stackOf(rows).terrain);

/** Some shapes cannot be turned into one, and a slot that is never filled only spoils the stack. */
function reachesSlots(rules: Rules): boolean {
  const start = spawnPosition(rules.shapes, { kind: "T", facing: 0 });
  return SLOTS.every((terrain) => placementsOf(rules, terrain, start).some(({ spin }) => spin === "full"));
}

/** What a clear sends after a difficult one, with its share of a later surge. */
function sent(rules: Rules, lines: number, spin: Spin): number {
  const { attack, streak } = worthOf(rules, { combo: 0, backToBack: true }, { lines, spin, emptied: false });
  return attack + Number(streak.backToBack && rules.attack.surgeFrom !== undefined);
}

/** The weights that attack best under these rules. They build only what sends more than its lines would one by one. */
export function weightsFor(rules: Rules): Weights {
  const single = itemAt(rules.attack.clears.none, 1);
  const pays = (lines: number, spin: Spin) => sent(rules, lines, spin) > lines * single;
  const buildsFours = pays(4, "none");
  const buildsSlots = rules.spins !== null && pays(2, "full") && reachesSlots(rules);
  const buildsMinis = rules.allSpins === true && (pays(1, "mini") || pays(2, "mini"));
  if (rules.goal.lines !== null || !(buildsFours || buildsSlots || buildsMinis)) return TIDY;

  const base = buildsMinis || rules.attack.surgeFrom !== undefined ? CHAINING : ATTACKING;
  // With a far larger table, the bot would risk anything for one more clear.
  const scale = Math.min(
    1,
    (2 * USUAL_ROWS) / Math.max(sent(rules, 4, "none"), buildsSlots ? sent(rules, 2, "full") : 0),
  );
  return {
    ...base,
    attack: base.attack * scale,
    surgeRow: base.surgeRow * scale,
    ...(buildsFours ? {} : { wellDepth: 0, wellAtSide: 0 }),
    ...(buildsSlots ? {} : { slotEmpty: 0, slotSingle: 0, slotDouble: 0, heldSpinner: 0, wastedSpinner: 0 }),
    ...(buildsMinis ? {} : { spinRow: 0 }),
  };
}
