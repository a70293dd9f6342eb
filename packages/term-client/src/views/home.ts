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
const TOURNAMENTS_SHOWN = 2;

function drawTitle(out: CellBuffer, greeting: string, menuTop: number): void {
  const brush = { cells: "flat", patterned: false, scale: 1 } as const;
  drawFigure(out, (COLUMNS - 2 * WORDMARK.width) >> 1, menuTop === MENU_TOP ? 1 : 0, WORDMARK, brush);
  // The name in letters too, for whoever cannot see blocks.
  out.putIn(0, Math.max(WORDMARK.height, menuTop - 2), COLUMNS, `Wellduel · ${greeting}`, MUTED, "centre");
}

interface RoomBox {
  readonly title: string;
  readonly rooms: NonNullable<HomeScreen["rooms"]>;
  /** The row of its first room, and how many it shows. */
  readonly top: number;
  readonly shown: number;
}

function drawRoomBox(out: CellBuffer, { title, rooms, top, shown }: RoomBox, menu: Menu): void {
  const [x, width] = [ROOMS_X + 2, ROOMS_WIDTH - 4];
  drawBox(out, ROOMS_X, top - 1, ROOMS_WIDTH, 2 * shown + 2, "faint");
  out.put(x, top - 1, ` ${title}${rooms.length > 0 ? ` (${rooms.length})` : ""} `, MUTED);
  const first = Math.max(0, rooms.findIndex(({ enter }) => menu.isFocused(enter)) - shown + 1);
  for (const [index, room] of rooms.slice(first, first + shown).entries()) {
    const y = top + 2 * index;
    const style = menu.isFocused(room.enter) ? FOCUSED : {};
    out.put(x - 1, y, " ".repeat(width + 2), style);
    out.putIn(x, y, width - 1 - widthOf(room.enter.label), `${room.code} ${room.players}`, style);
    out.putIn(x, y, width, room.enter.label, { fg: "accent", ...style }, "right");
    out.putIn(x + 6, y + 1, width - 6, room.detail, MUTED);
  }
}

function drawRooms(out: CellBuffer, { rooms, tournaments = [] }: HomeScreen, menu: Menu, text: Text): void {
  if (!rooms) return;
  const shown = Math.min(TOURNAMENTS_SHOWN, tournaments.length);
  if (shown > 0) drawRoomBox(out, { title: text.home.ownTournaments, rooms: tournaments, top: MENU_TOP, shown }, menu);
  // The two borders between the boxes take the rows of one room.
  const taken = shown && shown + 1;
  const top = MENU_TOP + 2 * taken;
  drawRoomBox(out, { title: text.home.rooms, rooms, top, shown: ROOMS_SHOWN - taken }, menu);
  const advice = rooms.length === 0 ? wrap(text.home.noRooms, ROOMS_WIDTH - 4) : [];
  for (const [row, line] of advice.entries()) out.put(ROOMS_X + 2, top + 1 + row, line, MUTED);
}

/** On one line, under the box. */
function drawOffer(out: CellBuffer, offer: HomeScreen["offer"], menu: Menu): void {
  let x = ROOMS_X + 1;
  for (const each of offer) {
    out.put(x, MENU_TOP + 2 * ROOMS_SHOWN + 1, ` ${each.label} `, menu.isFocused(each) ? FOCUSED : { fg: "accent" });
    x += widthOf(each.label) + 3;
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
  drawRooms(out, screen, menu, text);
  drawOffer(out, screen.offer, menu);
  if (screen.servers) drawServers(out, screen.servers, menu, text);
}
