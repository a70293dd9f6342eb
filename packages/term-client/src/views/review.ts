import {
  type Block,
  type Comparison,
  type Diagram,
  type ReplayScreen,
  type ReviewPane,
  type Skin,
  type Text,
  VISIBLE_ROWS,
  WIDTH,
} from "@wellduel/client-core";
import type { CellBuffer } from "../output/cell-buffer.ts";
import type { Colour, Style } from "../output/colours.ts";
import { wrap } from "../output/text-width.ts";
import { drawFigure, FADED, fillCell } from "./cells.ts";
import { centre, FOCUSED, FRAMES, MUTED } from "./parts.ts";
import { drawTimeline } from "./timeline.ts";
import { BANNER } from "./well.ts";

const LIST_COLUMNS = { least: 25, most: 56 };
const HOLE: Style = { fg: "danger", bg: "well", bold: true };

/** Two wells with the pieces between them, and then the list. At a scale of 1 that fits 80 by 24. */
function layoutAt(scale: number, windowColumns: number) {
  const [well, pieces] = [2 * scale * WIDTH + 2, 8 * scale + 2];
  const listX = 2 * well + pieces + 1;
  const columns = Math.min(windowColumns, listX + LIST_COLUMNS.most);
  const floor = 1 + scale * VISIBLE_ROWS;
  return { scale, well, pieces, listX, columns, floor, rows: floor + 3 };
}
type Layout = ReturnType<typeof layoutAt>;

/** With or without colour: the stack is faint, the move is solid, the pieces after it are numbers, and a hole is `><`. */
function drawDiagram(out: CellBuffer, left: number, shown: Comparison, diagram: Diagram, fg: Colour, layout: Layout) {
  const { scale, well, floor } = layout;
  const { side, level, corners } = FRAMES.single;
  const brush = { cells: "flat", patterned: false, scale } as const;
  // A move above the well's top pushes the lowest rows out of view.
  const lowest = Math.max(0, shown.height - VISIBLE_ROWS);
  const fill = (x: number, y: number, pair: string, style: Style) => {
    if (y >= lowest) fillCell(out, left + 1 + 2 * scale * x, floor - scale * (y - lowest + 1), brush, pair, style);
  };
  out.putIn(left, 0, well, diagram.title, { fg, bold: true }, "centre");
  for (let y = 1; y < floor; y++) {
    out.put(left, y, side + " ".repeat(well - 2) + side, { fg });
    out.put(left + 1, y, " ".repeat(well - 2), { bg: "well" });
    if (floor - y <= scale * shown.picture.incoming.length) out.put(left, y, "!", { ...BANNER, bg: "danger" });
  }
  out.put(left, floor, corners[2] + level.repeat(well - 2) + corners[3], { fg });
  const stackPair = ({ letter }: Block) => (letter === "G" ? "##" : "[]");
  for (const block of shown.picture.stack) fill(block.x, block.y, stackPair(block), { fg: 0x8f98b8, bg: FADED });
  for (const [index, blocks] of diagram.following.entries())
    for (const { x, y, colour } of blocks) fill(x, y, String(index + 2).repeat(2), { fg: colour, bg: "well" });
  for (const { x, y, colour, letter } of diagram.move)
    fill(x, y, letter.repeat(2), { fg: 0, bg: colour, bold: true, highlight: true });
  for (const [x, y] of diagram.holes) fill(x, y, "><", HOLE);
}

function drawPieces(out: CellBuffer, shown: Comparison, skin: Skin, { match }: Text, layout: Layout): void {
  const { scale, well: x, pieces: width, floor } = layout;
  const { hold, next, incoming } = shown.picture;
  const brush = { cells: skin.cells, patterned: skin.patterned, scale };
  const leftOf = (figure: { width: number }) => x + width / 2 - scale * figure.width;
  let y = 0;
  if (hold) {
    out.putIn(x, y, width, match.hold, MUTED, "centre");
    if (hold.figure) drawFigure(out, leftOf(hold.figure), y + 1, hold.figure, brush);
    y += 2 + 2 * scale;
  }
  out.putIn(x, y++, width, match.next, MUTED, "centre");
  for (const figure of next) {
    if (y + scale * figure.height > floor - 1) break;
    drawFigure(out, leftOf(figure), y, figure, brush);
    y += scale * figure.height + 1;
  }
  if (incoming.length > 0)
    out.putIn(x, floor, width, `${shown.waitingLabel} ${incoming.length}`, { fg: "danger", bold: true }, "centre");
}

/** The chosen finding's words come first, so that it is the list that a short window cuts. */
function drawList(out: CellBuffer, review: ReviewPane, { listX, columns, floor }: Layout): void {
  const width = columns - listX;
  const { comparison, findings } = review;
  const wrapped = (words: string, style: Style = {}) => wrap(words, width).map((line) => [line, style] as const);
  const blank = [["", {}] as const];
  const head = [...wrapped(review.title, { fg: "accent", bold: true }).slice(0, 1), ...wrapped(review.status, MUTED)];
  const [played, better] = comparison?.diagrams ?? [];
  const words = comparison
    ? [
        ...blank,
        ...wrapped(comparison.reason, { fg: "warning", bold: true }),
        ...wrapped(comparison.cost, MUTED),
        ...wrapped(`- ${played?.lines[0]}`, { fg: "danger" }),
        ...(better?.lines ?? []).flatMap((line, index) =>
          index === 0 ? wrapped(`+ ${line}`, { fg: "good" }) : wrapped(line, MUTED),
        ),
      ]
    : [];
  const room = Math.max(1, floor - head.length - words.length);
  const first = Math.max(0, findings.findIndex(({ isChosen }) => isChosen) + 1 - room);
  const listed = findings
    .slice(first, first + room)
    .map(
      ({ rank, time, reason, isChosen }) =>
        [`${rank} ${time} ${reason}`.padEnd(width), isChosen ? FOCUSED : {}] as const,
    );
  for (const [y, [line, style]] of [...head, ...blank, ...listed, ...words].slice(0, floor + 1).entries()) {
    if (style === FOCUSED) out.put(listX, y, " ".repeat(width), style);
    out.putIn(listX, y, width, line.trimEnd(), style);
  }
}

/** A finding, or until there is one, how the review is going. Returns what it takes up, with the last line. */
export function drawReview(out: CellBuffer, screen: ReplayScreen, review: ReviewPane, text: Text) {
  const fits = ({ listX, rows }: Layout) => listX + LIST_COLUMNS.least <= out.columns && rows <= out.rows;
  const layout = [3, 2].map((scale) => layoutAt(scale, out.columns)).find(fits) ?? layoutAt(1, out.columns);
  const { columns, rows, floor, well, pieces } = layout;
  const area = centre(out, columns, rows);
  const { comparison } = review;
  if (comparison) {
    drawDiagram(out, 0, comparison, comparison.diagrams[0], "danger", layout);
    drawPieces(out, comparison, screen.skin, text, layout);
    drawDiagram(out, well + pieces, comparison, comparison.diagrams[1], "good", layout);
    drawList(out, review, layout);
  } else {
    const top = (floor >> 1) - 2;
    out.putIn(0, top, columns, review.title, { fg: "accent", bold: true }, "centre");
    for (const [row, line] of wrap(review.status, columns - 8).entries())
      out.putIn(0, top + 2 + row, columns, line, {}, "centre");
  }
  drawTimeline(out, floor + 1, columns, screen);
  return area;
}
