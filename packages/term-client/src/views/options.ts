import type { OptionsScreen, Text } from "@wellduel/client-core";
import type { Menu } from "../input/menu.ts";
import type { CellBuffer } from "../output/cell-buffer.ts";
import { wrap } from "../output/text-width.ts";
import { drawPanel } from "./match.ts";
import { COLUMNS, drawControl, MUTED } from "./parts.ts";
import { measuresAt } from "./well.ts";

const TOP = 3;
const NOTE_ROW = 20;

export function drawOptions(out: CellBuffer, screen: OptionsScreen, menu: Menu, text: Text): void {
  const { practice, controls, back } = screen;
  const width = practice ? 40 : 52;
  const x = practice ? 0 : (COLUMNS - width) >> 1;
  drawControl(out, x, 1, width, screen.tabChoice, menu);
  for (const [row, control] of [...controls, null, back].entries())
    if (control) drawControl(out, x, TOP + row, width, control, menu);
  const { focused } = menu;
  const conflicts =
    focused?.kind === "binding" ? focused.keys.flatMap(({ conflict }) => conflict ?? []).join(" · ") : "";
  const help = focused?.kind === "choice" && !practice ? focused.help : undefined;
  for (const [row, line] of wrap(conflicts || help || screen.note, width - 2)
    .slice(0, 3)
    .entries())
    out.put(x + 1, NOTE_ROW + row, line, conflicts ? { fg: "danger" } : MUTED);
  if (practice) drawPanel(out, width, practice, text, measuresAt(1));
}
