import type { TournamentSettings } from "./settings.ts";

export const DEFAULT_TOURNAMENT: Omit<TournamentSettings, "title"> = {
  format: "single",
  firstTo: 2,
  finalFirstTo: 1,
  thirdPlace: false,
  rules: "modern",
  seeding: "rating",
  public: true,
  rated: false,
  pace: "live",
  absentMinutes: 3,
};
