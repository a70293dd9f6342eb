import {
  cleanTitle,
  differences,
  LIMITS,
  Refusal,
  type TournamentSettings,
  type TournamentSettingsChange,
  tournamentSettings,
} from "@wellduel/protocol";
import { DEFAULT_TOURNAMENT } from "@wellduel/protocol/tournament";

/** Returns the changed settings, or throws a refusal. */
export function changedSettings(before: TournamentSettings, change: TournamentSettingsChange): TournamentSettings {
  const given = Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined));
  const changed = tournamentSettings.parse({ ...before, ...given });
  const { rules, firstTo } = changed;
  const title = cleanTitle(changed.title);
  if (title === undefined)
    throw new Refusal("bad_field", { field: "title", expected: `1 to ${LIMITS.titleCharacters} visible characters` });
  const custom = differences(rules, rules === before.rules ? changed.custom : change.custom);
  if (changed.rated && custom) throw new Refusal("rated_settings");
  // A final that was no longer than the other pairings stays so.
  const finalFirstTo = change.finalFirstTo ?? (before.finalFirstTo > before.firstTo ? before.finalFirstTo : firstTo);
  return { ...changed, title, custom, finalFirstTo: Math.max(firstTo, finalFirstTo) };
}

export const newSettings = (change: TournamentSettingsChange) =>
  changedSettings({ ...DEFAULT_TOURNAMENT, title: "" }, change);
