import { goalOf, hasManySeats, type Position, problemWith, type RuleSetName } from "@wellduel/engine";
import {
  checkSettings,
  cleanTitle,
  defaultSettings,
  differences,
  type Game,
  needsPractice,
  Refusal,
  type RoomSettings,
  rulesOfRoom,
  settingChoices,
} from "@wellduel/protocol";
import type { PairingSetup } from "../journal/snapshot.ts";

export interface RoomSetup {
  readonly rules: RuleSetName;
  readonly seats: number;
  readonly settings: RoomSettings;
  /** For a tournament's room, whose set-up never changes. */
  readonly pairing?: PairingSetup | undefined;
  /** What a practice game starts from. Any change but of a position or of practice's options drops it. */
  readonly position?: Position | undefined;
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
  needsPractice: needsPractice(settings),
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
    goal: seats === 1 && (newMode ?? kept.mode) === kept.mode ? kept.goal : undefined,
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
  if (changed.goal === goalOf({ mode: changed.mode })) changed.goal = undefined;
  if (changed.practice) changed.public = false;
  checkSettings(rules, seats, changed);
  const { teams = 0, ...settings } = changed;
  return { rules, seats, settings: hasManySeats(seats) ? { ...settings, teams } : settings };
}

/** Returns the set-up with this position, and at its level and frame if it has them, or throws a refusal. */
export function withPosition(setup: RoomSetup, position: Position): RoomSetup {
  const { rules, seats, settings } = setup;
  const { practice } = settings;
  if (!practice) throw new Refusal("not_practice");
  const problem = problemWith(rulesOfRoom(rules, seats, settings), position);
  if (problem?.is === "kind") throw new Refusal("position_kind", { given: problem.kind });
  if (problem?.is === "lost") throw new Refusal("position_lost");
  if (problem) throw new Refusal("bad_field", { field: "position.incoming", expected: "rows that each have a hole" });
  // Later levels are no faster than the last that can be chosen.
  const level = Math.min(
    position.level ?? settings.level,
    settingChoices(rules, seats, settings.custom).ranges.level.max,
  );
  const frame = position.frame ?? practice.frame;
  return { ...setup, position, settings: { ...settings, level, practice: { ...practice, frame } } };
}

export function newSetup(
  seats: number,
  { position, ...change }: Omit<SetupChange, "seats"> & Pick<RoomSetup, "position">,
): RoomSetup {
  const setup = changedSetup({ rules: "modern", seats, settings: defaultSettings("modern") }, change);
  return position ? withPosition(setup, position) : setup;
}
