import type { MatchScreen, ReplayScreen, Text } from "@wellduel/client-core";
import type { Menu } from "../input/menu.ts";
import type { CellBuffer } from "../output/cell-buffer.ts";
import { fieldLayout, panelLayout } from "./board-layout.ts";
import { drawChat } from "./chat.ts";
import { drawField } from "./field.ts";
import { drawSetUp, drawTools, TOOLS_COLUMNS } from "./free-play.ts";
import { drawGuide } from "./guide.ts";
import { drawPanel } from "./match.ts";
import { centre, MUTED } from "./parts.ts";
import { drawWell, type Measures, measuresAt } from "./well.ts";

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

/** With the chat beside them if there is room to spare. Returns what they take up, with the last line. */
export function drawBoards(out: CellBuffer, screen: BoardsScreen, menu: Menu, text: Text) {
  const { panels } = screen;
  // The standings say all that the field would.
  const field = screen.kind === "match" && screen.dialog?.standings ? null : screen.field;
  // A racer has no target. Anyone else keeps room for two, so that nothing moves while the second changes.
  const racesAlone = panels.length < 2 && field?.boards[0]?.lines !== null;
  const layout = field
    ? fieldLayout(out, field.boards.filter(({ own }) => !own).length, racesAlone ? 1 : 2)
    : panelLayout(out, panels.length);
  const { measures, whole, well, width, height } = layout;
  const { columns, nameRow, rows } = measures;
  const tools = screen.kind === "match" ? screen.tools : undefined;
  const guide = screen.kind === "match" ? screen.guide : undefined;
  const toolsWidth =
    (tools || guide) && out.columns - width >= TOOLS_COLUMNS.least
      ? Math.min(TOOLS_COLUMNS.most, out.columns - width)
      : 0;
  const spare = out.columns - width - toolsWidth;
  const chat = screen.kind === "match" && screen.chat?.hasOthers && spare >= CHAT_BESIDE.least ? screen.chat : null;
  const chatWidth = chat ? Math.min(CHAT_BESIDE.most, spare) : 0;
  const area = centre(out, width + toolsWidth + chatWidth, Math.min(out.rows, height + 1));
  out.origin.y -= nameRow;
  const leftOf = (index: number) => columns * Math.min(index, whole) + Math.max(0, index - whole) * (well + 2);
  if (field) drawField(out, layout, field, text);
  for (const [index, panel] of panels.entries()) {
    if (index < whole) drawPanel(out, leftOf(index), panel, text, measures);
    else if (well)
      drawWell(out, leftOf(index), { ...panel, callOut: null }, { ...measures, well }, screen.field ? 1 : 0);
  }
  drawClock(out, screen, text, measures);
  if (tools && toolsWidth) drawTools(out, { x: width + 3, y: 2, width: toolsWidth - 5, height: rows - 2 }, tools);
  if (guide && toolsWidth) drawGuide(out, { x: width + 3, y: 2, width: toolsWidth - 5, height: rows - 2 }, guide);
  // In a narrow window it covers a part of the board.
  const menuX = width + toolsWidth - TOOLS_COLUMNS.most;
  if (tools?.setUp) drawSetUp(out, { x: menuX, y: 1, width: TOOLS_COLUMNS.most, height: rows - 1 }, tools.setUp, menu);
  if (chat)
    drawChat(out, { x: width + toolsWidth + 1, y: 1, width: chatWidth - 1, height: rows - 1 }, chat, menu, text);
  // What the list would have said first, where there is no room for one.
  const summary = field && !layout.field ? [field.status ?? [], field.left].flat() : [];
  if (tools && !toolsWidth) summary.push(...tools.tools.flatMap(({ cap, label }) => (cap ? `${cap} ${label}` : [])));
  if (guide && !toolsWidth) summary.push(...guide.keys.map(({ caps, label }) => `${caps.join("")} ${label}`));
  return { area, hasChat: chat !== null, summary };
}
