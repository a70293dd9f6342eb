import { noticeOf, type Parts, type Screen, type Text } from "@wellduel/client-core";
import type { Extras } from "../input/lobby-extras.ts";
import type { Menu } from "../input/menu.ts";
import type { CellBuffer } from "../output/cell-buffer.ts";
import { wrap } from "../output/text-width.ts";
import { drawBoards, SMALLEST_WINDOW } from "./boards.ts";
import { drawChat } from "./chat.ts";
import { drawCustomRules } from "./custom-rules.ts";
import { drawDialog } from "./dialog.ts";
import { dotted, footer } from "./footer.ts";
import { drawFumenCode } from "./free-play.ts";
import { drawHome } from "./home.ts";
import { drawList } from "./list.ts";
import { drawLobby } from "./lobby.ts";
import { drawOptions } from "./options.ts";
import { COLUMNS, centre, MUTED, NOTICE, ROWS } from "./parts.ts";
import { drawPracticePage } from "./practice-page.ts";
import { drawQr } from "./qr.ts";
import { drawReview } from "./review.ts";

type UsedParts = Parts<"client" | "navigation" | "chat" | "notices" | "platform" | "tournaments">;

/** Over the right half of a menu's space, so that a player's own board stays in view. */
const CHAT_OVER = { x: 40, y: 1, width: 40, height: 22 };

/** The view of a screen whose code loads on demand. */
export interface OwnView {
  /** For the last line. */
  readonly help: string;
  draw(out: CellBuffer): void;
}

interface Scene {
  readonly view: OwnView | null;
  readonly screen: Screen;
  readonly menu: Menu;
  readonly extras: Extras;
  readonly qrUrl: string | null;
}

function drawScreenWithoutBoards(out: CellBuffer, { screen, view, menu, extras }: Scene, text: Text): void {
  if (view) view.draw(out);
  else if (screen.kind === "home") drawHome(out, screen, menu, text);
  else if (screen.kind === "options") drawOptions(out, screen, menu, text);
  else if (screen.kind === "lobby") drawLobby(out, screen, extras, menu, text);
  else if (screen.kind === "customRules") drawCustomRules(out, screen, extras.actions, menu);
  else if (screen.kind === "practice") drawPracticePage(out, screen, menu);
  else if (screen.kind === "list") drawList(out, screen, menu);
  centre(out, COLUMNS, ROWS);
  if ("dialog" in screen && screen.dialog) drawDialog(out, screen.dialog, menu);
}

function drawNotice(out: CellBuffer, notice: string, columns: number, height: number): void {
  const lines = wrap(notice, columns).slice(0, 3);
  for (const [row, line] of lines.entries()) {
    out.put(0, height - lines.length + row, " ".repeat(columns), NOTICE);
    out.putIn(0, height - lines.length + row, columns, line, NOTICE, "centre");
  }
}

export function draw(out: CellBuffer, scene: Scene, parts: UsedParts): void {
  const { screen, view, menu, qrUrl } = scene;
  const { text } = parts;
  const isTournament = screen.kind === "tournament";
  const review = screen.kind === "replay" && screen.review?.isAtRest ? screen.review : null;
  const least = ("panels" in screen && !review) || isTournament ? SMALLEST_WINDOW : { columns: COLUMNS, rows: ROWS };
  if (out.columns < least.columns || out.rows < least.rows) {
    for (const [row, line] of wrap(text.device.tooSmall(COLUMNS, ROWS), Math.max(2, out.columns)).entries())
      out.put(0, row, line, { fg: "warning" });
    return;
  }
  if (qrUrl !== null) {
    drawQr(out, qrUrl, text);
    return;
  }
  const code = screen.kind === "match" ? screen.tools?.code : screen.kind === "replay" && screen.code;
  const reviewArea = review && screen.kind === "replay" && !code ? drawReview(out, screen, review, text) : null;
  if (code) drawFumenCode(out, code, menu);
  const boards = "panels" in screen && !review && !code ? drawBoards(out, screen, menu, text) : null;
  const menuArea = centre(out, COLUMNS, ROWS);
  drawScreenWithoutBoards(out, scene, text);
  const chat = "chat" in screen && !isTournament && !boards?.hasChat ? screen.chat : null;
  const chatX = Math.min(CHAT_OVER.x, out.columns - menuArea.x - CHAT_OVER.width);
  if (chat?.isOpen) drawChat(out, { ...CHAT_OVER, x: chatX }, chat, menu, text);

  const { width, height: areaHeight } = reviewArea ?? boards?.area ?? menuArea;
  // Standings and tournaments may take all of a tall window but its last line.
  const height = isTournament || code || (screen.kind === "match" && screen.dialog?.standings) ? out.rows : areaHeight;
  const { width: columns } = centre(out, Math.min(out.columns, Math.max(COLUMNS, width)), height);
  const said = screen.kind === "match" && chat && !chat.isOpen && parts.chat.isFresh ? chat.lines.at(-1) : undefined;
  const notice = noticeOf(parts, screen);
  // In the shortest window the last line is the wells' floor, which a player needs more than the help.
  const isFloor = out.rows === SMALLEST_WINDOW.rows;
  if (isFloor && notice === null && !said && parts.navigation.takesGameKeys) return;
  if (isFloor) out.put(0, height - 1, " ".repeat(columns));
  if (notice !== null) drawNotice(out, notice, columns, height);
  else if (said) out.putIn(0, height - 1, columns, `${said.name}: ${said.text}`, { bold: true }, "centre");
  else if (view) out.putIn(0, height - 1, columns, dotted([view.help], columns), MUTED, "centre");
  else if (screen.kind === "customRules" && screen.keys)
    out.putIn(0, height - 1, columns, screen.keys, MUTED, "centre");
  else out.putIn(0, height - 1, columns, footer(screen, menu, parts, columns, boards?.summary), MUTED, "centre");
}
