import {
  type Action,
  type MatchScreen,
  noticeOf,
  type Parts,
  type ReplayScreen,
  type Screen,
  type Text,
} from "@wellduel/client-core";
import type { Menu } from "../input/menu.ts";
import type { CellBuffer } from "../output/cell-buffer.ts";
import type { Style } from "../output/colours.ts";
import { wrap } from "../output/text-width.ts";
import { type Area, drawChat } from "./chat.ts";
import { drawDialog } from "./dialog.ts";
import { footer } from "./footer.ts";
import { drawHome } from "./home.ts";
import { drawList } from "./list.ts";
import { drawLobby } from "./lobby.ts";
import { drawMatch, measuresAt } from "./match.ts";
import { drawOptions } from "./options.ts";
import { COLUMNS, MUTED, ROWS } from "./parts.ts";
import { drawQr } from "./qr.ts";

type UsedParts = Parts<"client" | "navigation" | "chat" | "notices" | "platform">;

const SCALES = [4, 3, 2];
const CHAT_BESIDE = { least: 28, most: 44 };
/** Over the right half of a menu's space, so that a player's own board stays in view. */
const CHAT_OVER = { x: 40, y: 1, width: 40, height: 22 };
const NOTICE: Style = { fg: "background", bg: "warning", highlight: true };

interface Scene {
  readonly screen: Screen;
  readonly menu: Menu;
  readonly extras: readonly Action[];
  readonly qrUrl: string | null;
}

/** Puts the origin at the corner of an area of this size in the middle of the screen. */
function centre(out: CellBuffer, width: number, height: number): Area {
  out.origin = { x: (out.columns - width) >> 1, y: (out.rows - height) >> 1 };
  return { ...out.origin, width, height };
}

/** At the largest scale that fits, with the chat beside them if there is room to spare. Returns what they take up, with the last line. */
function drawBoards(out: CellBuffer, screen: MatchScreen | ReplayScreen, menu: Menu, text: Text) {
  const { panels, clock } = screen;
  const measures =
    SCALES.map(measuresAt).find(({ columns, rows }) => columns * panels.length <= out.columns && rows < out.rows) ??
    measuresAt(1);
  const width = measures.columns * panels.length;
  const chat =
    screen.kind === "match" && screen.chat?.hasOthers && out.columns - width >= CHAT_BESIDE.least ? screen.chat : null;
  const chatWidth = chat ? Math.min(CHAT_BESIDE.most, out.columns - width) : 0;
  const area = centre(out, width + chatWidth, measures.rows + 1);
  drawMatch(out, panels, clock, text, measures);
  if (chat) drawChat(out, { x: width + 1, y: 1, width: chatWidth - 1, height: measures.rows - 1 }, chat, menu, text);
  return { area, hasChat: chat !== null };
}

function drawScreenWithoutBoards(out: CellBuffer, { screen, menu, extras }: Scene, text: Text): void {
  if (screen.kind === "home") drawHome(out, screen, menu, text);
  else if (screen.kind === "options") drawOptions(out, screen, menu, text);
  else if (screen.kind === "lobby") drawLobby(out, screen, extras, menu, text);
  else if (screen.kind === "list") drawList(out, screen, menu);
  if ("dialog" in screen && screen.dialog) drawDialog(out, screen.dialog, menu);
}

export function draw(out: CellBuffer, scene: Scene, parts: UsedParts): void {
  const { screen, menu, qrUrl } = scene;
  const { text } = parts;
  if (out.columns < COLUMNS || out.rows < ROWS) {
    for (const [row, line] of wrap(text.device.tooSmall(COLUMNS, ROWS), Math.max(2, out.columns)).entries())
      out.put(0, row, line, { fg: "warning" });
    return;
  }
  if (qrUrl !== null) {
    drawQr(out, qrUrl, text);
    return;
  }
  const boards = "panels" in screen ? drawBoards(out, screen, menu, text) : null;
  const menuArea = centre(out, COLUMNS, ROWS);
  drawScreenWithoutBoards(out, scene, text);
  const chat = "chat" in screen && !boards?.hasChat ? screen.chat : null;
  if (chat?.isOpen) drawChat(out, CHAT_OVER, chat, menu, text);

  const { width, height } = boards?.area ?? menuArea;
  const { width: columns } = centre(out, Math.max(COLUMNS, width), height);
  const said = screen.kind === "match" && chat && !chat.isOpen && parts.chat.isFresh ? chat.lines.at(-1) : undefined;
  const notice = noticeOf(parts, screen);
  if (said && notice === null)
    out.putIn(0, height - 1, columns, `${said.name}: ${said.text}`, { bold: true }, "centre");
  else if (notice === null) out.putIn(0, height - 1, columns, footer(screen, menu, parts, columns), MUTED, "centre");
  const lines = notice === null ? [] : wrap(notice, columns).slice(0, 3);
  for (const [row, line] of lines.entries()) {
    out.put(0, height - lines.length + row, " ".repeat(columns), NOTICE);
    out.putIn(0, height - lines.length + row, columns, line, NOTICE, "centre");
  }
}
