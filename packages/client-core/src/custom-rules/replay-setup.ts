import {
  type CustomRules,
  customRuleSet,
  KICK_SYSTEMS,
  presetValues,
  RULE_SETS,
  type RuleSet,
  type Rules,
  rulesFor,
} from "@wellduel/engine";
import { customRules, RULE_NAMES, ruleField } from "@wellduel/protocol";
import type { ReplayFile } from "@wellduel/protocol/replay";
import type { RuleSetup } from "./rule-setup.ts";

/** All that a rule set decides of how one board plays. */
const PLAYED_BY = [
  ...["deal", "keys", "ghost", "fallsAtSpawn", "rowMicroseconds", "gravityRise", "lockDelay"],
  ...["spins", "allSpins", "score", "attack", "garbage", "topOut", "shapes"],
] as const satisfies readonly (keyof Rules)[];

/** As JSON, with each object's fields in one order. */
const canonical = (value: unknown) =>
  JSON.stringify(value, (_, each: unknown) =>
    typeof each === "object" && each !== null && !Array.isArray(each)
      ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1)))
      : each,
  );

/** Gravity is set in thousandths of a row a frame, and held as whole microseconds a row. So it may come back a little off. */
function gravitiesNear(gravity: CustomRules["gravity"]): CustomRules["gravity"][] {
  const field = ruleField("gravity");
  if (gravity === null || field.kind !== "number") return [gravity];
  return [0, -1].map((by) => Math.min(field.range.max, (Math.round(1000 * gravity) + by) / 1000));
}

/** The values that a host may have chosen to get these rules. */
function candidatesFor(preset: RuleSet, rules: Rules): CustomRules[] {
  // A file leaves out a rule that is off, which the preset may have on.
  const values = presetValues({ ...preset, allSpins: undefined, gravityRise: undefined, ...rules });
  const kicks = [presetValues(preset).kicks, ...KICK_SYSTEMS];
  return gravitiesNear(values.gravity).flatMap((gravity) => kicks.map((each) => ({ ...values, gravity, kicks: each })));
}

/**
 * A replay holds its rules in full, and a room takes a preset and changes to it. Null if no room plays by these rules, as
 * with an edited file, or one from a version whose preset was different.
 */
export function setupOfReplay({ rules: written }: ReplayFile, rules: Rules): RuleSetup | null {
  const preset = RULE_SETS[written.name];
  const plain = { preset: written.name, custom: {}, preview: rules.preview, hold: rules.keys.includes("hold") };
  const wanted = PLAYED_BY.map((field) => canonical(rules[field]));
  const playsTheSame = (ruleSet: RuleSet) => {
    const made = rulesFor(ruleSet, 1, { mode: written.mode, hold: plain.hold });
    return PLAYED_BY.every((field, index) => canonical(made[field]) === wanted[index]);
  };
  if (playsTheSame(preset)) return plain;
  const values = candidatesFor(preset, rules).find((each) => playsTheSame(customRuleSet(preset, each)));
  if (!values) return null;
  const own = presetValues(preset);
  const changed = RULE_NAMES.filter((name) => String(values[name]) !== String(own[name]));
  const custom = customRules.safeParse(Object.fromEntries(changed.map((name) => [name, values[name]]))).data;
  return custom ? { ...plain, custom } : null;
}
