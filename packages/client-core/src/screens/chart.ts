export interface ChartPoint {
  readonly x: number;
  readonly y: number;
}

export interface ChartSeries {
  readonly name: string;
  /** In ascending order of x, with no x twice. */
  readonly points: readonly ChartPoint[];
}

/** A line chart. The first series has the player's colour, and the second the opponent's. */
export interface Chart {
  readonly title: string;
  readonly series: readonly ChartSeries[];
  /** Otherwise the y axis covers only the values. */
  readonly startsAtZero?: boolean;
  /** These two are also asked for values between the points, to label the axes. */
  xText(x: number): string;
  yText(y: number): string;
}

export interface Span {
  readonly min: number;
  readonly max: number;
}

/** A single value is put in the middle. */
function spanOf(values: readonly number[]): Span {
  if (values.length === 0) return { min: 0, max: 1 };
  const [min, max] = [Math.min(...values), Math.max(...values)];
  if (min < max) return { min, max };
  return min === 0 ? { min, max: 1 } : { min: min - Math.abs(min) / 10, max: max + Math.abs(max) / 10 };
}

/** What each axis covers. Neither span is empty. */
export function chartSpans({ series, startsAtZero }: Chart): { readonly x: Span; readonly y: Span } {
  const points = series.flatMap((each) => each.points);
  return {
    x: spanOf(points.map(({ x }) => x)),
    y: spanOf([...points.map(({ y }) => y), ...(startsAtZero ? [0] : [])]),
  };
}

/** The series' last value up to this x, in words. Empty before its first. */
export function valueText(chart: Chart, { points }: ChartSeries, atX = Number.POSITIVE_INFINITY): string {
  const point = points.findLast(({ x }) => x <= atX);
  return point ? chart.yText(point.y) : "";
}

const MOST_TABLE_ROWS = 12;

/** The chart as text: evenly chosen rows, from its first x to its last, of an x and each series' value. */
export function chartTable(chart: Chart): string[][] {
  const xs = [...new Set(chart.series.flatMap(({ points }) => points.map(({ x }) => x)))].sort((a, b) => a - b);
  const rows = Math.min(xs.length, MOST_TABLE_ROWS);
  return Array.from({ length: rows }, (_, row) => {
    const x = xs[Math.round((row * (xs.length - 1)) / Math.max(1, rows - 1))] ?? 0;
    return [chart.xText(x), ...chart.series.map((series) => valueText(chart, series, x))];
  });
}
