import { median } from "../../common/figures.ts";

export const short = (value: number) => String(Number(value.toPrecision(3)));

/** The median, and of several values their range. */
export function spread(values: readonly number[]): string {
  if (values.length === 0) return "none";
  const range = values.length > 1 ? ` (${short(Math.min(...values))}–${short(Math.max(...values))})` : "";
  return short(median(values)) + range;
}

export function markdownTable(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const widths = head.map((_, column) => Math.max(...[head, ...rows].map((cells) => cells[column]?.length ?? 0)));
  return [head, widths.map((width) => "-".repeat(width)), ...rows]
    .map((cells) => `| ${widths.map((width, column) => (cells[column] ?? "").padEnd(width)).join(" | ")} |`)
    .join("\n");
}
