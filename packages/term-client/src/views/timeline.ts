import type { ReplayScreen } from "@wellduel/client-core";
import type { CellBuffer } from "../output/cell-buffer.ts";
import { FOCUSED, MUTED } from "./parts.ts";

/** How far the replay has got, with each finding's number at its place. Those that are close stand side by side. */
export function timelineText({ timeline, review }: ReplayScreen, columns: number): string {
  const count = columns - 2;
  const cellAt = (frame: number) => Math.round((count * frame) / Math.max(1, timeline.frames));
  const [played, left] = review ? "=-" : "#-";
  const cells = Array.from({ length: count }, (_, cell) => (cell < cellAt(timeline.frame) ? played : left));
  const findings = review?.findings.toSorted((a, b) => a.frame - b.frame) ?? [];
  let free = 0;
  for (const [index, { frame, rank }] of findings.entries()) {
    const cell = Math.max(free, Math.min(cellAt(frame), count - findings.length + index));
    if (cell < count) cells[cell] = String(rank);
    free = cell + 1;
  }
  return `[${cells.join("")}]`;
}

export function drawTimeline(out: CellBuffer, y: number, columns: number, screen: ReplayScreen): void {
  const text = timelineText(screen, columns);
  out.put(0, y, text, MUTED);
  for (const { rank, isChosen } of screen.review?.findings ?? [])
    out.put(text.indexOf(String(rank)), y, String(rank), isChosen ? FOCUSED : { fg: "danger", bold: true });
}
