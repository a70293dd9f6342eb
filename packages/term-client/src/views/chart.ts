import { type Chart, type ChartPoint, chartSpans, type Span, valueText } from "@wellduel/client-core/chart";
import type { CellBuffer } from "../output/cell-buffer.ts";
import type { Role } from "../output/colours.ts";
import { truncate, widthOf } from "../output/text-width.ts";
import { MUTED } from "./parts.ts";

interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A series' colour, and its mark for a terminal that has no Braille or cannot tell series by colour. */
const LOOKS = [
  { fg: "accent", mark: "*" },
  { fg: "opponent", mark: "o" },
  { fg: "good", mark: "+" },
  { fg: "warning", mark: "x" },
] as const satisfies readonly { fg: Role; mark: string }[];
const lookOf = (index: number) => LOOKS[index % LOOKS.length] ?? LOOKS[0];

/** A Braille character is this code plus a bit for each of its dots, which are listed here by row and column. */
const BRAILLE = 0x2800;
const DOT_BITS = [
  [0x01, 0x08],
  [0x02, 0x10],
  [0x04, 0x20],
  [0x40, 0x80],
];
const LEGEND_GAP = 2;

const scaled = (value: number, { min, max }: Span, steps: number) =>
  Math.round(((value - min) / (max - min)) * (steps - 1));

/** Every dot of a line through these dots. */
function joined(corners: readonly ChartPoint[]): ChartPoint[] {
  return corners.flatMap((to, index) => {
    const from = corners[index - 1] ?? to;
    const steps = Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    return Array.from({ length: steps }, (_, step) => ({
      x: Math.round(from.x + ((to.x - from.x) * (step + 1)) / steps),
      y: Math.round(from.y + ((to.y - from.y) * (step + 1)) / steps),
    }));
  });
}

function drawLines(out: CellBuffer, area: Area, chart: Chart, usesBraille: boolean): void {
  const spans = chartSpans(chart);
  const [across, down] = usesBraille ? [2, 4] : [1, 1];
  const [columns, rows] = [area.width * across, area.height * down];
  const cells = new Map<number, number>();
  // The first series goes on top.
  for (const [index, { points }] of [...chart.series.entries()].reverse()) {
    const { fg, mark } = lookOf(index);
    const corners = points.map(({ x, y }) => ({
      x: scaled(x, spans.x, columns),
      y: rows - 1 - scaled(y, spans.y, rows),
    }));
    for (const { x, y } of joined(corners)) {
      const [column, row] = [Math.floor(x / across), Math.floor(y / down)];
      const cell = row * area.width + column;
      const bits = (cells.get(cell) ?? 0) | (DOT_BITS[y % down]?.[x % across] ?? 0);
      cells.set(cell, bits);
      out.put(area.x + column, area.y + row, usesBraille ? String.fromCharCode(BRAILLE + bits) : mark, { fg });
    }
  }
}

/** The title, then the last value of each series that there is space for. A lone series is not named. */
function drawLegend(out: CellBuffer, { x, y, width }: Area, chart: Chart, usesBraille: boolean): void {
  let column = out.put(x, y, truncate(chart.title, width), MUTED);
  const share = Math.floor((x + width - column) / chart.series.length) - LEGEND_GAP;
  for (const [index, series] of chart.series.entries()) {
    const { fg, mark } = lookOf(index);
    const value = valueText(chart, series);
    const nameWidth = Math.max(3, share - widthOf(value) - 3);
    const name = `${usesBraille ? "●" : mark} ${truncate(series.name, nameWidth)} `;
    const label = (chart.series.length > 1 ? name : "") + value;
    if (column + LEGEND_GAP + widthOf(label) > x + width) return;
    column = out.put(column + LEGEND_GAP, y, label, { fg });
  }
}

/** The area's first row is the legend. From a height of 5, its last row labels the x axis. It needs a height of 3. */
export function drawChart(out: CellBuffer, area: Area, chart: Chart): void {
  const { glyphSet, depth } = out.scheme;
  const usesBraille = glyphSet !== "ascii" && (depth > 1 || chart.series.length === 1);
  const span = chartSpans(chart).y;
  const [top, bottom] = [chart.yText(span.max), chart.yText(span.min)];
  const labelWidth = Math.max(widthOf(top), widthOf(bottom));
  const hasXAxis = area.height >= 5;
  const plot = {
    x: area.x + labelWidth + 1,
    y: area.y + 1,
    width: area.width - labelWidth - 1,
    height: area.height - 1 - Number(hasXAxis),
  };
  drawLegend(out, area, chart, usesBraille);
  if (plot.width < 2 || plot.height < 2) return;
  out.putIn(area.x, plot.y, labelWidth, top, MUTED, "right");
  out.putIn(area.x, plot.y + plot.height - 1, labelWidth, bottom, MUTED, "right");
  for (let row = 0; row < plot.height; row++) out.put(plot.x - 1, plot.y + row, "│", { fg: "faint" });
  drawLines(out, plot, chart, usesBraille);

  const xs = chart.series.flatMap(({ points }) => points.map(({ x }) => x));
  if (!hasXAxis || xs.length === 0) return;
  const [first, last] = [chart.xText(Math.min(...xs)), chart.xText(Math.max(...xs))];
  const isShown = first !== last && widthOf(first) + widthOf(last) < plot.width;
  if (isShown) out.put(plot.x, plot.y + plot.height, first, MUTED);
  out.putIn(plot.x, plot.y + plot.height, plot.width, last, MUTED, xs.length > 1 ? "right" : "centre");
}
