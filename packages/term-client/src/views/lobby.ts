import type { Action, LobbyScreen, SeatCard, Text } from "@wellduel/client-core";
import type { Menu } from "../input/menu.ts";
import type { CellBuffer } from "../output/cell-buffer.ts";
import { widthOf } from "../output/text-width.ts";
import { drawLines, drawPeopleBox } from "./chat.ts";
import { drawInvite } from "./invite.ts";
import { COLUMNS, capsText, drawBox, drawButtons, drawControl, MUTED, ROWS } from "./parts.ts";

const HALF = 37;
const LEFT = 2;
const RIGHT = COLUMNS - LEFT - HALF;
const LISTS_TOP = 10;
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

export function drawLobby(
  out: CellBuffer,
  screen: LobbyScreen,
  extras: readonly Action[],
  menu: Menu,
  text: Text,
): void {
  const width = COLUMNS - 2 * LEFT;
  out.putIn(LEFT, 0, width - widthOf(screen.spectators ?? "") - 1, screen.title, { fg: "accent", bold: true });
  out.putIn(LEFT, 0, width, screen.spectators ?? "", MUTED, "right");
  if (screen.invite) drawInvite(out, screen.invite, text);
  for (const [index, seat] of screen.seats.entries()) {
    drawSeat(out, screen.seats.length === 1 ? (COLUMNS - HALF) >> 1 : index === 0 ? LEFT : RIGHT, seat);
  }
  drawButtons(out, 2, extras, menu);
  // A solo game's card has a free line, so both the personal best and whether the game counts are shown.
  if (screen.record) out.putIn(((COLUMNS - HALF) >> 1) + 2, 5, HALF - 4, screen.status, MUTED);
  out.putIn(0, 7, COLUMNS, screen.record ?? screen.status, {}, "centre");
  drawButtons(out, 8, screen.actions, menu);

  out.put(LEFT + 1, LISTS_TOP, text.settings.title, { bold: true });
  for (const [row, control] of [...screen.fields, ...screen.settings].entries()) {
    drawControl(out, LEFT, LISTS_TOP + 1 + row, HALF + 3, control, menu);
  }
  const x = RIGHT + 4;
  const lines = screen.chat?.lines ?? [];
  const hasKeys = lines.length === 0 && screen.keys.length > 0;
  if (lines.length > 0 || hasKeys) out.put(x, LISTS_TOP, hasKeys ? text.keys.title : text.chat.title, { bold: true });
  drawLines(out, { x, y: LISTS_TOP + 1, width: COLUMNS - x, height: ROWS - LISTS_TOP - 2 }, lines);
  for (const [row, hint] of hasKeys ? screen.keys.entries() : []) {
    out.put(x, LISTS_TOP + 1 + row, hint.label, MUTED);
    out.putIn(x + 12, LISTS_TOP + 1 + row, COLUMNS - x - 12, capsText(hint));
  }
  if (screen.people.isOpen) drawPeopleBox(out, PEOPLE_BOX, screen.people.rows, menu, text);
}
