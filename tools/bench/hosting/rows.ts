import { median } from "../../common/figures.ts";
import { type CapacitySearch, MOST_P99_MS } from "./capacity.ts";
import type { Figures } from "./load.ts";
import { counted, type Group, loadText, type Run, SERIES, type Series } from "./plan.ts";
import type { ServerName } from "./servers.ts";
import { markdownTable, spread } from "./table.ts";

type Capacity = Pick<CapacitySearch, "held" | "isExact">;

export interface Results {
  readonly runs: readonly Run[];
  readonly capacity: Record<"wellduel" | "release", Capacity>;
}

/** A row without a target is only reported. */
interface Limits {
  readonly target?: number;
  readonly aim?: number;
}

interface Row {
  readonly group: Group;
  judge(results: Results): { readonly cells: readonly string[]; readonly holds: boolean };
}

/** Messages are most of a server's cost, so a peer that handles this many times ours is not on our terms. */
const MOST_MESSAGES_RATIO = 1.1;

function verdictOf(isVoid: boolean, { target, aim }: Limits, unit: string, reaches: (limit: number) => boolean) {
  const isMet = target === undefined || (!isVoid && reaches(target));
  const met = aim !== undefined && reaches(aim) ? "aim met" : target === undefined ? "reported" : "met";
  const limits = [target, aim].map((limit) => (limit === undefined ? "" : limit + unit));
  return { holds: isMet, cells: [...limits, isVoid ? "void" : isMet ? met : "MISSED"] };
}

function delayRow(series: Series, viewer: "opponent" | "spectator", limits: Limits): Row {
  return {
    group: series.group,
    judge({ runs }) {
      const values = counted(runs, series, "wellduel").flatMap((figures) => figures[viewer].all?.p99 ?? []);
      const { holds, cells } = verdictOf(values.length < series.runs, limits, " ms", (most) => median(values) <= most);
      return {
        holds,
        cells: [`Move to ${viewer}, p99 ms, in ${loadText(series.load)}`, spread(values), "", "", "", ...cells],
      };
    },
  };
}

type Cost = "cpuMsASecond" | "residentKb" | "bytesASecond";

function costRow(name: string, series: Series, cost: Cost, against: ServerName, limits: Limits = {}): Row {
  return {
    group: series.group,
    judge({ runs }) {
      const [ours, theirs] = [counted(runs, series, "wellduel-slowest"), counted(runs, series, against)];
      const valuesOf = (list: readonly Figures[], figure: Cost | "receivedASecond" | "sentASecond") =>
        list.map((figures) => figures[figure]);
      const isUnequal =
        against === "colyseus-terms" &&
        (["receivedASecond", "sentASecond"] as const).some(
          (rate) => median(valuesOf(theirs, rate)) > MOST_MESSAGES_RATIO * median(valuesOf(ours, rate)),
        );
      const ratio = median(valuesOf(ours, cost)) / median(valuesOf(theirs, cost));
      const isVoid = isUnequal || Math.min(ours.length, theirs.length) < series.runs;
      const { holds, cells } = verdictOf(isVoid, limits, "×", (most) => ratio <= most);
      const figures = [spread(valuesOf(ours, cost)), against, spread(valuesOf(theirs, cost)), ratioText(ratio)];
      return { holds, cells: [name, ...figures, ...cells] };
    },
  };
}

function capacityRow(limits: Limits & { readonly target: number }): Row {
  const text = ({ held, isExact }: Capacity) => (isExact ? String(held) : held > 0 ? `at least ${held}` : "none");
  return {
    group: "capacity",
    judge({ capacity: { wellduel, release } }) {
      const ratio = wellduel.held / release.held;
      // A lower bound on our figure is enough to meet the target, but not to miss it.
      const isVoid = !release.isExact || release.held === 0 || (!wellduel.isExact && ratio < limits.target);
      const { holds, cells } = verdictOf(isVoid, limits, "×", (least) => ratio >= least);
      const name = `Matches held with hard drops' p99 under ${MOST_P99_MS} ms`;
      return { holds, cells: [name, text(wellduel), "release", text(release), ratioText(ratio), ...cells] };
    },
  };
}

const ratioText = (ratio: number) => (Number.isFinite(ratio) ? `${ratio.toFixed(2)}×` : "");

const { duel, crowdedDuel, matches, spectators } = SERIES;
const ROWS: readonly Row[] = [
  delayRow(duel, "opponent", { target: 50, aim: 34 }),
  delayRow(duel, "spectator", { target: 50, aim: 34 }),
  delayRow(crowdedDuel, "opponent", { target: 120, aim: 60 }),
  delayRow(crowdedDuel, "spectator", { target: 120, aim: 60 }),
  costRow("CPU ms for a match-second", matches, "cpuMsASecond", "colyseus-docs", { target: 0.7, aim: 0.5 }),
  costRow("CPU ms for a match-second", matches, "cpuMsASecond", "colyseus-terms", { target: 0.8, aim: 0.5 }),
  costRow("CPU ms for a match-second", matches, "cpuMsASecond", "relay", { aim: 1 }),
  costRow("KB for a match", matches, "residentKb", "colyseus-terms", { target: 0.9, aim: 0.5 }),
  costRow("KB for a match", matches, "residentKb", "colyseus-docs"),
  costRow("Bytes a second to a player", matches, "bytesASecond", "colyseus-docs", { target: 1.5, aim: 1 }),
  costRow("CPU ms for a spectator-second", spectators, "cpuMsASecond", "colyseus-docs", { target: 0.6, aim: 0.4 }),
  capacityRow({ target: 1, aim: 1.5 }),
];

/** A Markdown table of these groups' rows, and whether every target in it is met. That of a void row is not. */
export function summarize(results: Results, groups: readonly Group[]): { table: string; holds: boolean } {
  const rows = ROWS.filter(({ group }) => groups.includes(group)).map((row) => row.judge(results));
  const head = ["Median (range)", "Wellduel", "Against", "Its figure", "Ratio", "Target", "Aim", "Result"];
  const cells = rows.map((row) => row.cells);
  return { table: markdownTable(head, cells), holds: rows.every(({ holds }) => holds) };
}
