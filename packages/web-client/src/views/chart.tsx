import { loadStyles } from "../browser/styles.ts";
import { lazy } from "./lazy.tsx";

/** `<ChartView chart={chart} size="small" parts={parts} />`. It is as wide as its parent. Its code and styles load on demand. */
export const ChartView = lazy(async () => {
  const [{ ChartFigure }] = await Promise.all([import("./chart-figure.tsx"), loadStyles("chart-styles")]);
  return ChartFigure;
});
