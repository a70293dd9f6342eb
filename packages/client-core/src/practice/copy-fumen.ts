import { practiceTextIn } from "../i18n/practice-texts.ts";
import type { Parts } from "../screens/parts.ts";
import { FUMEN_ROWS, type FumenPage, isTooTall, pagesToFumen } from "./fumen.ts";

/** Puts a position or a game on the clipboard, and tells the player what came of that. */
export async function copyFumen(
  { shell, notices }: Parts<"shell" | "notices">,
  pages: readonly FumenPage[],
  code = pagesToFumen(pages),
): Promise<void> {
  const isCopied = await shell.copy?.(code);
  notices.show((text) => {
    const words = practiceTextIn(text).fumen;
    if (!isCopied) return words.notCopied;
    const done = shell.kind === "terminal" ? words.sentToClipboard : words.copied;
    return isTooTall(pages) ? `${done} ${words.tooTall(FUMEN_ROWS)}` : done;
  });
}
