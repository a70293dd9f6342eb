import { type HomeScreen, type Text, WORDMARK } from "@wellduel/client-core";
import type { Menu } from "../input/menu.ts";
import type { CellBuffer } from "../output/cell-buffer.ts";
import { widthOf, wrap } from "../output/text-width.ts";
import { drawFigure } from "./cells.ts";
import { COLUMNS, drawBox, drawControl, FOCUSED, MUTED, ROWS } from "./parts.ts";

const MENU_TOP = 9;
/** Where the menu starts under a title that has given up its blank rows. */
const HIGHEST_MENU_TOP = 6;
const MENU_WIDTH = 34;
const ROOMS_X = 38;
const ROOMS_WIDTH = 40;
const ROOMS_SHOWN = 6;

function drawTitle(out: CellBuffer, greeting: string, menuTop: number): void {
  const brush = { cells: "flat", patterned: false, scale: 1 } as const;
  drawFigure(out, (COLUMNS - 2 * WORDMARK.width) >> 1, menuTop === MENU_TOP ? 1 : 0, WORDMARK, brush);
  // The name in letters too, for whoever cannot see blocks.
  out.putIn(0, Math.max(WORDMARK.height, menuTop - 2), COLUMNS, `Wellduel · ${greeting}`, MUTED, "centre");
}

function drawRooms(out: CellBuffer, rooms: NonNullable<HomeScreen["rooms"]>, menu: Menu, text: Text): void {
  const [x, width] = [ROOMS_X + 2, ROOMS_WIDTH - 4];
  drawBox(out, ROOMS_X, MENU_TOP - 1, ROOMS_WIDTH, 2 * ROOMS_SHOWN + 2, "faint");
  out.put(x, MENU_TOP - 1, ` ${text.home.rooms}${rooms.length > 0 ? ` (${rooms.length})` : ""} `, MUTED);
  const advice = rooms.length === 0 ? wrap(text.home.noRooms, width) : [];
  for (const [row, line] of advice.entries()) out.put(x, MENU_TOP + 1 + row, line, MUTED);
  const first = Math.max(0, rooms.findIndex(({ enter }) => menu.isFocused(enter)) - ROOMS_SHOWN + 1);
  for (const [index, room] of rooms.slice(first, first + ROOMS_SHOWN).entries()) {
    const y = MENU_TOP + 2 * index;
    const style = menu.isFocused(room.enter) ? FOCUSED : {};
    out.put(x - 1, y, " ".repeat(width + 2), style);
    out.putIn(x, y, width - 1 - widthOf(room.enter.label), `${room.code} ${room.players}`, style);
    out.putIn(x, y, width, room.enter.label, { fg: "accent", ...style }, "right");
    out.putIn(x + 6, y + 1, width - 6, room.detail, MUTED);
  }
}

function drawServers(
  out: CellBuffer,
  { address, recent }: NonNullable<HomeScreen["servers"]>,
  menu: Menu,
  text: Text,
): void {
  const [x, width] = [ROOMS_X + 1, ROOMS_WIDTH - 2];
  drawBox(out, ROOMS_X, MENU_TOP - 1, ROOMS_WIDTH, 2 * ROOMS_SHOWN + 2, "faint");
  out.put(x + 1, MENU_TOP - 1, ` ${text.home.online} `, MUTED);
  for (const [row, control] of [address, ...recent].entries())
    drawControl(out, x, MENU_TOP + row, width, control, menu);
  const advice = wrap(text.home.offline, width - 2);
  for (const [row, line] of advice.entries())
    out.put(x + 1, MENU_TOP + 2 * ROOMS_SHOWN - advice.length + row, line, MUTED);
}

export function drawHome(out: CellBuffer, screen: HomeScreen, menu: Menu, text: Text): void {
  const lines = [screen.name, ...screen.games, screen.code ?? [], screen.language, ...screen.more].flat();
  const top = Math.max(HIGHEST_MENU_TOP, Math.min(MENU_TOP, ROWS - 1 - lines.length));
  drawTitle(out, screen.greeting, top);
  for (const [row, control] of lines.entries()) drawControl(out, 2, top + row, MENU_WIDTH, control, menu);
  if (screen.rooms) drawRooms(out, screen.rooms, menu, text);
  if (screen.servers) drawServers(out, screen.servers, menu, text);
}
