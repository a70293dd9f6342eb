import type { Control, LobbyScreen, RuleDifferences, SeatCard, Text } from "@wellduel/client-core";
import type { Extras } from "../input/lobby-extras.ts";
import type { Menu } from "../input/menu.ts";
import type { PlayerPage } from "../input/player-pages.ts";
import type { CellBuffer } from "../output/cell-buffer.ts";
import { widthOf, wrap } from "../output/text-width.ts";
import { type Area, drawLines, drawPeopleBox } from "./chat.ts";
import { drawInvite } from "./invite.ts";
import { COLUMNS, capsText, drawBox, drawButtons, drawControl, FOCUSED, MUTED, ROWS } from "./parts.ts";
import { drawPlayers } from "./players.ts";
import { drawScrolled } from "./scrolled-lines.ts";

const HALF = 37;
const LEFT = 2;
const RIGHT = COLUMNS - LEFT - HALF;
const LISTS_TOP = 10;
const MOST_DIFFERENCES = 5;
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

function drawSettings(out: CellBuffer, area: Area, controls: readonly Control[], menu: Menu, text: Text): void {
  if (controls.length > 0) out.put(area.x + 1, area.y, text.settings.title, { bold: true });
  const lines = controls.map((control) => (y: number) => drawControl(out, area.x, y, area.width, control, menu));
  const focused = controls.findIndex((control) => menu.isFocused(control));
  drawScrolled(out, { ...area, y: area.y + 1, height: area.height - 1 }, lines, focused);
}

/** One to a line. Returns the first row that is left free, after a blank one. */
function listDifferences(out: CellBuffer, x: number, { rules, more, note }: RuleDifferences, text: Text): number {
  const width = COLUMNS - x - 1;
  const shown = rules.slice(0, MOST_DIFFERENCES);
  let y = LISTS_TOP;
  out.put(x, y, text.home.customRules, { bold: true });
  if (rules.length > shown.length) out.putIn(x, y, width, more(rules.length - shown.length), MUTED, "right");
  for (const { label, value } of shown) {
    const valueX = out.put(x, ++y, label, MUTED) + 1;
    out.putIn(valueX, y, x + width - valueX, value, { fg: "warning" }, "right");
  }
  for (const line of wrap(note, width)) out.put(x, ++y, line, MUTED);
  return y + 2;
}

/** As many as fit on one line. */
function differencesLine({ rules, more }: RuleDifferences): string {
  const line = (count: number) =>
    [
      ...rules.slice(0, count).map(({ label, value }) => `${label} ${value}`),
      ...(count < rules.length ? [more(rules.length - count)] : []),
    ].join(" · ");
  return line(rules.findLastIndex((_, index) => widthOf(line(index + 1)) <= COLUMNS - 2 * LEFT) + 1);
}

function drawFewSeats(out: CellBuffer, screen: LobbyScreen, menu: Menu, text: Text): void {
  if (screen.invite) drawInvite(out, screen.invite, LISTS_TOP - 1, text);
  for (const [index, seat] of screen.seats.entries()) {
    drawSeat(out, screen.seats.length === 1 ? (COLUMNS - HALF) >> 1 : index === 0 ? LEFT : RIGHT, seat);
  }
  // A solo game's card has a free line, so both the personal best and whether the game counts are shown.
  const best = screen.seats.length === 1 ? screen.record : null;
  if (best) out.putIn(((COLUMNS - HALF) >> 1) + 2, 5, HALF - 4, screen.status, MUTED);
  // A pairing's round and score stand where other rooms have their invite.
  else if (screen.record) out.putIn(LEFT, 1, COLUMNS - 2 * LEFT, screen.record, MUTED);
  out.putIn(0, 7, COLUMNS, best ?? screen.status, {}, "centre");
  drawButtons(out, 8, screen.actions, menu);
  const area = { x: LEFT, y: LISTS_TOP, width: HALF + 3, height: ROWS - 1 - LISTS_TOP };
  drawSettings(out, area, [...screen.fields, ...screen.settings], menu, text);
  const x = RIGHT + 4;
  const lines = screen.chat?.lines ?? [];
  const top = screen.differences ? listDifferences(out, x, screen.differences, text) : LISTS_TOP;
  const hasKeys = lines.length === 0 && screen.keys.length > 0 && !screen.differences;
  if (lines.length > 0 || hasKeys) out.put(x, top, hasKeys ? text.keys.title : text.chat.title, { bold: true });
  drawLines(out, { x, y: top + 1, width: COLUMNS - x, height: ROWS - top - 3 }, lines);
  if (screen.rules) out.put(x, ROWS - 2, `[ ${screen.rules.label} ]`, menu.isFocused(screen.rules) ? FOCUSED : {});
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
  const { differences } = screen;
  const bottom = differences ? ROWS - 2 : ROWS - 1;
  if (differences) out.putIn(0, bottom, COLUMNS, differencesLine(differences), { fg: "warning" }, "centre");
  if (differences && status.length < 2) out.putIn(0, 3, COLUMNS, differences.note, MUTED, "centre");
  drawButtons(out, 5, screen.actions, menu);
  drawButtons(out, 6, screen.players?.actions ?? [], menu);
  const area = { x: LEFT, y: PLAYERS.y, width: PLAYERS.x - LEFT - 2, height: bottom - PLAYERS.y };
  drawSettings(out, area, [screen.fields, screen.settings, screen.rules ?? []].flat(), menu, text);
  const y = drawPlayers(out, PLAYERS, page, menu);
  drawLines(out, { ...PLAYERS, y, height: bottom - y }, screen.chat?.lines ?? []);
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
