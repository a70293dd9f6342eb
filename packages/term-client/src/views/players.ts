import type { Menu } from "../input/menu.ts";
import type { PlayerLine, PlayerPage } from "../input/player-pages.ts";
import type { CellBuffer } from "../output/cell-buffer.ts";
import { truncate, widthOf } from "../output/text-width.ts";
import { FOCUSED, MUTED } from "./parts.ts";

/** A name keeps this many columns, however many tags follow it. */
const LEAST_NAME = 12;

interface Place {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

function drawLine(out: CellBuffer, { x, y, width }: Place, line: PlayerLine, menu: Menu | null): void {
  const { team } = line;
  const end = x + width;
  const left = team ? out.put(x, y, team.mark, { fg: team.colour }) + 1 : x;
  if (!("row" in line)) {
    out.putIn(left, y, end - left, line.summary, MUTED, "right");
    out.put(left, y, line.team.name, { bold: true });
    return;
  }
  const { name, own, ready, status, tags, manage } = line.row;
  const focus = manage && menu?.isFocused(manage) ? FOCUSED : null;
  const space = end - left - widthOf(status) - 1;
  const tagsText = tags.length > 0 ? ` ${tags.join(" · ")}` : "";
  const shownName = truncate(name, Math.max(LEAST_NAME, space - widthOf(tagsText)));
  if (focus) out.put(left, y, " ".repeat(end - left), focus);
  const nameEnd = out.put(left, y, shownName, focus ?? (own ? { fg: "accent", bold: true } : {}));
  out.putIn(nameEnd, y, left + space - nameEnd, tagsText, focus ?? MUTED);
  out.putIn(left, y, end - left, status, focus ?? (ready ? { fg: "good" } : MUTED), "right");
}

/** Returns the row below it. */
export function drawPlayers(out: CellBuffer, place: Place, page: PlayerPage, menu: Menu): number {
  const { x, y, width } = place;
  const { summary, pager, lines, own } = page;
  const pages = pager ? `${pager.canStep(-1) ? "<" : " "} ${pager.value} ${pager.canStep(1) ? ">" : " "}` : "";
  out.putIn(x, y, width - widthOf(pages), summary, { bold: true });
  out.putIn(x, y, width, pages, pager && menu.isFocused(pager) ? FOCUSED : {}, "right");
  for (const [row, line] of lines.entries()) drawLine(out, { ...place, y: y + 1 + row }, line, menu);
  if (own) drawLine(out, { ...place, y: y + 1 + lines.length }, own, null);
  return y + 1 + lines.length + Number(own !== null);
}
