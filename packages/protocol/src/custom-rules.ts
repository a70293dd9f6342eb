import { type CustomRules, DEALS, HORIZON_FRAMES, KICK_SYSTEMS, SPIN_RULES } from "@wellduel/engine";
import * as z from "zod/mini";
import { excerpt } from "./names.ts";
import { decimal, type Range, wholeNumber } from "./numbers.ts";

/** What an editor needs to know of a field, besides whether a value is valid. */
export type RuleField =
  | { readonly kind: "number"; readonly range: Range; readonly places: number; readonly orNull?: boolean }
  | { readonly kind: "table"; readonly range: Range; readonly length: Range }
  | { readonly kind: "choice"; readonly values: readonly (string | boolean)[] };

const fields = new Map<unknown, RuleField>();

function described<Schema>(schema: Schema, field: RuleField): Schema {
  fields.set(schema, field);
  return schema;
}

function number(min: number, max: number, places = 0) {
  const range = { min, max };
  return described(places > 0 ? decimal(range, places) : wholeNumber(range), { kind: "number", range, places });
}

/** Of rows of attack. Its length is checked first: otherwise each of a thousand wrong items would be described. */
function table(min: number, max = min) {
  const range = { min: 0, max: 20 };
  const error = `a list of ${min === max ? min : `${min} to ${max}`} whole numbers from ${range.min} to ${range.max}`;
  const sized = z.array(z.unknown(), { error }).check(z.minLength(min, { error }), z.maxLength(max, { error }));
  return described(z.pipe(sized, z.array(wholeNumber(range))), { kind: "table", range, length: { min, max } });
}

const oneOf = <const Value extends string>(values: readonly Value[]) =>
  described(z.enum(values), { kind: "choice", values });
const onOff = () => described(z.boolean(), { kind: "choice", values: [true, false] });

const GRAVITY = { min: 0.001, max: 20 };
const MOST_SECONDS = 3600;

const RULE_SCHEMAS = {
  attackPlain: table(4),
  attackMini: table(4),
  attackSpin: table(3),
  comboTable: table(1, 24),
  comboPercent: number(0, 100),
  backToBack: number(0, 10),
  surgeFrom: number(0, 20),
  allClear: number(0, 20),
  allClearAdds: onOff(),
  garbageClear: number(0, 5),
  attackRise: number(0, 0.1, 3),
  attackRiseAfter: number(0, MOST_SECONDS),
  spins: oneOf(SPIN_RULES),
  kicks: oneOf(KICK_SYSTEMS),
  randomiser: oneOf(DEALS),
  gravity: described(z.nullable(decimal(GRAVITY, 3)), { kind: "number", range: GRAVITY, places: 3, orNull: true }),
  gravityRise: number(0, 0.5, 4),
  gravityRiseAfter: number(0, MOST_SECONDS),
  lockDelay: number(0, 300),
  lockResets: number(1, 100),
  clutch: onOff(),
  cancels: onOff(),
  garbageDelay: number(HORIZON_FRAMES, 600),
  garbageCap: number(0, 40),
  garbageRows: oneOf(["oneHole", "scattered"]),
  messiness: number(0, 100),
} satisfies { [Name in keyof CustomRules]: z.ZodMiniType<CustomRules[Name]> };

/** What a room changes of its preset. A misspelt field is refused, since dropping it would hide the mistake. */
export const customRules = z.partial(
  z.strictObject(RULE_SCHEMAS, {
    error: (issue) =>
      issue.code === "unrecognized_keys" ? `without "${excerpt(issue.keys[0] ?? "")}", which is not a rule` : undefined,
  }),
);
export type RuleChanges = z.infer<typeof customRules>;
export type RuleName = keyof CustomRules;

export const RULE_NAMES: readonly RuleName[] = z.keyof(customRules).options;

export function ruleField(name: RuleName): RuleField {
  const field = fields.get(RULE_SCHEMAS[name]);
  if (!field) throw new RangeError(`The rule ${name} is not described`);
  return field;
}
