import { type CustomRules, presetValues, RULE_SET_NAMES, RULE_SETS, type RuleSetName } from "@wellduel/engine";
import {
  customRules,
  defaultSettings,
  differences,
  excerpt,
  type RoomMessage,
  RULE_NAMES,
  type RuleChanges,
  type RuleField,
  ruleField,
  settingChoices,
} from "@wellduel/protocol";
import { type RulesText, rulesTextIn } from "../i18n/rules-text.ts";
import type { Notice } from "../state/notices.ts";

/** What is edited, saved and shared. */
export interface RuleSetup {
  readonly preset: RuleSetName;
  /** Only what differs from the preset. */
  readonly custom: RuleChanges;
  readonly preview: number;
  readonly hold: boolean;
}

/** What the editor works on: a room's set-up, or a tournament's. */
export interface RuleDraft {
  readonly setup: RuleSetup;
  /** A tournament has no preview or hold of its own: it plays with its preset's. */
  readonly lacksRoomSettings?: boolean;
  /** Absent for one who can only read it. */
  change?(edit: (setup: RuleSetup) => RuleSetup | null): void;
}

/** The last two are the room's settings, and do not make a game custom. */
export const FIELD_NAMES = [...RULE_NAMES, "preview", "hold"] as const;
export const isRoomSetting = (name: string) => name === "preview" || name === "hold";
export type FieldName = (typeof FIELD_NAMES)[number];
export type FieldValues = CustomRules & Pick<RuleSetup, "preview" | "hold">;

/** What is wrong with a value, a link or a file. It is worded when it is shown. */
export class SetupError extends Error {
  readonly notice: Notice;

  constructor(readonly wording: (words: RulesText) => string) {
    super("The set-up is not valid");
    this.notice = (text) => wording(rulesTextIn(text));
  }
}

export function setupOf({ rules, settings }: Pick<RoomMessage, "rules" | "settings">): RuleSetup {
  return { preset: rules, custom: settings.custom ?? {}, preview: settings.preview, hold: settings.hold };
}

export const plainSetup = (rules: RuleSetName) => setupOf({ rules, settings: defaultSettings(rules) });

/** For `create` and `configure`. */
export const roomChangeOf = ({ preset, ...settings }: RuleSetup) => ({ rules: preset, settings });

export function valuesOf({ preset, custom, preview, hold }: RuleSetup): FieldValues {
  return { ...presetValues(RULE_SETS[preset]), ...custom, preview, hold };
}

/** The fields that differ from the preset, with their values. */
export function changesOf(setup: RuleSetup): [FieldName, FieldValues[FieldName]][] {
  const [values, plain] = [valuesOf(setup), valuesOf(plainSetup(setup.preset))];
  return FIELD_NAMES.filter((name) => String(values[name]) !== String(plain[name])).map((name) => [name, values[name]]);
}

export const isCustom = ({ custom }: RuleSetup) => Object.keys(custom).length > 0;

export const isSameSetup = (a: RuleSetup, b: RuleSetup) =>
  a.preset === b.preset && JSON.stringify(changesOf(a)) === JSON.stringify(changesOf(b));

export function fieldOf(name: FieldName, preset: RuleSetName): RuleField {
  if (name !== "preview" && name !== "hold") return ruleField(name);
  const { ranges, hold } = settingChoices(preset, 2);
  if (name === "preview") return { kind: "number", range: ranges.preview, places: 0 };
  return { kind: "choice", values: hold ? [true, false] : [false] };
}

/** `byLevel` is how the reader writes a gravity that goes by level, if they can. */
export function allowedText({ allowed }: RulesText, field: RuleField, byLevel?: string): string {
  if (field.kind === "choice") return allowed.oneOf(field.values.map(String));
  if (field.kind === "table") return allowed.table(field.length, field.range);
  const { range, places, orNull } = field;
  const number = places > 0 ? allowed.decimal(range, (10 ** -places).toFixed(places)) : allowed.whole(range);
  return orNull && byLevel ? allowed.or(number, byLevel) : number;
}

/** Null if the field cannot have this value. */
export function withValue(setup: RuleSetup, name: FieldName, value: unknown): RuleSetup | null {
  const { ranges, hold } = settingChoices(setup.preset, 2);
  if (name === "hold") return value === false || (value === true && hold) ? { ...setup, hold: value } : null;
  if (name === "preview") {
    const { min, max } = ranges.preview;
    const isAllowed = typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
    return isAllowed ? { ...setup, preview: value } : null;
  }
  const custom = customRules.safeParse({ ...setup.custom, [name]: value }).data;
  return custom ? { ...setup, custom: differences(setup.preset, custom) ?? {} } : null;
}

/** Another preset with the same changes, as far as it allows them. */
export function withPreset(setup: RuleSetup, preset: RuleSetName): RuleSetup {
  return changesOf(setup).reduce((kept, [name, value]) => withValue(kept, name, value) ?? kept, plainSetup(preset));
}

/** Reads what is typed, or written in a link. Text that fits no value is given back, for `withValue` to refuse. */
export function valueFrom(field: RuleField, typed: string): unknown {
  const text = typed.normalize("NFKC").trim().replaceAll("。", ".");
  const number = (digits: string) => (/^(\d+\.?|\d*\.\d+)$/.test(digits) ? Number(digits) : digits);
  if (field.kind === "table") return text.split(/[\s,、]+/).flatMap((item) => (item ? number(item) : []));
  if (field.kind === "choice") return field.values.find((value) => String(value) === text) ?? text;
  if (field.orNull && text === "level") return null;
  // Where a field has no decimals, a comma may be one between thousands.
  return number(field.places > 0 ? text.replace(",", ".") : text);
}

export function fieldNamed(given: string): FieldName {
  const name = FIELD_NAMES.find((each) => each === given);
  if (!name) throw new SetupError(({ mistakes }) => mistakes.unknown(excerpt(given)));
  return name;
}

export function presetNamed(given: unknown): RuleSetName {
  const preset = RULE_SET_NAMES.find((each) => each === given);
  if (!preset) throw new SetupError((words) => words.mustBe(words.preset, words.allowed.oneOf(RULE_SET_NAMES)));
  return preset;
}

/** For a link or a file: throws an error that names the field and its range. */
export function withCheckedValue(setup: RuleSetup, name: FieldName, value: unknown, byLevel: string): RuleSetup {
  const changed = withValue(setup, name, value);
  if (changed) return changed;
  const field = fieldOf(name, setup.preset);
  throw new SetupError((words) =>
    words.mustBe(words.field(words.rules[name][0] ?? "", name), allowedText(words, field, byLevel)),
  );
}

/** Runs `read`, and has its error say where the mistake is. */
export function readingFrom<Value>(source: "inLink" | "inFile", read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof SetupError ? new SetupError((words) => words.mistakes[source](error.wording(words))) : error;
  }
}
