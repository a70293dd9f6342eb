import type { Standings } from "@wellduel/client-core";
import type { Menu } from "../input/menu.ts";
import type { CellBuffer } from "../output/cell-buffer.ts";
import type { Style } from "../output/colours.ts";
import { widthOf } from "../output/text-width.ts";
import type { Area } from "./chat.ts";
import { drawTeamMark } from "./field-marks.ts";
import { MUTED } from "./parts.ts";

const PLACE_COLUMNS = 3;
const LEAST_NAME_COLUMNS = 16;
const GAP = 2;
const OWN: Style = { fg: "accent", bold: true, highlight: true };

/** The width of each column of figures, for as many as fit. */
function figureWidths({ head, rows }: Standings, columns: number): number[] {
  let room = columns - PLACE_COLUMNS - 1 - LEAST_NAME_COLUMNS;
  return head
    .map((label, index) => GAP + Math.max(widthOf(label), ...rows.map(({ cells }) => widthOf(cells[index] ?? ""))))
    .slice(2)
    .filter((width) => {
      room -= width;
      return room >= 0;
    });
}

/** A heading and the rows. If they do not all fit they scroll, and the player's own stays at the edge that it left by. */
export function drawStandings(out: CellBuffer, { x, y, width, height }: Area, standings: Standings, menu: Menu): void {
  const { head, rows } = standings;
  const widths = figureWidths(standings, width);
  const figuresX = x + width - widths.reduce((sum, each) => sum + each, 0);
  function drawRow(row: number, { cells, team }: Omit<Standings["rows"][number], "own">, style: Style): void {
    const [place = "", name = "", ...figures] = cells;
    out.putIn(x, row, PLACE_COLUMNS, place, style, "right");
    const nameX = drawTeamMark(out, x + PLACE_COLUMNS + 1, row, team) + (team ? 1 : 0);
    out.putIn(nameX, row, figuresX - nameX, name, style);
    let left = figuresX;
    for (const [index, columns] of widths.entries()) {
      out.putIn(left, row, columns, figures[index] ?? "", style, "right");
      left += columns;
    }
  }

  const count = rows.length < height ? rows.length : height - 2;
  const first = menu.scroll.firstOf(rows.length, count);
  const shown = rows.slice(first, first + count);
  const own = rows.find((row) => row.own);
  if (own && !shown.includes(own)) shown[rows.indexOf(own) < first ? 0 : count - 1] = own;
  drawRow(y, { cells: head, team: null }, MUTED);
  for (const [index, row] of shown.entries()) drawRow(y + 1 + index, row, row.own ? OWN : {});
  if (count < rows.length)
    out.putIn(x, y + height - 1, width, `↑↓ PgUp PgDn  ${first + 1}-${first + count}/${rows.length}`, MUTED, "right");
}
