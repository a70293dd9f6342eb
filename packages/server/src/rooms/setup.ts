import type { RuleSetName } from "@wellduel/engine";
import { checkSettings, cleanTitle, defaultSettings, type RoomSettings } from "@wellduel/protocol";

export interface RoomSetup {
  readonly rules: RuleSetName;
  readonly seats: number;
  readonly settings: RoomSettings;
}

export interface SetupChange {
  readonly rules?: RuleSetName | undefined;
  readonly settings?: Partial<RoomSettings> | undefined;
}

/** Returns the changed set-up, or throws a refusal. Another rule set brings its own defaults. */
export function changedSetup(setup: RoomSetup, { rules = setup.rules, settings: change }: SetupChange): RoomSetup {
  const settings = { ...(rules === setup.rules ? setup.settings : defaultSettings(rules, setup.settings)), ...change };
  if (change?.title !== undefined) settings.title = cleanTitle(change.title);
  checkSettings(rules, setup.seats, settings);
  return { rules, seats: setup.seats, settings };
}

export function newSetup(seats: number, change: SetupChange): RoomSetup {
  return changedSetup({ rules: "modern", seats, settings: defaultSettings("modern") }, change);
}
