import {
  customRuleSet,
  hasManySeats,
  MATCH_LIMIT_FRAMES,
  MODES,
  MOST_SEATS,
  type Mode,
  presetValues,
  RULE_SETS,
  type RuleSet,
  type RuleSetName,
  type Rules,
  rulesFor,
} from "@wellduel/engine";
import * as z from "zod/mini";
import { customRules, RULE_NAMES, type RuleChanges } from "./custom-rules.ts";
import { MOST_TEAMS } from "./limits.ts";
import { type Range, wholeNumber } from "./numbers.ts";

export const GARBAGE_PER_MINUTE = { min: 0, max: 240 };

/** The engine's `PracticeOptions` says what each field means. */
export const practiceOptions = z.object({
  gravity: z.boolean(),
  garbagePerMinute: wholeNumber(GARBAGE_PER_MINUTE),
  trainer: z.boolean(),
  frame: z.optional(wholeNumber({ min: 0, max: MATCH_LIMIT_FRAMES })),
});

export const roomSettings = z.object({
  title: z.optional(z.string()),
  public: z.boolean(),
  /** Wins that take the series. With 0 the series never ends. */
  firstTo: z.number(),
  mode: z.enum(MODES),
  level: z.number(),
  preview: z.number(),
  hold: z.boolean(),
  /** By seat, for two at least. A seat that is not listed has no handicap. */
  garbagePercent: z.pipe(z.array(z.unknown()).check(z.minLength(2), z.maxLength(MOST_SEATS)), z.array(z.number())),
  /** Only with many seats. With 0, each plays for themselves. */
  teams: z.optional(z.number()),
  /** What differs from the preset. A change replaces all of it, and `{}` goes back to the preset. */
  custom: z.optional(customRules),
  /** Each series counts for ratings, once both players have agreed to it. */
  rated: z.optional(z.boolean()),
  /** Only in solo: the lines of a sprint, or the rows of a dig race. The server leaves out a mode's default: see `goalOf`. */
  goal: z.optional(z.number()),
  /** Makes a solo marathon a practice game, which is never listed or stored. */
  practice: z.optional(practiceOptions),
});
export type RoomSettings = z.infer<typeof roomSettings>;

/** The `garbagePercent` of a player who has no handicap. */
export const NO_HANDICAP = 100;

/** Unless the operator chooses otherwise. */
export const QUICK_MATCH = { rules: "modern", firstTo: 3 } as const;
export const MOST_WINS = 99;

/** The values that a room's rule set and seat count allow. */
interface SettingChoices {
  readonly ranges: Readonly<Record<"firstTo" | "level" | "preview" | "garbagePercent", Range>>;
  readonly modes: readonly Mode[];
  readonly hold: boolean;
  readonly teams: readonly number[];
}

const TEAM_COUNTS = [0, 2, 3, MOST_TEAMS];

function ruleSetOf(name: RuleSetName, custom: RuleChanges | undefined): RuleSet {
  return custom ? customRuleSet(RULE_SETS[name], custom) : RULE_SETS[name];
}

/** Those of the changes that differ from the preset. Undefined if none does, and the game is then not custom. */
export function differences(name: RuleSetName, changes: RuleChanges = {}): RuleChanges | undefined {
  const preset = presetValues(RULE_SETS[name]);
  const differs = (rule: keyof RuleChanges) =>
    changes[rule] !== undefined && String(changes[rule]) !== String(preset[rule]);
  const changed = RULE_NAMES.filter(differs);
  return changed.length > 0 ? Object.fromEntries(changed.map((rule) => [rule, changes[rule]])) : undefined;
}

export function settingChoices(name: RuleSetName, seats: number, custom?: RuleChanges): SettingChoices {
  const { rowMicroseconds, preview, soloModes, keys } = ruleSetOf(name, custom);
  return {
    ranges: {
      firstTo: { min: 0, max: MOST_WINS },
      level: { min: 1, max: rowMicroseconds.length },
      preview: { min: 1, max: preview },
      garbagePercent: { min: 0, max: 400 },
    },
    // With many seats, a sprint is a race.
    modes: seats === 1 ? soloModes : hasManySeats(seats) ? ["marathon", "sprint"] : ["marathon"],
    teams: hasManySeats(seats) ? TEAM_COUNTS.filter((count) => count <= seats) : [0],
    hold: keys.includes("hold"),
  };
}

/** The settings under a rule set, keeping from `before` those that no rule set governs. */
export function defaultSettings(name: RuleSetName, before?: RoomSettings): RoomSettings {
  const { preview, keys } = RULE_SETS[name];
  const kept: Pick<RoomSettings, "public" | "firstTo" | "garbagePercent"> = before ?? {
    public: true,
    firstTo: 0,
    garbagePercent: [NO_HANDICAP, NO_HANDICAP],
  };
  return {
    ...kept,
    custom: undefined,
    goal: undefined,
    mode: "marathon",
    level: 1,
    preview,
    hold: keys.includes("hold"),
  };
}

/** `sides` says who plays, and with whom. A client needs none to predict its own board. */
export function rulesOfRoom(name: RuleSetName, seats: number, settings: RoomSettings, sides?: Rules["sides"]): Rules {
  return rulesFor(ruleSetOf(name, settings.custom), seats, { ...settings, sides });
}
