import { DEFAULT_EXTRAS, DEFAULT_HANDLING, RULE_SET_NAMES } from "@wellduel/engine";
import {
  botLevel,
  expectation,
  handling,
  handlingExtras,
  isName,
  SHARED_LIMITS,
  wholeNumber,
} from "@wellduel/protocol";
import * as z from "zod/mini";
import { LANGUAGES } from "../i18n/languages.ts";
import { DEFAULT_KEYS, keyMap } from "./key-map.ts";

export const THEMES = ["auto", "dark", "light"] as const;
export const PALETTES = ["standard", "colourBlind", "pattern"] as const;
/** `auto` follows the device: its reduced-motion setting, or what the terminal can draw. */
export const SWITCHES = ["auto", "on", "off"] as const;
/** What can be shown beside a board. For these, `auto` follows the kind of game. */
export const FIGURE_NAMES = [
  "pps",
  "apm",
  "vs",
  "kpp",
  "faults",
  "chain",
  "score",
  "lines",
  "level",
  "attack",
] as const;
export type FigureName = (typeof FIGURE_NAMES)[number];
export const TOUCH_MODES = ["both", "buttons", "swipes"] as const;
export const MOST_RECENT_SERVERS = 8;
export const VOLUMES = { min: 0, max: 10 };

const forEachFigure = <Value>(value: Value) => Object.fromEntries(FIGURE_NAMES.map((name) => [name, value]));

const name = z.nullable(
  z.string().check(z.refine(isName, { error: `1 to ${SHARED_LIMITS.nameCharacters} visible characters` })),
);

/** Null means the default for the device or the language. */
const preferences = z.object({
  name,
  partner: name,
  language: z.nullable(z.enum(LANGUAGES)),
  echo: z.boolean(),
  ...handling.shape,
  ...handlingExtras.shape,
  botLevel,
  /** For the next room that this device creates. */
  rules: z.enum(RULE_SET_NAMES),
  public: z.boolean(),
  chat: z.boolean(),
  theme: z.enum(THEMES),
  palette: z.enum(PALETTES),
  ghost: z.boolean(),
  grid: z.boolean(),
  figures: z.object(forEachFigure(z.enum(SWITCHES))),
  effects: z.enum(SWITCHES),
  ascii: z.enum(SWITCHES),
  volume: wholeNumber(VOLUMES),
  muted: z.boolean(),
  touch: z.enum(TOUCH_MODES),
  /** In the terminal only. The latest is first. */
  recentServers: z.array(z.string().check(z.maxLength(200))).check(z.maxLength(MOST_RECENT_SERVERS)),
  keys: keyMap,
});
export type Preferences = z.infer<typeof preferences>;

export const DEFAULT_PREFERENCES: Preferences = {
  name: null,
  partner: null,
  language: null,
  echo: true,
  ...DEFAULT_HANDLING,
  ...DEFAULT_EXTRAS,
  botLevel: 2,
  rules: "modern",
  public: true,
  chat: true,
  theme: "auto",
  palette: "standard",
  ghost: true,
  grid: true,
  figures: forEachFigure("auto" as const),
  effects: "auto",
  volume: 6,
  muted: false,
  touch: "both",
  ascii: "auto",
  recentServers: [],
  keys: DEFAULT_KEYS,
};

interface Mistake {
  readonly path: readonly string[];
  /** Completes "It must be …". */
  readonly expected: string;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Reads what is stored or imported. Each field, down to one action's keys, falls back by itself. */
export function readPreferences(stored: unknown, fallback = DEFAULT_PREFERENCES) {
  const mistakes: Mistake[] = [];
  function repair(schema: z.core.$ZodType, given: unknown, instead: unknown, path: readonly string[]): unknown {
    if (given === undefined) return instead;
    if (schema instanceof z.ZodMiniObject && isRecord(given) && isRecord(instead)) {
      const fields: [string, z.core.$ZodType][] = Object.entries(schema.shape);
      return Object.fromEntries(
        fields.map(([field, each]) => [field, repair(each, given[field], instead[field], [...path, field])]),
      );
    }
    const { success, data, error } = z.safeParse(schema, given, { error: expectation });
    if (!success) mistakes.push({ path, expected: error.issues[0]?.message ?? "" });
    return success ? data : instead;
  }
  return { values: preferences.parse(repair(preferences, stored, fallback, [])), mistakes };
}
