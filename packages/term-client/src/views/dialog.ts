import type { Action, Dialog } from "@wellduel/client-core";
import type { Menu } from "../input/menu.ts";
import type { CellBuffer } from "../output/cell-buffer.ts";
import { widthOf, wrap } from "../output/text-width.ts";
import type { Area } from "./chat.ts";
import { detailsRows, drawDetails } from "./details.ts";
import { buttonsWidth, COLUMNS, drawBox, drawButtons, drawControl, MUTED, ROWS } from "./parts.ts";
import { drawStandings } from "./standings.ts";

const LABEL_WIDTH = 12;
const NARROWEST = 44;
const WIDEST = COLUMNS - 8;
const TABLE_WITH_GAP = NARROWEST + 4;
const STANDINGS_WIDTH = 64;

function inRows(actions: readonly Action[], width: number): Action[][] {
  const rows: Action[][] = [];
  for (const action of actions) {
    const last = rows.at(-1);
    if (last && buttonsWidth([...last, action]) <= width) last.push(action);
    else rows.push([action]);
  }
  return rows;
}

function drawTable(out: CellBuffer, { x, y, width }: Area, table: Dialog["table"]): void {
  for (const [row, [label = "", ...values]] of table.entries()) {
    const valueWidth = Math.floor((width - LABEL_WIDTH) / values.length);
    out.put(x, y + row, label, MUTED);
    for (const [column, value] of values.entries())
      out.putIn(
        x + LABEL_WIDTH + column * valueWidth + 1,
        y + row,
        valueWidth - 1,
        value,
        { bold: row === 0 },
        "right",
      );
  }
}

/** What to draw in a window of this width. The details' button is named for what it would then do. */
function contentOf(dialog: Dialog, columns: number): Dialog {
  const { details, table, standings, detailsAreSwitched = false } = dialog;
  if (!details || (table.length === 0 && !standings)) return dialog;
  const fitsBoth = !standings && columns >= TABLE_WITH_GAP + WIDEST + 4;
  if (fitsBoth === detailsAreSwitched) return { ...withDetailsLabel(dialog, details.labels.show), details: undefined };
  return { ...withDetailsLabel(dialog, details.labels.hide), table: fitsBoth ? table : [] };
}

function withDetailsLabel(dialog: Dialog, label: string): Dialog {
  return { ...dialog, actions: dialog.actions.map((each) => (each.id === "details" ? { ...each, label } : each)) };
}

export function drawDialog(out: CellBuffer, whole: Dialog, menu: Menu): void {
  const dialog = contentOf(whole, out.columns);
  const { standings, details, table } = dialog;
  const least = details ? WIDEST : standings ? STANDINGS_WIDTH : NARROWEST;
  const wanted = Math.max(least, buttonsWidth(dialog.actions), widthOf(dialog.title));
  const beside = details && table.length > 0 ? TABLE_WITH_GAP : 0;
  const width = Math.min(wanted, WIDEST, out.columns - 4) + beside;
  const buttons = inRows(dialog.actions, width);
  const lines = dialog.lines.flatMap((line) => wrap(line, width));
  const controls = [dialog.choices ?? [], dialog.field ?? []].flat();
  const fieldRows = controls.length > 0 ? controls.length + Math.min(1, buttons.length) : 0;
  const otherRows = lines.length + Math.max(1, fieldRows + buttons.length) + 4;
  // Only under standings does the footer move down to the window's last line.
  const freeRows = (standings ? out.rows : Math.min(out.rows, ROWS)) - otherRows - 2;
  const wantedRows = details ? detailsRows(details, width - beside) : standings ? standings.rows.length + 1 : null;
  const bodyRows = wantedRows === null ? table.length : Math.min(wantedRows, freeRows);
  const tableRows = bodyRows > 0 ? bodyRows + 1 : 0;
  const height = otherRows + tableRows;
  const x = (COLUMNS - width) >> 1;
  let y = wantedRows === null ? Math.max(1, (ROWS - height) >> 2) : ((out.rows - 1 - height) >> 1) - out.origin.y;
  drawBox(out, x - 2, y++, width + 4, height, "accent");
  out.putIn(x, y++, width, dialog.title, { fg: "warning", bold: true }, "centre");
  for (const line of lines) out.putIn(x, y++, width, line, {}, "centre");
  const body = { x, y: y + 1, width, height: bodyRows };
  drawTable(out, beside ? { ...body, width: NARROWEST } : body, table);
  if (details)
    drawDetails(out, { ...body, x: x + beside, width: width - beside }, details, standings ? menu.scroll : null);
  else if (standings) drawStandings(out, body, standings, menu);
  for (const [row, control] of controls.entries()) drawControl(out, x, y + tableRows + 1 + row, width, control, menu);
  for (const [row, actions] of buttons.entries()) drawButtons(out, y + tableRows + 1 + fieldRows + row, actions, menu);
}
