import type { CellBuffer } from "../output/cell-buffer.ts";
import type { Area } from "./chat.ts";
import { MUTED } from "./parts.ts";

/** Draws itself on the row that it is given. */
export type Line = (y: number) => void;

/** As many lines as fit, about the one at `focused`. Arrows just right of the area say where there are more. */
export function drawScrolled(out: CellBuffer, { x, y, width, height }: Area, lines: readonly Line[], focused: number) {
  const first = Math.max(0, Math.min(lines.length - height, focused - ((height - 1) >> 1)));
  for (const [row, line] of lines.slice(first, first + height).entries()) line(y + row);
  if (first > 0) out.put(x + width, y, "↑", MUTED);
  if (first + height < lines.length) out.put(x + width, y + height - 1, "↓", MUTED);
}
