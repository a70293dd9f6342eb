import { type Chart, chartTable, valueText } from "@wellduel/client-core/chart";
import { useLayoutEffect, useState } from "preact/hooks";
import { type ChartSize, plotChart, seriesColour } from "../canvas/chart-plot.ts";
import { useBox } from "./use-box.ts";

/** For screen readers, in place of the canvas. */
function ChartTable({ chart }: { readonly chart: Chart }) {
  return (
    <div class="unseen">
      <table>
        <caption>{chart.title}</caption>
        <thead>
          <tr>
            <td />
            {chart.series.map(({ name }, index) => (
              <th key={index} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {chartTable(chart).map(([x, ...values], row) => (
            <tr key={row}>
              <th scope="row">{x}</th>
              {values.map((value, index) => (
                <td key={index}>{value}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The legend has the values under the pointer, or else the last ones. */
export function ChartFigure({ chart, size }: { readonly chart: Chart; readonly size: ChartSize }) {
  const [element, box] = useBox();
  const [pointedX, setPointedX] = useState<number>();
  // A screen is made afresh for every redraw, so a chart is compared by what it holds.
  const content = JSON.stringify(chart);
  useLayoutEffect(() => {
    if (!element.current || !box) return undefined;
    return plotChart(element.current, { chart, size, ...box, onPoint: setPointedX });
  }, [content, size, box?.width, box?.height]);
  return (
    <figure class={`line-chart ${size}`}>
      <figcaption>
        <span class="subject">{chart.title}</span>
        {pointedX !== undefined && <span>{chart.xText(pointedX)}</span>}
        {chart.series.map((series, index) => (
          <span key={index} class="series" style={{ color: `var(${seriesColour(index)})` }}>
            {chart.series.length > 1 && <bdi>{series.name}</bdi>}
            <b>{valueText(chart, series, pointedX)}</b>
          </span>
        ))}
      </figcaption>
      <div ref={element} class="plot" aria-hidden="true" />
      <ChartTable chart={chart} />
    </figure>
  );
}
