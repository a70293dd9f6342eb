import { type MatchScreen, type ReplayScreen, type Text, WIDTH } from "@wellduel/client-core";
import type { Menu } from "../input/menu.ts";
import type { CellBuffer } from "../output/cell-buffer.ts";
import { drawChat } from "./chat.ts";
import { drawPanel } from "./match.ts";
import { centre, MUTED, ROWS } from "./parts.ts";
import { drawWell, type Measures, measuresAt } from "./well.ts";

const SCALES = [4, 3, 2];
const CHAT_BESIDE = { least: 28, most: 44 };
/** One short panel, whose floor is the last line. */
export const SMALLEST_WINDOW = { columns: measuresAt(1).columns, rows: measuresAt(1).rows - 1 };

type BoardsScreen = MatchScreen | ReplayScreen;

function drawClock(out: CellBuffer, screen: BoardsScreen, text: Text, { columns, preview, floor }: Measures): void {
  const length = screen.kind === "replay" ? screen.length : null;
  const [x, y] = [columns - preview, floor - (length ? 3 : 1)];
  out.putIn(x, y - 1, preview, text.match.time, MUTED, "centre");
  out.putIn(x, y, preview, screen.clock, { bold: true }, "centre");
  if (!length) return;
  out.putIn(x, y + 1, preview, "/", MUTED, "centre");
  out.putIn(x, y + 2, preview, length, MUTED, "centre");
}

/**
 * At the largest scale that fits, with the chat beside them if there is room to spare. If not all fit, the first is drawn
 * whole, and of the others only their wells, at half width if need be. Returns what they take up, with the last line.
 */
export function drawBoards(out: CellBuffer, screen: BoardsScreen, menu: Menu, text: Text) {
  const { panels } = screen;
  const measures =
    SCALES.map((scale) => measuresAt(scale)).find(
      ({ columns, rows }) => columns * panels.length <= out.columns && rows < out.rows,
    ) ?? measuresAt(1, out.rows < ROWS);
  const { columns, nameRow, rows } = measures;
  const whole = columns * panels.length <= out.columns ? panels : panels.slice(0, 1);
  const others = panels.slice(whole.length);
  const well = [2 * WIDTH, WIDTH].find((each) => columns + others.length * (each + 2) <= out.columns);
  const width = columns * whole.length + (well ? others.length * (well + 2) : 0);
  const chat =
    screen.kind === "match" && screen.chat?.hasOthers && out.columns - width >= CHAT_BESIDE.least ? screen.chat : null;
  const chatWidth = chat ? Math.min(CHAT_BESIDE.most, out.columns - width) : 0;
  const area = centre(out, width + chatWidth, Math.min(out.rows, rows + 1 - nameRow));
  out.origin.y -= nameRow;
  for (const [index, panel] of whole.entries()) drawPanel(out, columns * index, panel, text, measures);
  if (well)
    for (const [index, panel] of others.entries())
      drawWell(out, columns + index * (well + 2), { ...panel, callOut: null }, { ...measures, well });
  drawClock(out, screen, text, measures);
  if (chat) drawChat(out, { x: width + 1, y: 1, width: chatWidth - 1, height: rows - 1 }, chat, menu, text);
  return { area, hasChat: chat !== null };
}
