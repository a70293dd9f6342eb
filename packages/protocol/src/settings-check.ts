import { GOAL_CHOICES, type RuleSetName } from "@wellduel/engine";
import { NO_HANDICAP, type RoomSettings, settingChoices } from "./settings.ts";
import { refusal } from "./shared-errors.ts";

/** Whether a series under these settings is a fair measure of two players. */
function mayBeRated(seats: number, { firstTo, custom, garbagePercent }: RoomSettings): boolean {
  return seats === 2 && firstTo > 0 && !custom && garbagePercent.every((percent) => percent === NO_HANDICAP);
}

/** Throws a refusal that names what is allowed. */
export function checkSettings(name: RuleSetName, seats: number, settings: RoomSettings): void {
  const { ranges, modes, hold, teams } = settingChoices(name, seats, settings.custom);
  for (const field of ["firstTo", "level", "preview", "garbagePercent"] as const) {
    const { min, max } = ranges[field];
    const wrong = [settings[field]].flat().some((value) => !Number.isInteger(value) || value < min || value > max);
    if (wrong) throw refusal("out_of_range", { field, min, max });
  }
  if (!modes.includes(settings.mode)) throw refusal("not_in_rules", { field: "mode", expected: modes.join(", ") });
  const goals = seats === 1 ? GOAL_CHOICES[settings.mode] : [];
  if (settings.goal !== undefined && !goals.includes(settings.goal))
    throw refusal("not_in_rules", { field: "goal", expected: goals.join(", ") || "left out" });
  if (settings.practice && (seats > 1 || settings.mode !== "marathon"))
    throw refusal("not_in_rules", { field: "practice", expected: "left out" });
  if (settings.hold && !hold) throw refusal("not_in_rules", { field: "hold", expected: "false" });
  const allowedTeams = settings.mode === "marathon" ? teams : [0];
  if (!allowedTeams.includes(settings.teams ?? 0))
    throw refusal("not_in_rules", { field: "teams", expected: allowedTeams.join(", ") });
  const listed = Math.max(2, seats);
  if (settings.garbagePercent.length > listed)
    throw refusal("bad_field", { field: "settings.garbagePercent", expected: `at most ${listed} items long` });
  if (settings.rated && !mayBeRated(seats, settings)) throw refusal("rated_settings");
}
