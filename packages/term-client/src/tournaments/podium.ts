import type { PodiumStep } from "@wellduel/client-core";
import type { CellBuffer } from "../output/cell-buffer.ts";
import type { Colour } from "../output/colours.ts";
import type { Area } from "../views/chat.ts";
import { OWN_MARK } from "./card.ts";

export const PODIUM_ROWS = 4;
const WIDEST_STEP = 24;
/** By place. The winner stands in the middle. */
const STEPS: readonly { readonly column: number; readonly colour: Colour }[] = [
  { column: 1, colour: "warning" },
  { column: 0, colour: "muted" },
  { column: 2, colour: "opponent" },
];

/** Those who share a place stand one above the other, as far as there are rows for them. */
export function drawPodium(out: CellBuffer, area: Omit<Area, "height">, podium: readonly PodiumStep[]): void {
  const width = Math.min(WIDEST_STEP, Math.floor(area.width / STEPS.length));
  const left = area.x + ((area.width - STEPS.length * width) >> 1);
  for (const { place, label, names, isOwn } of podium) {
    const { column = 0, colour } = STEPS[place - 1] ?? {};
    const [x, top] = [left + column * width, area.y + place];
    const step = { fg: "background", bg: colour, bold: true, highlight: true } as const;
    for (let y = top; y < area.y + PODIUM_ROWS; y++) out.put(x + 1, y, " ".repeat(width - 2), step);
    out.putIn(x + 1, top, width - 2, isOwn ? `${OWN_MARK} ${label}` : label, step, "centre");
    const lines = names.length <= place ? names : [...names.slice(0, place - 1), names.slice(place - 1).join(", ")];
    for (const [row, name] of lines.entries())
      out.putIn(x + 1, top - lines.length + row, width - 2, name, { bold: true }, "centre");
  }
}
