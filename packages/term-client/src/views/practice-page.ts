import type { PracticeScreen } from "@wellduel/client-core";
import type { Menu } from "../input/menu.ts";
import type { CellBuffer } from "../output/cell-buffer.ts";
import { wrap } from "../output/text-width.ts";
import { COLUMNS, drawControl, MUTED } from "./parts.ts";

const WIDTH = 60;
const X = (COLUMNS - WIDTH) >> 1;

export function drawPracticePage(out: CellBuffer, screen: PracticeScreen, menu: Menu): void {
  const { title, entries, fumen, problem, back } = screen;
  out.putIn(0, 1, COLUMNS, title, { fg: "warning", bold: true }, "centre");
  let y = 3;
  for (const entry of entries) drawControl(out, X, y++, WIDTH, entry, menu);
  drawControl(out, X, y + 1, WIDTH, fumen, menu);
  drawControl(out, X, y + 3, WIDTH, back, menu);
  const { focused } = menu;
  const hint = (focused?.kind === "action" && focused.hint) || (focused?.kind === "choice" && focused.help) || "";
  const isProblem = problem !== "" && (menu.isFocused(fumen) || !menu.hasMoved);
  for (const [row, line] of wrap(isProblem ? problem : hint, WIDTH - 2).entries())
    out.put(X + 1, y + 5 + row, line, isProblem ? { fg: "danger" } : MUTED);
}
