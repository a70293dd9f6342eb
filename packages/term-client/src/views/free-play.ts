import type { FumenCode, PracticeTools, SetUpMenu } from "@wellduel/client-core";
import { setUpControls } from "../input/layout.ts";
import type { Menu } from "../input/menu.ts";
import type { CellBuffer } from "../output/cell-buffer.ts";
import type { Style } from "../output/colours.ts";
import { wrap } from "../output/text-width.ts";
import type { Area } from "./chat.ts";
import { COLUMNS, drawBox, drawButtons, drawControl, MUTED } from "./parts.ts";

/** With the gap on its left. */
export const TOOLS_COLUMNS = { least: 24, most: 40 };
const CAP_COLUMNS = 4;

/** Returns the row after the last. */
export function putWrapped(out: CellBuffer, { x, width }: Area, y: number, words: string, style: Style): number {
  const lines = words ? wrap(words, width) : [];
  for (const [row, line] of lines.entries()) out.put(x, y + row, line, style);
  return y + lines.length;
}

/** Beside the board. Nothing in it takes a key from the game. */
export function drawTools(out: CellBuffer, area: Area, { note, status, tools, choices }: PracticeTools): void {
  const { x, width } = area;
  let y = putWrapped(out, area, area.y, note, MUTED) + 1;
  for (const { cap, label, isEnabled } of tools) {
    const end = out.put(x, y, cap ?? "-", isEnabled ? { fg: "accent", bold: true } : MUTED);
    out.put(Math.max(x + CAP_COLUMNS, end + 1), y++, label, isEnabled ? {} : MUTED);
  }
  y++;
  for (const { label, value } of choices) {
    out.putIn(x, y, width - CAP_COLUMNS, label, MUTED);
    out.putIn(x, y++, width, value, {}, "right");
  }
  putWrapped(out, area, y + 1, status, { fg: "warning", bold: true });
}

/** In a frame that covers the area. */
export function drawSetUp(out: CellBuffer, frame: Area, setUp: SetUpMenu, menu: Menu): void {
  const inside = { ...frame, x: frame.x + 2, width: frame.width - 4 };
  drawBox(out, frame.x, frame.y, frame.width, frame.height, "accent");
  out.put(inside.x, frame.y, ` ${setUp.title} `, { fg: "warning", bold: true });
  const controls = setUpControls(setUp);
  for (const [row, control] of controls.entries())
    drawControl(out, frame.x + 1, frame.y + 2 + row, frame.width - 2, control, menu);
  const y = putWrapped(out, inside, frame.y + 3 + controls.length, setUp.problem, { fg: "danger" });
  if (menu.focused?.id === "queue") putWrapped(out, inside, y, setUp.help, MUTED);
}

/** It has the whole window and no frame, so that a selection with the mouse takes nothing but the code. */
export function drawFumenCode(out: CellBuffer, { title, code, note, actions }: FumenCode, menu: Menu): void {
  const { columns, rows } = out;
  const area = { x: 0, y: 0, width: columns, height: rows };
  out.origin = { x: 0, y: 0 };
  out.putIn(0, 0, columns, title, { fg: "warning", bold: true }, "centre");
  const top = putWrapped(out, area, 1, note, MUTED) + 1;
  const lines = Math.ceil(code.length / columns);
  // The buttons stay clear of a notice of two lines.
  const shown = Math.min(lines, rows - top - 5);
  const first = menu.scroll.firstOf(lines, shown);
  for (let row = 0; row < shown; row++)
    out.put(0, top + row, code.slice((first + row) * columns, (first + row + 1) * columns));
  if (shown < lines) out.putIn(0, top + shown, columns, `↑↓ ${first + shown}/${lines}`, MUTED, "right");
  out.origin.x = (columns - COLUMNS) >> 1;
  drawButtons(out, top + shown + 1, actions, menu);
}
