import type { PracticeScreen } from "@wellduel/client-core";
import type { Menu } from "../input/menu.ts";
import type { CellBuffer } from "../output/cell-buffer.ts";
import { wrap } from "../output/text-width.ts";
import { COLUMNS, drawControl, MUTED } from "./parts.ts";

const WIDTH = 60;
const X = (COLUMNS - WIDTH) >> 1;

export function drawPracticePage(out: CellBuffer, screen: PracticeScreen, menu: Menu): void {
  const { title, entries, races, fumen, problem, back } = screen;
  out.putIn(0, 1, COLUMNS, title, { fg: "warning", bold: true }, "centre");
  let y = 3;
  for (const entry of entries) drawControl(out, X, y++, WIDTH, entry, menu);
  out.put(X + 1, ++y, races.title, MUTED);
  for (const race of races.all) {
    drawControl(out, X, ++y, WIDTH >> 1, race, menu);
    out.putIn(X + (WIDTH >> 1), y, (WIDTH >> 1) - 1, race.best, MUTED, "right");
  }
  y++;
  drawControl(out, X, y + 1, WIDTH, fumen, menu);
  drawControl(out, X, y + 3, WIDTH, back, menu);
  const { focused } = menu;
  const hint = (focused?.kind === "action" && focused.hint) || (focused?.kind === "choice" && focused.help) || "";
  const isProblem = problem !== "" && (menu.isFocused(fumen) || !menu.hasMoved);
  for (const [row, line] of wrap(isProblem ? problem : hint, WIDTH - 2).entries())
    out.put(X + 1, y + 5 + row, line, isProblem ? { fg: "danger" } : MUTED);
}
