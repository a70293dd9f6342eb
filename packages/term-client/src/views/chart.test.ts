import { chartTable } from "@wellduel/client-core/chart";
import { expect, test } from "vitest";
import { CellBuffer } from "../output/cell-buffer.ts";
import { drawChart } from "./chart.ts";

const series = (name, ...ys) => ({ name, points: ys.map((y, x) => ({ x, y })) });
const chartOf = (...all) => ({ title: "Sent", series: all, xText: (x) => `${x} s`, yText: String });

/** It is drawn one cell in from each edge, so that whatever strays outside its area shows. */
function drawn(chart, width, height, scheme = {}) {
  const out = new CellBuffer(width + 2, height + 2, { depth: 24, theme: "dark", glyphSet: "unicode", ...scheme });
  drawChart(out, { x: 1, y: 1, width, height }, chart);
  const rows = Array.from({ length: out.rows }, (_, y) => out.glyphs.slice(y * out.columns, (y + 1) * out.columns));
  const edge = [...rows[0], ...rows.at(-1), ...rows.flatMap((row) => [row[0], row.at(-1)])];
  expect(edge.join("").trim()).toBe("");
  return rows.slice(1, -1).map((row) => row.slice(1).join("").trimEnd());
}

test("a line is drawn in Braille, with no gap between its points", () => {
  // The plot is 16 dots by 8.
  const points = [0, 7, 15].map((x) => ({ x, y: Math.min(x, 7) }));
  expect(drawn(chartOf({ name: "Ada", points }), 10, 3)).toEqual(["Sent  7", "7│  ⡠⠊⠉⠉⠉⠉", "0│⡠⠊"]);
});

test.each([{ glyphSet: "ascii" }, { depth: 1 }])("with %j, each of two series has a mark of its own", (scheme) => {
  const rows = drawn(chartOf(series("Ada", 0, 2), series("Bob", 2, 0)), 22, 5, scheme);
  expect(rows.map((row) => row.replace("│", "|"))).toEqual([
    "Sent  * Ada 2  o Bob 0",
    "2|ooooo          *****",
    " |     **********",
    "0|*****          ooooo",
    "  0 s              1 s",
  ]);
});

test.each([
  ["no series", []],
  ["no points", [series("Ada")]],
  ["one point", [series("Ada", 5)]],
  ["one value", [series("Ada", 0, 0, 0)]],
  ["long names", [series("A".repeat(40), 1, 9), series("名".repeat(40), 900_000, 2)]],
])("a chart with %s stays in its area, however small", (_, all) => {
  for (const width of [4, 12, 40])
    for (const height of [1, 3, 6]) expect(drawn(chartOf(...all), width, height).join()).toMatch(/^Sent(?!.*NaN)/);
});

test("as text, a chart is a dozen rows from its first point to its last", () => {
  const rows = chartTable(chartOf(series("Ada", ...Array(100).keys()), series("Bob", 4, 5)));
  expect([rows.length, rows[0], rows.at(-1)]).toEqual([12, ["0 s", "0", "4"], ["99 s", "99", "5"]]);
});
