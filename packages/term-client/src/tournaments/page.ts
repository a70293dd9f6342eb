import type { Action, Choice, Invite, Text, TournamentScreen } from "@wellduel/client-core";
import type { Menu } from "../input/menu.ts";
import type { CellBuffer } from "../output/cell-buffer.ts";
import type { Style } from "../output/colours.ts";
import { truncate, widthOf, wrap } from "../output/text-width.ts";
import { dotted } from "../views/footer.ts";
import { COLUMNS, centre, drawControl, FOCUSED, MUTED, NOTICE } from "../views/parts.ts";
import { drawPodium, PODIUM_ROWS } from "./podium.ts";
import type { Tab } from "./tabs.ts";

const ENTRY_COLUMNS = 44;
const OPEN_TAB: Style = { fg: "accent", bold: true };

export interface Page {
  readonly screen: TournamentScreen;
  readonly buttons: readonly Action[];
  readonly tab: Tab;
  /** The id of the tab's control that has, or last had, the focus. */
  readonly chosen: string;
}

/** Writes one row after another, from the top. */
class Rows {
  y = 0;

  constructor(
    readonly out: CellBuffer,
    readonly width: number,
  ) {}

  wrapped(text: string, style: Style): void {
    for (const line of wrap(text, this.width - 2)) this.out.put(1, this.y++, line, style);
  }

  /** Side by side, and on further rows if they must. */
  items(items: readonly { readonly text: string; readonly style: Style }[]): void {
    let x = 1;
    for (const { text, style } of items) {
      if (x > 1 && x + widthOf(text) > this.width) [x, this.y] = [1, this.y + 1];
      x = this.out.put(x, this.y, text, style) + 1;
    }
    if (items.length > 0) this.y++;
  }
}

function drawInvite(rows: Rows, { label, url, sshCommand, limit }: Invite, text: Text): void {
  const labelled = (name: string, value: string) => [
    { text: `${name}:`, style: MUTED },
    ...wrap(value, rows.width - 1).map((line) => ({ text: line, style: { bold: true } })),
  ];
  rows.items([...labelled(label, url), ...(limit ? [{ text: limit, style: { fg: "warning" } as const }] : [])]);
  if (sshCommand) rows.items(labelled(text.invite.bySsh, sshCommand));
}

function drawEntry(rows: Rows, { field, problem }: NonNullable<TournamentScreen["entry"]>, menu: Menu): void {
  drawControl(rows.out, 0, ++rows.y, Math.min(ENTRY_COLUMNS, rows.width), field, menu);
  rows.y++;
  rows.wrapped(problem, { fg: "danger" });
}

/** They are set into a rule across the page. In a narrow window, the first ones make way for the open one. */
function drawTabs({ out, y, width }: Rows, tabs: Choice, menu: Menu): void {
  const options = tabs.options();
  const open = options.findIndex(({ isChosen }) => isChosen);
  const endOf = (first: number) => options.slice(first, open + 2).reduce((x, { label }) => x + widthOf(label) + 3, 0);
  const first = options.findIndex((_, index) => endOf(index) <= width);
  out.put(0, y, "─".repeat(width), { fg: "faint" });
  let x = 1;
  for (const { label, isChosen } of options.slice(first)) {
    const style = isChosen ? (menu.isFocused(tabs) ? FOCUSED : OPEN_TAB) : MUTED;
    if (x < width) x = out.put(x, y, truncate(isChosen ? `[${label}]` : ` ${label} `, width - x), style) + 1;
  }
}

/** It takes the window's whole height but the last line. Only a bracket grows wider than other pages. */
export function drawPage(out: CellBuffer, { screen, buttons, tab, chosen }: Page, menu: Menu, text: Text): void {
  const { x, width } = centre(out, Math.min(COLUMNS, out.columns), out.rows);
  const rows = new Rows(out, width);
  out.putIn(1, 0, width - 3 - screen.code.length, screen.title, { fg: "accent", bold: true });
  out.putIn(1, rows.y++, width - 2, screen.code, MUTED, "right");
  out.put(1, rows.y++, dotted(screen.facts, width - 2), MUTED);
  if (screen.invite) drawInvite(rows, screen.invite, text);
  rows.wrapped(screen.status, screen.isCalled ? NOTICE : { bold: true });
  if (screen.entry) drawEntry(rows, screen.entry, menu);
  rows.items(buttons.map((each) => ({ text: `[ ${each.label} ]`, style: menu.isFocused(each) ? FOCUSED : {} })));
  if (screen.podium && screen.tabs.options()[0]?.isChosen) {
    drawPodium(out, { x: 0, y: rows.y, width }, screen.podium);
    rows.y += PODIUM_ROWS;
  }
  drawTabs(rows, screen.tabs, menu);
  const area = { y: rows.y + 1, height: Math.max(1, out.rows - rows.y - 2) };
  const across = tab.isWide ? { x: -x, width: out.columns } : { x: 0, width: width - 1 };
  tab.draw(out, { ...area, ...across }, chosen, menu);
}
