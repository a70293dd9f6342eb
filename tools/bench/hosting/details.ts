import { median } from "../../common/figures.ts";
import type { Figures } from "./load.ts";
import { counted, loadText, type Run, SERIES, type Series } from "./plan.ts";
import { MOVE_KINDS } from "./recording.ts";
import { markdownTable, short } from "./table.ts";

/** The figures that no target judges, as Markdown tables: what each server did under each load, and its delays by kind of move. */
export function detailTables(runs: readonly Run[]): string[] {
  const measured = Object.values<Series>(SERIES).flatMap((series) =>
    series.servers.flatMap((server) => {
      const list = counted(runs, series, server);
      function typical(read: (figures: Figures) => number | undefined): string {
        const values = list.flatMap((figures) => read(figures) ?? []);
        return values.length > 0 ? short(median(values)) : "";
      }
      return list.length > 0 ? [{ names: [loadText(series.load), server], load: series.load, typical }] : [];
    }),
  );
  const costs = measured.map(({ names, load, typical }) => [
    ...names,
    `${typical(({ coreShare }) => 100 * coreShare)}%`,
    load.spectators > 0 ? "" : typical(({ cpuMsASecond }) => cpuMsASecond),
    ...(["sentASecond", "receivedASecond", "bytesASecond", "paceStep"] as const).map((name) =>
      typical((run) => run[name]),
    ),
  ]);
  const delays = measured.flatMap(({ names, load, typical }) =>
    (load.spectators > 0 ? (["opponent", "spectator"] as const) : (["opponent"] as const)).map((viewer) => [
      ...names,
      viewer,
      typical((run) => run[viewer].all?.median),
      ...(["all", ...MOVE_KINDS] as const).map((kind) => typical((run) => run[viewer][kind]?.p99)),
    ]),
  );
  const perPlayer = ["Messages a second from a player", "To a player", "Bytes a second to a player"];
  const tables = [
    markdownTable(["Load", "Server", "Of a core", "CPU ms for a match-second", ...perPlayer, "Pace step"], costs),
    markdownTable(
      ["Delay in ms", "Server", "To", "Median", "p99", ...MOVE_KINDS.map((kind) => `p99, ${kind}`)],
      delays,
    ),
  ];
  return measured.length > 0 ? tables : [];
}
