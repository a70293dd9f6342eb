import type { LobbyScreen, SeatCard, Text } from "@wellduel/client-core";
import type { Extras } from "../input/lobby-extras.ts";
import type { Menu } from "../input/menu.ts";
import type { PlayerPage } from "../input/player-pages.ts";
import type { CellBuffer } from "../output/cell-buffer.ts";
import { widthOf, wrap } from "../output/text-width.ts";
import { drawLines, drawPeopleBox } from "./chat.ts";
import { drawInvite } from "./invite.ts";
import { COLUMNS, capsText, drawBox, drawButtons, drawControl, MUTED, ROWS } from "./parts.ts";
import { drawPlayers } from "./players.ts";

const HALF = 37;
const LEFT = 2;
const RIGHT = COLUMNS - LEFT - HALF;
const LISTS_TOP = 10;
const PLAYERS = { x: 37, y: 8, width: 42 };
const PEOPLE_BOX = { x: 28, y: 1, width: 52, height: 22 };

function drawSeat(out: CellBuffer, x: number, { name, ready, status, tags }: SeatCard): void {
  const [inner, width] = [x + 2, HALF - 4];
  drawBox(out, x, 3, HALF, 4, ready ? "good" : "faint");
  if (name === null) {
    out.putIn(inner, 4, width, status, MUTED, "centre");
    return;
  }
  out.putIn(inner, 4, width, name, { bold: true });
  out.putIn(inner, 5, width - widthOf(status) - 1, tags.join(" · "), MUTED);
  out.putIn(inner, 5, width, status, ready ? { fg: "good", bold: true } : MUTED, "right");
}

function drawSettings(out: CellBuffer, top: number, width: number, screen: LobbyScreen, menu: Menu, text: Text): void {
  out.put(LEFT + 1, top, text.settings.title, { bold: true });
  for (const [row, control] of [...screen.fields, ...screen.settings].entries())
    drawControl(out, LEFT, top + 1 + row, width, control, menu);
}

function drawFewSeats(out: CellBuffer, screen: LobbyScreen, menu: Menu, text: Text): void {
  if (screen.invite) drawInvite(out, screen.invite, LISTS_TOP - 1, text);
  for (const [index, seat] of screen.seats.entries()) {
    drawSeat(out, screen.seats.length === 1 ? (COLUMNS - HALF) >> 1 : index === 0 ? LEFT : RIGHT, seat);
  }
  // A solo game's card has a free line, so both the personal best and whether the game counts are shown.
  if (screen.record) out.putIn(((COLUMNS - HALF) >> 1) + 2, 5, HALF - 4, screen.status, MUTED);
  out.putIn(0, 7, COLUMNS, screen.record ?? screen.status, {}, "centre");
  drawButtons(out, 8, screen.actions, menu);
  drawSettings(out, LISTS_TOP, HALF + 3, screen, menu, text);
  const x = RIGHT + 4;
  const lines = screen.chat?.lines ?? [];
  const hasKeys = lines.length === 0 && screen.keys.length > 0;
  if (lines.length > 0 || hasKeys) out.put(x, LISTS_TOP, hasKeys ? text.keys.title : text.chat.title, { bold: true });
  drawLines(out, { x, y: LISTS_TOP + 1, width: COLUMNS - x, height: ROWS - LISTS_TOP - 2 }, lines);
  for (const [row, hint] of hasKeys ? screen.keys.entries() : []) {
    out.put(x, LISTS_TOP + 1 + row, hint.label, MUTED);
    out.putIn(x + 12, LISTS_TOP + 1 + row, COLUMNS - x - 12, capsText(hint));
  }
}

/** The chat has whatever rows the players leave. */
function drawManySeats(out: CellBuffer, screen: LobbyScreen, page: PlayerPage, menu: Menu, text: Text): void {
  if (screen.invite) drawInvite(out, screen.invite, PLAYERS.y - 1, text);
  const status = wrap(screen.status, COLUMNS - 2 * LEFT).slice(0, 2);
  for (const [row, line] of status.entries()) out.putIn(0, 5 - status.length + row, COLUMNS, line, {}, "centre");
  drawButtons(out, 5, screen.actions, menu);
  drawButtons(out, 6, screen.players?.actions ?? [], menu);
  drawSettings(out, PLAYERS.y, PLAYERS.x - LEFT - 2, screen, menu, text);
  const y = drawPlayers(out, PLAYERS, page, menu);
  drawLines(out, { ...PLAYERS, y, height: ROWS - 1 - y }, screen.chat?.lines ?? []);
}

export function drawLobby(out: CellBuffer, screen: LobbyScreen, extras: Extras, menu: Menu, text: Text): void {
  const width = COLUMNS - 2 * LEFT;
  out.putIn(LEFT, 0, width - widthOf(screen.spectators ?? "") - 1, screen.title, { fg: "accent", bold: true });
  out.putIn(LEFT, 0, width, screen.spectators ?? "", MUTED, "right");
  if (extras.page) drawManySeats(out, screen, extras.page, menu, text);
  else drawFewSeats(out, screen, menu, text);
  drawButtons(out, 2, extras.actions, menu);
  if (screen.people.isOpen) drawPeopleBox(out, PEOPLE_BOX, screen.people.rows, menu, text);
}
