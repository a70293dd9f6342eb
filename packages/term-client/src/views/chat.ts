import type { ChatBox, Field, PersonRow, Text } from "@wellduel/client-core";
import type { Menu } from "../input/menu.ts";
import type { CellBuffer } from "../output/cell-buffer.ts";
import type { Colour } from "../output/colours.ts";
import { truncate, widthOf, wrap } from "../output/text-width.ts";
import { drawBox, drawControl, FOCUSED, MUTED, tail } from "./parts.ts";

const PEOPLE_ROWS = 6;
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

/** Each takes two rows, and the focused one is kept in view. Returns how many rows were used. */
export function drawPeople(
  out: CellBuffer,
  { x, y, width, height }: Area,
  people: readonly PersonRow[],
  menu: Menu,
): number {
  const count = height >> 1;
  const focused = people.findIndex(({ actions }) => actions.some((action) => menu.isFocused(action)));
  const first = Math.max(0, (focused < 0 ? people.length - 1 : focused) - count + 1);
  const shown = people.slice(first, first + count);
  for (const [index, { name, role, actions }] of shown.entries()) {
    const row = y + 2 * index;
    let left = x + width - actions.reduce((sum, { label }) => sum + widthOf(label) + 3, 0);
    out.putIn(x, row, left - x, name);
    out.putIn(x + 2, row + 1, width - 2, role, MUTED);
    for (const action of actions)
      left = out.put(left + 1, row, `[${action.label}]`, menu.isFocused(action) ? FOCUSED : MUTED);
  }
  return 2 * shown.length;
}

/** Returns the area inside it. */
function drawTitledBox(out: CellBuffer, { x, y, width, height }: Area, title: string, colour: Colour): Area {
  drawBox(out, x, y, width, height, colour);
  out.put(x + 2, y, ` ${title} `, MUTED);
  return { x: x + 2, y: y + 1, width: width - 4, height: height - 2 };
}

export function drawPeopleBox(out: CellBuffer, box: Area, people: readonly PersonRow[], menu: Menu, text: Text): void {
  drawPeople(out, drawTitledBox(out, box, text.people.counted(people.length), "accent"), people, menu);
}

export function drawMessageField(out: CellBuffer, x: number, y: number, width: number, field: Field, menu: Menu): void {
  const style = menu.isFocused(field) ? FOCUSED : {};
  out.put(x, y, " ".repeat(width), style);
  out.put(x, y, `> ${tail(menu.textOf(field), width - 3)}_`, style);
}

export function drawChat(
  out: CellBuffer,
  box: Area,
  { isOpen, lines, name, people, field }: ChatBox,
  menu: Menu,
  text: Text,
): void {
  const inside = drawTitledBox(out, box, text.chat.title, isOpen ? "accent" : "faint");
  const nameRows = Number(isOpen && name !== null);
  if (isOpen && name) drawControl(out, inside.x - 1, inside.y, inside.width + 2, name, menu);
  const peopleRows = isOpen
    ? drawPeople(out, { ...inside, y: inside.y + nameRows, height: PEOPLE_ROWS }, people, menu)
    : 0;
  const above = nameRows + peopleRows + Math.min(1, nameRows + peopleRows);
  drawLines(out, { ...inside, y: inside.y + above, height: inside.height - above - Number(isOpen) }, lines);
  if (isOpen) drawMessageField(out, inside.x, inside.y + inside.height - 1, inside.width, field, menu);
}
