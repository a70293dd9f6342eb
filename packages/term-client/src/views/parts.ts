import type { Action, Choice, Control, KeyHint } from "@wellduel/client-core";
import type { Menu } from "../input/menu.ts";
import type { CellBuffer } from "../output/cell-buffer.ts";
import type { Colour, Style } from "../output/colours.ts";
import { glyphsOf, truncate, widthOf } from "../output/text-width.ts";

/** Every view is laid out for this size, and centred in a larger window. */
export const COLUMNS = 80;
export const ROWS = 24;

export const MUTED: Style = { fg: "muted" };
export const FOCUSED: Style = { fg: "background", bg: "accent", highlight: true };
export const NOTICE: Style = { fg: "background", bg: "warning", highlight: true };

export const FRAMES = {
  single: { side: "│", level: "─", corners: ["┌", "┐", "└", "┘"] },
  double: { side: "║", level: "═", corners: ["╔", "╗", "╚", "╝"] },
} as const;

/** Puts the origin at the corner of an area of this size in the middle of the screen. */
export function centre(out: CellBuffer, width: number, height: number) {
  out.origin = { x: (out.columns - width) >> 1, y: (out.rows - height) >> 1 };
  return { ...out.origin, width, height };
}

/** A frame around a blanked area. */
export function drawBox(out: CellBuffer, x: number, y: number, width: number, height: number, colour: Colour): void {
  const { side, level, corners } = FRAMES.single;
  const style = { fg: colour };
  out.put(x, y, corners[0] + level.repeat(width - 2) + corners[1], style);
  for (let row = 1; row < height - 1; row++) out.put(x, y + row, side + " ".repeat(width - 2) + side, style);
  out.put(x, y + height - 1, corners[2] + level.repeat(width - 2) + corners[3], style);
}

/** The end of a text that is being typed. */
export function tail(text: string, columns: number): string {
  let room = columns;
  const start = glyphsOf(text).findLastIndex(({ width }) => {
    room -= width;
    return room < 0;
  });
  return glyphsOf(text)
    .slice(start + 1)
    .map((glyph) => glyph.text)
    .join("");
}

/** An arrow shows only where there is a step to take. */
function choiceText(choice: Choice, draft: string | null, columns: number): string {
  if (choice.entry && draft !== null) return `(${choice.entry.min}-${choice.entry.max}) ${draft}_ `;
  const arrow = (by: 1 | -1, mark: string) => (choice.step && choice.canStep(by) ? mark : " ");
  return `${arrow(-1, "<")} ${truncate(choice.value, columns - 4)} ${arrow(1, ">")}`;
}

/** One line of a menu: a label, and a value in the right-hand part. */
export function drawControl(out: CellBuffer, x: number, y: number, width: number, control: Control, menu: Menu): void {
  const focused = menu.isFocused(control);
  const style = focused ? FOCUSED : {};
  const valueWidth = Math.max(width >> 1, width - widthOf(control.label) - 4);
  const valueX = x + width - valueWidth - 1;
  out.put(x, y, " ".repeat(width), style);
  out.putIn(x + 1, y, width - 2, control.label, focused || control.kind === "action" ? style : MUTED);
  if (control.kind === "choice") {
    out.putIn(valueX, y, valueWidth, choiceText(control, menu.draftOf(control), valueWidth), style, "right");
  } else if (control.kind === "binding") {
    const caps = control.keys.map(({ name, conflict }) => (conflict ? `!${name}` : name)).join(", ");
    const clashes = !focused && control.keys.some(({ conflict }) => conflict);
    out.putIn(valueX, y, valueWidth, control.prompt ?? caps, clashes ? { fg: "danger", bold: true } : style, "right");
  } else if (control.kind === "field") {
    const text = control.isSecret ? "*".repeat(menu.textOf(control).length) : menu.textOf(control);
    const shown = focused ? `${tail(text, valueWidth - 1)}_` : text || "_____";
    out.putIn(valueX, y, valueWidth, shown, style, "right");
  }
}

export function buttonsWidth(actions: readonly Action[]): number {
  return actions.reduce((sum, { label }) => sum + widthOf(label) + 6, -2);
}

/** Side by side, centred on the screen. */
export function drawButtons(out: CellBuffer, y: number, actions: readonly Action[], menu: Menu): void {
  const isTight = buttonsWidth(actions) > COLUMNS - 8;
  let x = (COLUMNS - buttonsWidth(actions) + (isTight ? 3 * actions.length - 1 : 0)) >> 1;
  for (const action of actions) {
    const label = isTight ? `[${action.label}]` : `[ ${action.label} ]`;
    x = out.put(x, y, label, menu.isFocused(action) ? FOCUSED : {}) + (isTight ? 1 : 2);
  }
}

export function capsText({ caps }: KeyHint): string {
  return caps.map((set) => set.join(" ").replace("1 2 3 4", "1-4")).join(" | ");
}
