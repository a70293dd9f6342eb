import type { Action, Bracket, ChatBox, Control, EntrantTable, Text, TournamentScreen } from "@wellduel/client-core";
import type { Menu } from "../input/menu.ts";
import { inert } from "../input/rules-editor.ts";
import type { CellBuffer } from "../output/cell-buffer.ts";
import type { Style } from "../output/colours.ts";
import { widthOf, wrap } from "../output/text-width.ts";
import { type Area, drawLines, drawMessageField, drawPeople } from "../views/chat.ts";
import { drawControl, FOCUSED, MUTED } from "../views/parts.ts";
import { drawScrolled, type Line } from "../views/scrolled-lines.ts";
import { drawBracket } from "./bracket.ts";
import { bandsOf, cardBeside, cardsInLine } from "./bracket-layout.ts";
import { OWN_MARK } from "./card.ts";

const PEOPLE_COLUMNS = 24;
const CELL_GAP = 2;

/** What one tab of a tournament's page holds. `chosen` is the id of the control in it that has, or last had, the focus. */
export interface Tab {
  readonly controls: readonly Control[];
  /** Chosen until the player moves. */
  readonly first: Control | undefined;
  /** The controls that Up and Down go through, where that is not all of them. */
  inLine?(chosen: string): readonly Control[];
  /** For a tab that uses Left and Right. */
  beside?(chosen: string, by: 1 | -1): Control | undefined;
  /** It takes the window's whole width. */
  readonly isWide?: boolean;
  draw(out: CellBuffer, area: Area, chosen: string, menu: Menu): void;
}

/** What a terminal does with a link. */
export interface LinkActions {
  copy(id: string, url: string): Action;
  qr(url: string): Action;
}

function bracketTab(bracket: Bracket): Tab {
  const bands = bandsOf(bracket);
  const cards = bands.flatMap(({ rounds, third }) => [rounds, third ?? []].flat().flatMap((round) => round.cards));
  return {
    controls: cards.map(({ open }) => open),
    first: (cards.find(({ id }) => id === bracket.current) ?? cards[0])?.open,
    inLine: (chosen) => cardsInLine(bands, chosen).map(({ open }) => open),
    beside: (chosen, by) => cardBeside(bands, chosen, by)?.open,
    isWide: true,
    draw: (out, area, chosen, menu) => drawBracket(out, area, bands, chosen, menu),
  };
}

function drawTable(out: CellBuffer, area: Area, { head, rows, note }: EntrantTable, chosen: string, menu: Menu): void {
  const { x, y, width, height } = area;
  const widths = head.map((label, index) =>
    Math.max(widthOf(label), ...rows.map(({ cells }) => widthOf(cells[index] ?? ""))),
  );
  widths[1] = widths.reduce((left, each, index) => (index === 1 ? left : left - each - CELL_GAP), width - 2);
  function drawRow(row: number, cells: readonly string[], style: Style, mark = " "): void {
    out.put(x, row, " ".repeat(width), style);
    let left = x + 1;
    for (const [index, columns] of widths.entries()) {
      if (index === 1) out.put(left - 1, row, mark, style);
      out.putIn(left, row, columns, cells[index] ?? "", style, index === 1 ? "left" : "right");
      left += columns + CELL_GAP;
    }
  }
  const lines = rows.map(({ cells, isOwn, isOut, open }): Line => {
    const plain: Style = isOwn ? { fg: "accent", bold: true } : isOut ? MUTED : {};
    return (row) => drawRow(row, cells, menu.isFocused(open) ? FOCUSED : plain, isOwn ? OWN_MARK : " ");
  });
  const notes = note ? ["", ...wrap(note, width - 2)] : [];
  const shown = Math.min(rows.length, height - 1 - notes.length);
  if (rows.length > 0) drawRow(y, head, MUTED);
  const at = rows.findIndex(({ open }) => open.id === chosen);
  drawScrolled(out, { ...area, y: y + 1, height: shown }, lines, at);
  for (const [row, line] of notes.entries()) out.put(x + 1, y + 1 + shown + row, line, MUTED);
}

function tableTab(table: EntrantTable): Tab {
  return {
    controls: table.rows.map(({ open }) => open),
    first: (table.rows.find(({ isOwn }) => isOwn) ?? table.rows[0])?.open,
    draw: (out, area, chosen, menu) => drawTable(out, area, table, chosen, menu),
  };
}

/** Those who can be muted stand beside the lines, once the focus has gone up to them. */
function chatTab({ lines, people, field }: ChatBox, text: Text): Tab {
  const mutes = people.flatMap(({ actions }) => actions);
  function draw(out: CellBuffer, { x, y, width, height }: Area, _: string, menu: Menu): void {
    const beside = mutes.some((each) => menu.isFocused(each)) ? PEOPLE_COLUMNS : 0;
    const above = { x: x + 1, y, width: width - 2 - beside, height: height - 1 };
    if (lines.length === 0) out.put(x + 1, y + height - 2, text.chat.empty, MUTED);
    drawLines(out, above, lines);
    if (beside) drawPeople(out, { ...above, x: x + width - beside, width: beside }, people, menu);
    drawMessageField(out, x + 1, y + height - 1, width - 2, field, menu);
  }
  return { controls: [...mutes, field], first: field, draw };
}

interface Entry {
  readonly control: Control;
  lines(out: CellBuffer, area: Area, menu: Menu): Line[];
}

/** Entries of one or more lines each, which scroll. */
function listTab(entries: readonly Entry[], empty = ""): Tab {
  const controls = entries.map(({ control }) => control);
  function draw(out: CellBuffer, area: Area, chosen: string, menu: Menu): void {
    const lines = entries.map((entry) => entry.lines(out, area, menu));
    const at = controls.findIndex(({ id }) => id === chosen);
    drawScrolled(out, area, lines.flat(), lines.slice(0, at).flat().length);
    if (entries.length === 0) out.putIn(area.x + 1, area.y + 1, area.width - 1, empty, MUTED);
  }
  return { controls, first: controls[0], draw };
}

function actsTab({ rows, empty }: TournamentScreen["acts"]): Tab {
  const timeColumns = Math.max(0, ...rows.map(({ time }) => widthOf(time)));
  const entries = rows.map(({ time, text }, index): Entry => {
    const control = inert(`act-${rows.length - index}`, text);
    return {
      control,
      lines: (out, { x, width }, menu) =>
        wrap(text, width - timeColumns - 4).map((line, row) => (y) => {
          if (row === 0) out.put(x, y, ` ${time.padStart(timeColumns)} `, menu.isFocused(control) ? FOCUSED : MUTED);
          out.put(x + timeColumns + 3, y, line);
        }),
    };
  });
  return listTab(entries, empty);
}

function moreTab({ links, actions }: TournamentScreen["more"], linkActions: LinkActions): Tab {
  const plain = (control: Action): Entry => ({
    control,
    lines: (out, { x, width }, menu) => [(y) => drawControl(out, x, y, width, control, menu)],
  });
  const linked = links.map(({ id, label, url }): Entry => {
    const control = linkActions.copy(`copy-${id}`, url);
    return {
      control,
      lines: (out, area, menu) => [
        ...plain({ ...control, label: `${label} · ${control.label}` }).lines(out, area, menu),
        ...wrap(url, area.width - 3).map((line) => (y: number) => out.put(area.x + 3, y, line, { fg: "accent" })),
        () => {},
      ],
    };
  });
  const qr = links.filter(({ id }) => id === "page").map(({ url }) => ({ ...linkActions.qr(url), id: "qr-page" }));
  return listTab([...linked, ...[...qr, ...actions].map(plain)]);
}

/** A bracket may have 511 cards. It is laid out when it changes, and not for every key. */
const bracketTabs = new WeakMap<Bracket, Tab>();

function rememberedTab(bracket: Bracket): Tab {
  const tab = bracketTabs.get(bracket) ?? bracketTab(bracket);
  bracketTabs.set(bracket, tab);
  return tab;
}

export function tabOf(screen: TournamentScreen, links: LinkActions, text: Text): Tab {
  const { tab, bracket, table, chat } = screen;
  if (tab === "bracket" && bracket) return rememberedTab(bracket);
  if (tab === "table" && table) return tableTab(table);
  if (tab === "chat" && chat) return chatTab(chat, text);
  if (tab === "acts") return actsTab(screen.acts);
  return tab === "more" ? moreTab(screen.more, links) : tableTab(screen.entrants);
}
