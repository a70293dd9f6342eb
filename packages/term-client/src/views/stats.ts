import type { Panel } from "@wellduel/client-core";
import type { CellBuffer } from "../output/cell-buffer.ts";
import type { Style } from "../output/colours.ts";
import { widthOf } from "../output/text-width.ts";
import { MUTED } from "./parts.ts";
import { BANNER } from "./well.ts";

type Stat = Panel["stats"][number];

/** As in `APM 123.4`. */
const LINE_COLUMNS = 9;
const RATE = { label: MUTED, value: { bold: true } };
const CHAIN: Style = { fg: "warning", bold: true };

/** These have their label and their value on one line. */
const ON_ONE_LINE: Partial<Record<Stat["id"], { readonly label: Style; readonly value: Style }>> = {
  pps: RATE,
  apm: RATE,
  vs: RATE,
  kpp: RATE,
  chain: { label: CHAIN, value: CHAIN },
  surge: { label: BANNER, value: BANNER },
};

const COLOURS: Partial<Record<Stat["id"], Style["fg"]>> = { ahead: "good", behind: "danger" };

/** Down the right edge of a side column. Returns the row under the last. */
export function drawStats(
  out: CellBuffer,
  { x, y, width }: { readonly x: number; readonly y: number; readonly width: number },
  stats: readonly Stat[],
  gapRows: number,
): number {
  let row = y;
  for (const { id, label, value } of stats) {
    const styles = ON_ONE_LINE[id];
    if (styles) {
      const left = x + width - LINE_COLUMNS;
      out.put(left, row, label + " ".repeat(Math.max(0, LINE_COLUMNS - widthOf(label))), styles.label);
      out.putIn(left, row++, LINE_COLUMNS, value, styles.value, "right");
    } else {
      out.putIn(x, row++, width, label, MUTED, "right");
      out.putIn(x, row++, width, value, { bold: true, fg: COLOURS[id] }, "right");
    }
    row += gapRows;
  }
  return row;
}
