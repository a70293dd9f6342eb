import type { Details } from "@wellduel/client-core/result-details";
import type { Scroll } from "../input/scroll.ts";
import type { CellBuffer } from "../output/cell-buffer.ts";
import type { Style } from "../output/colours.ts";
import { drawChart } from "./chart.ts";
import type { Area } from "./chat.ts";
import { MUTED } from "./parts.ts";

type Rows = Details["figures"];

const LABEL_COLUMNS = 17;
const VALUE_COLUMNS = { least: 6, most: 16 };
const GAP = 2;
const CHART_ROWS = { least: 3, most: 8 };
const NAME: Style = { bold: true };

/** The clears stand beside the figures if they fit, and otherwise follow them. */
function tablesOf({ names, figures, clears }: Details, width: number): Rows[] {
  const fitsTwo = 2 * (LABEL_COLUMNS + names.length * VALUE_COLUMNS.least) + GAP <= width;
  return fitsTwo && clears.length > 0 ? [figures, clears] : [[...figures, ...clears]];
}

const longestOf = (tables: readonly Rows[]) => Math.max(...tables.map(({ length }) => length));

/** The rows that they would like: the names, the tables, a gap and the chart. */
export const detailsRows = (details: Details, width: number) =>
  2 + longestOf(tablesOf(details, width)) + CHART_ROWS.most;

function drawTable(out: CellBuffer, { x, y, width }: Area, names: readonly string[], rows: Rows): void {
  const columns = Math.min(VALUE_COLUMNS.most, Math.floor((width - LABEL_COLUMNS) / names.length));
  const left = x + width - names.length * columns;
  for (const [row, [label = "", ...values]] of [["", ...names], ...rows].entries()) {
    out.putIn(x, y + row, LABEL_COLUMNS, label, MUTED);
    for (const [index, value] of values.entries())
      out.putIn(left + index * columns + 1, y + row, columns - 1, value, row === 0 ? NAME : {}, "right");
  }
}

/** Tables that are too long scroll. With no `scroll`, the chart gives up its rows instead. */
export function drawDetails(out: CellBuffer, area: Area, details: Details, scroll: Scroll | null): void {
  const { x, y, width, height } = area;
  const tables = tablesOf(details, width);
  const all = longestOf(tables);
  const count = Math.min(all, scroll ? height - 2 - CHART_ROWS.least : height - 1);
  const first = scroll?.firstOf(all, count) ?? 0;
  const share = Math.floor((width + GAP) / tables.length);
  for (const [index, rows] of tables.entries()) {
    const column = { ...area, x: x + index * share, width: share - GAP };
    drawTable(out, column, details.names, rows.slice(first, first + count));
  }
  if (scroll && count < all)
    out.putIn(x, y + 1 + count, width, `↑↓ PgUp PgDn  ${first + 1}-${first + count}/${all}`, MUTED, "right");
  const chartRows = Math.min(height - 1 - count, Math.max(CHART_ROWS.least, height - 2 - count));
  if (chartRows >= CHART_ROWS.least)
    drawChart(out, { x, y: y + height - chartRows, width, height: chartRows }, details.chart);
}
