import { type Draw, HANDLING_RANGES, type Handling, itemAt } from "@wellduel/engine";
import { customRules, RULE_NAMES, type RuleChanges, type RuleField, ruleField } from "../custom-rules.ts";
import type { Range } from "../numbers.ts";

/** Often an end of the range, where faults are likeliest, and otherwise more often small than large. */
function numberIn({ min, max }: Range, places: number, draw: Draw): number {
  const steps = Math.round((max - min) * 10 ** places);
  const step = itemAt(
    [0, steps, draw(steps + 1), draw(1 + draw(steps + 1)), draw(1 + draw(1 + draw(steps + 1)))],
    draw(5),
  );
  return Number((min + step / 10 ** places).toFixed(places));
}

function valueFor(field: RuleField, draw: Draw): unknown {
  if (field.kind === "choice") return itemAt(field.values, draw(field.values.length));
  if (field.kind === "number") return field.orNull && draw(3) === 0 ? null : numberIn(field.range, field.places, draw);
  return Array.from({ length: numberIn(field.length, 0, draw) }, () => numberIn(field.range, 0, draw));
}

/** Valid changes to about half of the rules, from the schema alone. */
export function randomRuleChanges(draw: Draw): RuleChanges {
  const names = RULE_NAMES.filter(() => draw(2) === 0);
  return customRules.parse(Object.fromEntries(names.map((name) => [name, valueFor(ruleField(name), draw)])));
}

/** Times are nearly always fractions of a frame. */
export function randomHandling(draw: Draw): Handling {
  const isOn = () => draw(2) === 0;
  const tenths = (least: number, most: number) => (10 * least + draw(10 * (most - least) + 1)) / 10;
  return {
    das: tenths(4, 12),
    arr: draw(4) === 0 ? 0 : tenths(0, 2),
    soft: tenths(0, 3),
    softFactor: isOn() ? numberIn(HANDLING_RANGES.softFactor, 0, draw) : 0,
    dasCut: isOn() ? tenths(0, 5) : 0,
    ...{ keepCharge: isOn(), initialTurn: isOn(), initialHold: isOn(), guard: isOn() },
  };
}
