import { expect, test } from "vitest";
import { audit } from "../../tournament/audit.ts";
import { runTournament } from "./run.ts";

test.each([
  { seed: 1, pace: "live" },
  { seed: 2, pace: "league" },
  { seed: 3, pace: "live" },
] as const)(
  "the $pace tournament with seed $seed passes its audit, which a lost or doubled game fails",
  async (setup) => {
    const { view, games, defaults } = await runTournament({ ...setup, mostEntrants: 4 });
    const problemsWith = (others) => audit(view, { games: others, defaults, announced: [] });
    const won = games.findLast(({ winner }) => winner !== null);
    expect(problemsWith(games)).toEqual([]);
    expect(problemsWith(games.filter((game) => game !== won))).not.toEqual([]);
    expect(problemsWith([...games, { ...won, frames: 0 }])).not.toEqual([]);
  },
);
