import type { RuleField } from "@wellduel/protocol";
import {
  allowedText,
  FIELD_NAMES,
  type FieldName,
  type FieldValues,
  fieldOf,
  plainSetup,
  type RuleSetup,
  valueFrom,
  valuesOf,
  withValue,
} from "../custom-rules/rule-setup.ts";
import type { Text } from "../i18n/english.ts";
import { type RulesText, rulesTextIn } from "../i18n/rules-text.ts";
import { type Action, action, type Choice, choice, type Field } from "./controls.ts";

type Value = FieldValues[FieldName];
type NumberField = Extract<RuleField, { kind: "number" }>;

interface Look {
  readonly group: keyof RulesText["groups"];
  readonly unit?: keyof RulesText["units"];
  /** What 0 is called. */
  readonly zero?: "off" | "noCap";
}

/** In the order of the editor. The schema gives all else. */
const LOOKS: Readonly<Record<FieldName, Look>> = {
  attackPlain: { group: "attack" },
  attackMini: { group: "attack" },
  attackSpin: { group: "attack" },
  allClear: { group: "attack", unit: "rows", zero: "off" },
  allClearAdds: { group: "attack" },
  garbageClear: { group: "attack", unit: "rows", zero: "off" },
  attackRise: { group: "attack", unit: "perSecond", zero: "off" },
  attackRiseAfter: { group: "attack", unit: "seconds" },
  comboTable: { group: "combos" },
  comboPercent: { group: "combos", unit: "percent", zero: "off" },
  backToBack: { group: "combos", unit: "rows", zero: "off" },
  surgeFrom: { group: "combos", unit: "clears", zero: "off" },
  spins: { group: "spins" },
  kicks: { group: "spins" },
  randomiser: { group: "pieces" },
  preview: { group: "pieces" },
  hold: { group: "pieces" },
  gravity: { group: "gravity", unit: "gravity" },
  gravityRise: { group: "gravity", unit: "gravityPerSecond", zero: "off" },
  gravityRiseAfter: { group: "gravity", unit: "seconds" },
  lockDelay: { group: "gravity", unit: "frames", zero: "off" },
  lockResets: { group: "gravity" },
  clutch: { group: "gravity" },
  cancels: { group: "garbage" },
  garbageDelay: { group: "garbage", unit: "frames" },
  garbageCap: { group: "garbage", unit: "rows", zero: "noCap" },
  garbageRows: { group: "garbage" },
  messiness: { group: "garbage", unit: "percent" },
};

const placeOf = (name: FieldName) => Object.keys(LOOKS).indexOf(name);
export const EDITOR_ORDER = FIELD_NAMES.toSorted((a, b) => placeOf(a) - placeOf(b));

/** Among a field's numbers, this stands for null, one step below the least. */
const BY_LEVEL = -1;
const SHORT_TABLE = 4;
const DECIMAL_STEPS = [1, 1.5, 2, 3, 5, 8];

export interface RuleRow {
  readonly id: string;
  readonly label: string;
  readonly value: string;
  /** What the rule does, in one line. */
  readonly help: string;
  /** For a value that is typed: a sentence that gives its range. */
  readonly range: string | null;
  /** Null for one who can only read it. */
  readonly control: Choice | TableField | null;
  /** The preset's value, where this one differs. */
  readonly presetValue: string | null;
  readonly reset: Action | null;
}

export interface TableField extends Field {
  /** It may have more numbers than fit beside its label. */
  readonly isLong: boolean;
  /** The error for a text that it does not accept. */
  readonly mistake: string;
  accepts(text: string): boolean;
}

export interface RuleGroup {
  readonly title: string;
  readonly rows: readonly RuleRow[];
}

export interface RuleEditing {
  change(edit: (setup: RuleSetup) => RuleSetup | null): void;
  refuse(message: string): void;
}

export function valueText(text: Text, name: FieldName, value: Value | string): string {
  const words = rulesTextIn(text);
  const { unit = "count", zero } = LOOKS[name];
  if (value === null) return words.byLevel;
  if (typeof value === "boolean") return value ? text.on : text.off;
  if (typeof value === "object") return value.join(" ");
  if (typeof value === "number")
    return value === 0 && zero ? { off: text.off, noCap: words.noCap }[zero] : words.units[unit](value);
  const names: Partial<Record<FieldName, Readonly<Record<string, string>>>> = words.values;
  return names[name]?.[value] ?? value;
}

/** What the arrows go through: round numbers, and the preset's. Any other is typed. */
function stepsOf({ range: { min, max }, places, orNull }: NumberField, presetValue: number): number[] {
  const gap = max <= 40 ? 1 : max <= 600 ? 5 : 15;
  const round =
    places > 0
      ? [-4, -3, -2, -1, 0, 1].flatMap((power) => DECIMAL_STEPS.map((step) => Number(`${step}e${power}`)))
      : Array.from({ length: max / gap }, (_, index) => index * gap);
  const allowed = round.filter((step) => step > min && step < max && Number(step.toFixed(places)) === step);
  return [...new Set([...(orNull ? [BY_LEVEL] : []), min, ...allowed, max, presetValue])].sort((a, b) => a - b);
}

interface Edited {
  readonly setup: RuleSetup;
  readonly values: FieldValues;
  readonly presetValues: FieldValues;
}

function ruleRow(
  text: Text,
  { setup, values, presetValues }: Edited,
  name: FieldName,
  editing: RuleEditing | null,
): RuleRow {
  const words = rulesTextIn(text);
  const [label = "", help = ""] = words.rules[name];
  const field = fieldOf(name, setup.preset);
  const [value, plain] = [values[name], presetValues[name]];
  const show = (each: Value | string) => valueText(text, name, each);
  const mistake = words.mustBe(label, allowedText(words, field));
  const set = (next: unknown) => editing?.change((latest) => withValue(latest, name, next));
  const accepts = (typed: string) => withValue(setup, name, valueFrom(field, typed)) !== null;

  function control(): Choice | TableField {
    if (field.kind === "table") {
      const submit = (typed: string) => (accepts(typed) ? set(valueFrom(field, typed)) : editing?.refuse(mistake));
      return {
        kind: "field",
        id: name,
        label,
        value: show(value),
        isLong: field.length.max > SHORT_TABLE,
        mistake,
        accepts,
        submit,
      };
    }
    if (field.kind === "choice") return choice<Value | string>(name, label, { values: field.values, value, show, set });
    const numberOf = (each: unknown) => (typeof each === "number" ? each : BY_LEVEL);
    const ruleValue = (number: number) => (number === BY_LEVEL ? null : number);
    const written = value === null ? "" : String(value);
    // A field that goes by level is empty, and may be left so.
    const read = (typed: string) =>
      typed === written ? numberOf(value) : accepts(typed) ? numberOf(valueFrom(field, typed)) : undefined;
    return choice(name, label, {
      values: stepsOf(field, numberOf(plain)),
      written: { ...field.range, hint: mistake, value: written, read },
      value: numberOf(value),
      show: (number) => show(ruleValue(number)),
      set: (number) => set(ruleValue(number)),
    });
  }

  const differs = String(value) !== String(plain);
  const made = editing && control();
  return {
    id: name,
    label,
    value: show(value),
    help,
    range: field.kind === "choice" ? null : words.takes(allowedText(words, field)),
    control: made?.kind === "choice" && !made.step ? null : made,
    presetValue: differs ? show(plain) : null,
    reset: differs && editing ? action(`reset-${name}`, words.reset(label, show(plain)), () => set(plain)) : null,
  };
}

/** Without `editing`, the rules can only be read. */
export function ruleGroups(text: Text, setup: RuleSetup, editing: RuleEditing | null): RuleGroup[] {
  const edited = { setup, values: valuesOf(setup), presetValues: valuesOf(plainSetup(setup.preset)) };
  return Object.entries(rulesTextIn(text).groups).map(([group, title]) => ({
    title,
    rows: EDITOR_ORDER.filter((name) => LOOKS[name].group === group).map((name) =>
      ruleRow(text, edited, name, editing),
    ),
  }));
}
