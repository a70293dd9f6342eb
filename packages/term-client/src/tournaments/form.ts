import type { Control, TournamentFormScreen } from "@wellduel/client-core";
import type { Menu } from "../input/menu.ts";
import type { CellBuffer } from "../output/cell-buffer.ts";
import { wrap } from "../output/text-width.ts";
import { COLUMNS, drawButtons, drawControl, MUTED } from "../views/parts.ts";

const WIDTH = 60;
const LEFT = (COLUMNS - WIDTH) >> 1;
const TOP = 2;
const BUTTONS_ROW = 18;

const linesOf = ({ fields, settings, rules }: TournamentFormScreen) => [...fields, ...settings, rules];

/** In the order that the arrows visit them. */
export const formControls = (screen: TournamentFormScreen): Control[] => [...linesOf(screen), ...screen.actions];

export function drawForm(out: CellBuffer, screen: TournamentFormScreen, menu: Menu): void {
  out.putIn(LEFT + 1, 0, WIDTH, screen.title, { fg: "accent", bold: true });
  for (const [row, control] of linesOf(screen).entries()) drawControl(out, LEFT, TOP + row, WIDTH, control, menu);
  drawButtons(out, BUTTONS_ROW, screen.actions, menu);
  const help = menu.focused?.kind === "choice" ? menu.focused.help : undefined;
  for (const [row, line] of wrap(help ?? screen.problem, WIDTH - 2).entries())
    out.put(LEFT + 1, BUTTONS_ROW + 2 + row, line, help ? MUTED : { fg: "danger" });
}
