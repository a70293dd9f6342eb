import { type Chart, chartSpans } from "@wellduel/client-core/chart";
import uPlot from "uplot";

export type ChartSize = "small" | "large";

const COLOURS = ["--accent", "--rival", "--good", "--warning"] as const;
/** So that colour is not all that tells two series apart. chart.css draws the legend to match. */
const DASHES = [[], [6, 3], [2, 2], [8, 3, 2, 3]];
/** With more points than this, only the line is drawn. */
const MOST_MARKED_POINTS = 20;

/** The name of a property in theme.css. */
export const seriesColour = (index: number) => COLOURS[index % COLOURS.length] ?? COLOURS[0];

interface PlotSetup {
  readonly chart: Chart;
  readonly size: ChartSize;
  readonly width: number;
  readonly height: number;
  /** Hears the x of the point nearest to the pointer. */
  onPoint(x: number | undefined): void;
}

const STEPS = [0.01, 0.1, 1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7].flatMap((power) => [power, 2 * power, 5 * power]);

/** The distances that ticks may be apart. Whole numbers get no tick between them, whose label would be rounded. */
function stepsFor({ series }: Chart, axis: "x" | "y"): number[] {
  const isWhole = series.every(({ points }) => points.every((point) => Number.isInteger(point[axis])));
  return STEPS.filter((step) => step >= 1 || !isWhole);
}

/** Neighbouring ticks may read the same, as two matches of one day do. Only the first is labelled. */
const labelsBy = (write: (value: number) => string) => (_: uPlot, ticks: number[]) =>
  ticks.map(write).map((label, index, all) => (label === all[index - 1] ? null : label));

function optionsFor(element: HTMLElement, { chart, size, width, height, onPoint }: PlotSetup): uPlot.Options {
  const style = getComputedStyle(element);
  const colour = (name: string) => () => style.getPropertyValue(name).trim();
  const fontPx = Math.round(Number.parseFloat(style.fontSize));
  const { x, y } = chartSpans(chart);
  const widthOf = (...labels: string[]) => Math.max(...labels.map(({ length }) => length)) * fontPx * 0.62;
  const xLabelPx = widthOf(chart.xText(x.min), chart.xText(x.max));
  const yLabelPx = widthOf(chart.yText(y.min), chart.yText(y.max));
  const axis = { font: `${fontPx}px ${style.fontFamily}`, stroke: colour("--muted"), ticks: { show: false }, gap: 4 };
  const margin = (y.max - y.min) / 20;
  return {
    width,
    height,
    padding: [fontPx / 2, xLabelPx / 2, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false } },
    hooks: { setCursor: [({ cursor, data }) => onPoint(data[0][cursor.idx ?? -1])] },
    scales: {
      x: { time: false, range: [x.min, x.max] },
      y: { range: [y.min === 0 ? 0 : y.min - margin, y.max + margin] },
    },
    axes: [
      {
        ...axis,
        grid: { show: false },
        gap: 8,
        size: fontPx + 12,
        space: xLabelPx + 24,
        incrs: stepsFor(chart, "x"),
        values: labelsBy(chart.xText),
      },
      {
        ...axis,
        grid: { stroke: colour("--line"), width: 1 },
        size: Math.max(yLabelPx + 8, xLabelPx / 2),
        space: fontPx * (size === "small" ? 1.4 : 2),
        incrs: stepsFor(chart, "y"),
        values: labelsBy(chart.yText),
      },
    ],
    series: [
      {},
      ...chart.series.map(({ points }, index) => ({
        stroke: colour(seriesColour(index)),
        width: 2,
        dash: DASHES[index % DASHES.length]?.map((length) => length * devicePixelRatio),
        spanGaps: true,
        points: { show: points.length <= MOST_MARKED_POINTS, size: 6, fill: colour(seriesColour(index)) },
      })),
    ],
  };
}

/** Draws a chart in an element, and again when the theme changes. Returns what removes it. */
export function plotChart(element: HTMLElement, setup: PlotSetup): () => void {
  const tables = setup.chart.series.map(
    ({ points }): uPlot.AlignedData => [points.map(({ x }) => x), points.map(({ y }) => y)],
  );
  const plot = new uPlot(optionsFor(element, setup), tables.length > 0 ? uPlot.join(tables) : [[]], element);
  const redraw = () => plot.redraw(false);
  const scheme = matchMedia("(prefers-color-scheme: dark)");
  scheme.addEventListener("change", redraw);
  const theme = new MutationObserver(redraw);
  theme.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  return () => {
    scheme.removeEventListener("change", redraw);
    theme.disconnect();
    plot.destroy();
    setup.onPoint(undefined);
  };
}
