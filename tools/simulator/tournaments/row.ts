import { PACES, TOURNAMENT_FORMATS } from "@wellduel/protocol";
import type { Row } from "../../common/rows.ts";
import { runTournament, type Setup } from "./run.ts";

const MOST_SIMULATED_ENTRANTS = 64;

type Outcome = Awaited<ReturnType<typeof runTournament>>;
type Counter = (outcome: Outcome) => number;

const acts =
  (kind: string): Counter =>
  ({ view }) =>
    view.acts.filter((act) => act.kind === kind).length;
const games =
  (isSo: (game: Outcome["games"][number]) => boolean): Counter =>
  (outcome) =>
    outcome.games.filter(isSo).length;
const defaults =
  (kind: string): Counter =>
  (outcome) =>
    outcome.defaults.filter((each) => each.kind === kind).length;

/** Each must happen in a run, or the run has not shown what it claims. */
const COUNTERS: readonly (readonly [string, Counter])[] = [
  ...TOURNAMENT_FORMATS.map((format): [string, Counter] => [
    format,
    ({ view }) => Number(view.settings.format === format),
  ]),
  ["games", games(() => true)],
  ["draws", games(({ winner, reason }) => winner === null && reason !== "abandoned")],
  ["abandoned games", games(({ reason }) => reason === "abandoned")],
  ["forfeits", games(({ reason }) => reason === "forfeit")],
  ["disconnections", games(({ reason }) => reason === "disconnect")],
  ["absences", defaults("absence")],
  ["withdrawals", defaults("withdrawal")],
  ["bots", acts("addBot")],
  ["pauses", acts("pause")],
  ["awards", acts("award")],
  ["replays", acts("replay")],
  ["corrections", acts("correct")],
  ["undone pairings", ({ view }) => view.acts.reduce((sum, { undone = 0 }) => sum + undone, 0)],
  ...["reopened by a correction", "deleted profiles", "clean restarts", "crashes"].map((name): [string, Counter] => [
    name,
    ({ happened }) => happened.filter((each) => each === name).length,
  ]),
];

function tournamentsRow(pace: Setup["pace"], seed: number, tournaments: number): Row {
  // In a league, nobody loses by absence.
  const isExpected = (name: string) => pace === "live" || name !== "absences";
  return {
    name: `tournaments, ${pace}`,
    async run() {
      const [counts, sizes]: [Map<string, number>, number[]] = [new Map(), []];
      for (let each = seed; each < seed + tournaments; each++) {
        try {
          const outcome = await runTournament({ seed: each, pace, mostEntrants: MOST_SIMULATED_ENTRANTS });
          sizes.push(outcome.view.entrants.length);
          for (const [name, count] of COUNTERS) counts.set(name, (counts.get(name) ?? 0) + count(outcome));
        } catch (error) {
          const cause = error instanceof Error ? error.stack : error;
          return { passed: false, figures: `the tournament with seed ${each} failed. ${cause}` };
        }
      }
      const wrong = COUNTERS.flatMap(([name]) => (Boolean(counts.get(name)) === isExpected(name) ? [] : name));
      const range = `${Math.min(...sizes)} to ${Math.max(...sizes)} entrants, ${sizes.filter((size) => size > 16).length} over 16`;
      const figures = `${tournaments} of ${range}: ${[...counts].map(([name, count]) => `${count} ${name}`).join(", ")}`;
      return {
        passed: wrong.length === 0,
        figures: wrong.length ? `${figures}. Wrong counts: ${wrong.join(", ")}` : figures,
      };
    },
  };
}

/** A row for each pace, which share the number between them. */
export const tournamentRows = (seed: number, tournaments: number): Row[] =>
  PACES.map((pace) => tournamentsRow(pace, seed, Math.ceil(tournaments / PACES.length)));
