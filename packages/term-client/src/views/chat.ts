import type { ChatBox, Text } from "@wellduel/client-core";
import type { Menu } from "../input/menu.ts";
import type { CellBuffer } from "../output/cell-buffer.ts";
import type { Colour } from "../output/colours.ts";
import { truncate, widthOf, wrap } from "../output/text-width.ts";
import { drawBox, FOCUSED, MUTED, tail } from "./parts.ts";

const PEOPLE_SHOWN = 4;
const SEAT_COLOURS: readonly Colour[] = ["accent", "opponent"];

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The last lines that fit, at the bottom of the area. */
export function drawLines(out: CellBuffer, { x, y, width, height }: Area, lines: ChatBox["lines"]): void {
  let bottom = y + height;
  for (const { name, mark, seat, text } of lines.toReversed()) {
    if (bottom <= y) return;
    const speaker = `${truncate(name.slice(0, name.length - mark.length), width >> 1)}${mark}:`;
    // The rest is indented, so that no line can be made to look like another speaker's.
    const [first = "", ...rest] = wrap(`${speaker} ${text}`, width - 2);
    bottom -= 1 + rest.length;
    for (const [row, line] of [first, ...rest].entries())
      if (bottom + row >= y) out.put(x + (row > 0 ? 2 : 0), bottom + row, line);
    if (bottom >= y) out.put(x, bottom, speaker, { fg: SEAT_COLOURS[seat ?? -1] ?? "muted", bold: true });
  }
}

function drawPeople(out: CellBuffer, { x, y, width }: Area, people: ChatBox["people"], menu: Menu): number {
  const focused = people.findIndex(({ actions }) => actions.some((action) => menu.isFocused(action)));
  const first = Math.max(0, (focused < 0 ? people.length - 1 : focused) - PEOPLE_SHOWN + 1);
  const shown = people.slice(first, first + PEOPLE_SHOWN);
  for (const [row, { name, actions }] of shown.entries()) {
    let left = x + width - actions.reduce((sum, { label }) => sum + widthOf(label) + 3, 0);
    out.putIn(x, y + row, left - x, name, MUTED);
    for (const action of actions)
      left = out.put(left + 1, y + row, `[${action.label}]`, menu.isFocused(action) ? FOCUSED : MUTED);
  }
  return shown.length;
}

export function drawChat(
  out: CellBuffer,
  box: Area,
  { isOpen, lines, people, field }: ChatBox,
  menu: Menu,
  text: Text,
): void {
  const inside = { x: box.x + 2, y: box.y + 1, width: box.width - 4, height: box.height - 2 };
  drawBox(out, box.x, box.y, box.width, box.height, isOpen ? "accent" : "faint");
  out.put(inside.x, box.y, ` ${text.chat.title} `, MUTED);
  const above = isOpen && people.length > 0 ? drawPeople(out, inside, people, menu) + 1 : 0;
  drawLines(out, { ...inside, y: inside.y + above, height: inside.height - above - Number(isOpen) }, lines);
  if (!isOpen) return;
  const style = menu.isFocused(field) ? FOCUSED : {};
  const y = inside.y + inside.height - 1;
  out.put(inside.x, y, " ".repeat(inside.width), style);
  out.put(inside.x, y, `> ${tail(menu.textOf(field), inside.width - 3)}_`, style);
}
