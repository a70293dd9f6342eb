import { hasManySeats, type RuleSetName } from "@wellduel/engine";
import {
  checkSettings,
  cleanTitle,
  defaultSettings,
  differences,
  type Game,
  type RoomSettings,
  settingChoices,
} from "@wellduel/protocol";
import type { PairingSetup } from "../journal/snapshot.ts";

export interface RoomSetup {
  readonly rules: RuleSetName;
  readonly seats: number;
  readonly settings: RoomSettings;
  /** For a tournament's room, whose set-up never changes. */
  readonly pairing?: PairingSetup | undefined;
}

export interface SetupChange {
  readonly rules?: RuleSetName | undefined;
  readonly seats?: number | undefined;
  readonly settings?: Partial<RoomSettings> | undefined;
}

export const gameOf = ({ rules, seats, settings }: RoomSetup): Game => ({
  rules,
  seats,
  isCustom: settings.custom !== undefined,
  isRated: settings.rated,
});

/** The settings that still apply: another rule set brings its own defaults, and fewer seats or a race may allow less. */
function keptSettings(
  { rules: rulesBefore, settings }: RoomSetup,
  rules: RuleSetName,
  seats: number,
  newMode: unknown,
) {
  const kept = rules === rulesBefore ? settings : defaultSettings(rules, settings);
  const { modes, teams } = settingChoices(rules, seats);
  return {
    ...kept,
    mode: modes.includes(kept.mode) ? kept.mode : "marathon",
    garbagePercent: kept.garbagePercent.slice(0, Math.max(2, seats)),
    teams: newMode !== "sprint" && teams.includes(kept.teams ?? 0) ? kept.teams : 0,
  };
}

/** Returns the changed set-up, or throws a refusal. */
export function changedSetup(setup: RoomSetup, change: SetupChange): RoomSetup {
  const { rules = setup.rules, seats = setup.seats } = change;
  const changed = { ...keptSettings(setup, rules, seats, change.settings?.mode), ...change.settings };
  changed.custom = differences(rules, changed.custom);
  // Gravity that no longer goes by level leaves only the first.
  if (change.settings?.level === undefined)
    changed.level = Math.min(changed.level, settingChoices(rules, seats, changed.custom).ranges.level.max);
  if (change.settings?.title !== undefined) changed.title = cleanTitle(change.settings.title);
  changed.rated ||= undefined;
  checkSettings(rules, seats, changed);
  const { teams = 0, ...settings } = changed;
  return { rules, seats, settings: hasManySeats(seats) ? { ...settings, teams } : settings };
}

export function newSetup(seats: number, change: Omit<SetupChange, "seats">): RoomSetup {
  return changedSetup({ rules: "modern", seats, settings: defaultSettings("modern") }, change);
}
