import { median } from "../../common/figures.ts";
import type { Figures } from "./load.ts";

export const SERVERS = ["Wellduel", "Colyseus", "relay"] as const;
export type ServerName = (typeof SERVERS)[number];
/** The runs that count, of many matches and of one match with many spectators. */
export type Runs = Record<"matches" | "spectators", Record<ServerName, Figures[]>>;

export const LEAST_RUNS = 3;

type Row = readonly [
  name: string,
  load: keyof Runs,
  figure: Exclude<keyof Figures, "voidReason">,
  against: ServerName,
  target: number,
  aim: number,
];

const ROWS: readonly Row[] = [
  ["CPU ms for a match-second", "matches", "cpuMsASecond", "Colyseus", 0.7, 0.5],
  ["CPU ms for a match-second", "matches", "cpuMsASecond", "relay", 1.1, 0.8],
  ["KB for a match", "matches", "residentKb", "Colyseus", 0.5, 0.25],
  ["Bytes a second to a player", "matches", "bytesASecond", "Colyseus", 1.5, 1],
  ["Hard drop to opponent, p99 ms", "matches", "p99Ms", "Colyseus", 1, 0.5],
  ["CPU ms for a spectator-second", "spectators", "cpuMsASecond", "Colyseus", 0.6, 0.4],
];

const short = (value: number) => String(Number(value.toPrecision(3)));
const spread = (values: readonly number[]) =>
  values.length === 0
    ? "none"
    : `${short(median(values))} (${short(Math.min(...values))}–${short(Math.max(...values))})`;

/** A Markdown table, and whether every target is met. A row with too few runs that count does not. */
export function summarize(runs: Runs): { table: string; holds: boolean } {
  const rows = ROWS.map(([name, load, figure, against, target, aim]) => {
    const valuesOf = (server: ServerName) => runs[load][server].map((run) => run[figure]);
    const [ours, theirs] = [valuesOf("Wellduel"), valuesOf(against)];
    const ratio = median(ours) / median(theirs);
    const isVoid = Math.min(ours.length, theirs.length) < LEAST_RUNS;
    const verdict = isVoid ? "void" : ratio <= aim ? "aim met" : ratio <= target ? "met" : "MISSED";
    const cells = [
      name,
      spread(ours),
      against,
      spread(theirs),
      `${ratio.toFixed(2)}×`,
      `${target}×`,
      `${aim}×`,
      verdict,
    ];
    return { cells, holds: !isVoid && ratio <= target };
  });
  const head = ["Median (range)", "Wellduel", "Against", "Its figure", "Ratio", "Target", "Aim", "Result"];
  const lines = [head, ...rows.map(({ cells }) => cells)];
  const widths = head.map((_, column) => Math.max(...lines.map((cells) => cells[column]?.length ?? 0)));
  const table = lines
    .toSpliced(
      1,
      0,
      widths.map((width) => "-".repeat(width)),
    )
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`)
    .join("\n");
  return { table, holds: rows.every(({ holds }) => holds) };
}
