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

export function drawDialog(out: CellBuffer, dialog: Dialog, menu: Menu): void {
  const { standings, details, table } = dialog;
  const least = details ? COLUMNS : standings ? STANDINGS_WIDTH : NARROWEST;
  const wanted = Math.max(least, buttonsWidth(dialog.actions), widthOf(dialog.title));
  const width = Math.min(wanted, COLUMNS - 8, out.columns - 4);
  const buttons = inRows(dialog.actions, width);
  const lines = dialog.lines.flatMap((line) => wrap(line, width));
  const controls = [dialog.choices ?? [], dialog.field ?? []].flat();
  const fieldRows = controls.length > 0 ? controls.length + Math.min(1, buttons.length) : 0;
  const otherRows = lines.length + Math.max(1, fieldRows + buttons.length) + 4;
  // These take what room there is. The window's last line is the footer's.
  const wantedRows = details ? detailsRows(details) : standings ? standings.rows.length + 1 : null;
  const bodyRows = wantedRows === null ? table.length : Math.min(wantedRows, out.rows - otherRows - 2);
  const tableRows = bodyRows > 0 ? bodyRows + 1 : 0;
  const height = otherRows + tableRows;
  const x = (COLUMNS - width) >> 1;
  let y = wantedRows === null ? Math.max(1, (ROWS - height) >> 2) : ((out.rows - 1 - height) >> 1) - out.origin.y;
  drawBox(out, x - 2, y++, width + 4, height, "accent");
  out.putIn(x, y++, width, dialog.title, { fg: "warning", bold: true }, "centre");
  for (const line of lines) out.putIn(x, y++, width, line, {}, "centre");
  const body = { x, y: y + 1, width, height: bodyRows };
  if (details) drawDetails(out, body, details, menu);
  else if (standings) drawStandings(out, body, standings, menu);
  else drawTable(out, body, table);
  for (const [row, control] of controls.entries()) drawControl(out, x, y + tableRows + 1 + row, width, control, menu);
  for (const [row, actions] of buttons.entries()) drawButtons(out, y + tableRows + 1 + fieldRows + row, actions, menu);
}
