import type { Dialog } from "@wellduel/client-core";
import type { Menu } from "../input/menu.ts";
import type { CellBuffer } from "../output/cell-buffer.ts";
import { widthOf, wrap } from "../output/text-width.ts";
import { buttonsWidth, COLUMNS, drawBox, drawButtons, drawControl, MUTED, ROWS } from "./parts.ts";

const LABEL_WIDTH = 12;
const NARROWEST = 44;

export function drawDialog(out: CellBuffer, dialog: Dialog, menu: Menu): void {
  const width = Math.min(COLUMNS - 8, Math.max(NARROWEST, buttonsWidth(dialog.actions), widthOf(dialog.title)));
  const lines = dialog.lines.flatMap((line) => wrap(line, width));
  const tableRows = dialog.table.length > 0 ? dialog.table.length + 1 : 0;
  const height = lines.length + tableRows + 5;
  const x = (COLUMNS - width) >> 1;
  let y = Math.max(1, (ROWS - height) >> 2);
  drawBox(out, x - 2, y++, width + 4, height, "accent");
  out.putIn(x, y++, width, dialog.title, { fg: "warning", bold: true }, "centre");
  for (const line of lines) out.putIn(x, y++, width, line, {}, "centre");
  for (const [row, [label = "", ...values]] of dialog.table.entries()) {
    const valueWidth = Math.floor((width - LABEL_WIDTH) / values.length);
    out.put(x, y + 1 + row, label, MUTED);
    for (const [column, value] of values.entries()) {
      out.putIn(
        x + LABEL_WIDTH + column * valueWidth + 1,
        y + 1 + row,
        valueWidth - 1,
        value,
        { bold: row === 0 },
        "right",
      );
    }
  }
  if (dialog.field) drawControl(out, x, y + tableRows + 1, width, dialog.field, menu);
  drawButtons(out, y + tableRows + 1, dialog.actions, menu);
}
