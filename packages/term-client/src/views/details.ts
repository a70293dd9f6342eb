import type { Details } from "@wellduel/client-core/result-details";
import type { Menu } from "../input/menu.ts";
import type { CellBuffer } from "../output/cell-buffer.ts";
import type { Style } from "../output/colours.ts";
import { drawChart } from "./chart.ts";
import type { Area } from "./chat.ts";
import { MUTED } from "./parts.ts";

type Rows = Details["figures"];

const LABEL_COLUMNS = 17;
const MOST_VALUE_COLUMNS = 16;
const GAP = 2;
const CHART_ROWS = { least: 4, most: 8 };
const NAME: Style = { bold: true };

/** For one or two players, the clears stand beside the figures. For more they follow them. */
function tablesOf({ names, figures, clears }: Details): Rows[] {
  return names.length <= 2 && clears.length > 0 ? [figures, clears] : [[...figures, ...clears]];
}

const longestOf = (tables: readonly Rows[]) => Math.max(...tables.map(({ length }) => length));

/** The rows that they would like: the names, the tables, a gap and the chart. */
export const detailsRows = (details: Details) => 2 + longestOf(tablesOf(details)) + CHART_ROWS.most;

function drawTable(out: CellBuffer, { x, y, width }: Area, names: readonly string[], rows: Rows): void {
  const columns = Math.min(MOST_VALUE_COLUMNS, Math.floor((width - LABEL_COLUMNS) / names.length));
  const left = x + width - names.length * columns;
  for (const [row, [label = "", ...values]] of [["", ...names], ...rows].entries()) {
    out.putIn(x, y + row, LABEL_COLUMNS, label, MUTED);
    for (const [index, value] of values.entries())
      out.putIn(left + index * columns + 1, y + row, columns - 1, value, row === 0 ? NAME : {}, "right");
  }
}

/** The tables scroll if they are too long to leave room for the chart. */
export function drawDetails(out: CellBuffer, area: Area, details: Details, menu: Menu): void {
  const { x, y, width, height } = area;
  const tables = tablesOf(details);
  const all = longestOf(tables);
  const count = Math.min(all, height - 2 - CHART_ROWS.least);
  const first = menu.scroll.firstOf(all, count);
  const share = Math.floor((width + GAP) / tables.length);
  for (const [index, rows] of tables.entries())
    drawTable(
      out,
      { ...area, x: x + index * share, width: share - GAP },
      details.names,
      rows.slice(first, first + count),
    );
  if (count < all)
    out.putIn(x, y + 1 + count, width, `↑↓ PgUp PgDn  ${first + 1}-${first + count}/${all}`, MUTED, "right");
  drawChart(out, { x, y: y + 2 + count, width, height: height - 2 - count }, details.chart);
}
