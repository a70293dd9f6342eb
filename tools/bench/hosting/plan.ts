import type { Figures, Load } from "./load.ts";
import type { ServerName } from "./servers.ts";

/** In the order that they run. */
export const GROUPS = ["delay", "cpu", "spectators", "capacity"] as const;
export type Group = (typeof GROUPS)[number];

/** A server that is any busier than this answers late rather than use more CPU, which would flatter it. */
const MOST_CORE_SHARE = 0.7;

export interface Series {
  readonly group: Group;
  readonly load: Load;
  readonly servers: readonly ServerName[];
  /** For each server. */
  readonly runs: number;
}

export const SERIES = {
  duel: {
    group: "delay",
    load: { matches: 1, spectators: 1, seconds: 30, stopsToThink: true },
    servers: ["wellduel"],
    runs: 1,
  },
  crowdedDuel: {
    group: "delay",
    load: { matches: 1, spectators: 1000, seconds: 30, stopsToThink: true },
    servers: ["wellduel"],
    runs: 1,
  },
  matches: {
    group: "cpu",
    load: { matches: 150, spectators: 0, seconds: 15 },
    servers: ["wellduel-slowest", "colyseus-docs", "colyseus-terms", "relay"],
    runs: 3,
  },
  fastMatches: {
    group: "cpu",
    load: { matches: 100, spectators: 0, seconds: 10 },
    servers: ["wellduel-fastest"],
    runs: 1,
  },
  spectators: {
    group: "spectators",
    load: { matches: 1, spectators: 1000, seconds: 10 },
    servers: ["wellduel-slowest", "colyseus-docs"],
    runs: 3,
  },
} as const satisfies Record<string, Series>;

export interface Run {
  readonly series: Series;
  readonly server: ServerName;
  readonly figures: Figures;
}

/** Why a run does not count, if it does not. */
export function flawOf({ series, figures: { voidReason, coreShare } }: Run): string | null {
  const isSaturated = series.group !== "delay" && coreShare > MOST_CORE_SHARE;
  return voidReason ?? (isSaturated ? `the server used ${Math.round(100 * coreShare)}% of a core` : null);
}

/** The figures of the runs that count. */
export const counted = (runs: readonly Run[], series: Series, server: ServerName): Figures[] =>
  runs.filter((run) => run.series === series && run.server === server && !flawOf(run)).map(({ figures }) => figures);

export const loadText = ({ matches, spectators }: Load) =>
  matches > 1 ? `${matches} matches` : `a duel with ${spectators.toLocaleString("en")} watching`;
