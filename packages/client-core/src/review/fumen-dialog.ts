import { positionOf } from "@wellduel/engine/match";
import { practiceTextIn } from "../i18n/practice-texts.ts";
import { REVIEW_TEXTS } from "../i18n/review-texts.ts";
import type { ReplayDialogLayer } from "../navigation/layers.ts";
import { copyFumen } from "../practice/copy-fumen.ts";
import { type FumenPage, pagesToFumen } from "../practice/fumen.ts";
import { action } from "../screens/controls.ts";
import type { Dialog } from "../screens/dialogs.ts";
import type { Parts } from "../screens/parts.ts";
import type { FumenCode } from "../screens/practice-screen.ts";
import { inParts } from "../state/in-parts.ts";
import { pagesOf } from "./positions.ts";
import type { Reviews } from "./reviews.ts";
import { boardChoice } from "./seats.ts";

export function fumenDialog(
  parts: Parts<"navigation" | "notices" | "platform" | "shell">,
  reviews: Reviews,
  layer: ReplayDialogLayer,
): Dialog {
  const { text, navigation, platform } = parts;
  const words = REVIEW_TEXTS[text.locale];
  const { playback } = reviews;
  function copy(of: "position" | "game", pages: readonly FumenPage[], code = pagesToFumen(pages)): void {
    copyFumen(parts, pages, code);
    // Many terminals ignore a request to copy, and none says so. The code is shown, to be selected by hand.
    if (parts.shell.kind === "terminal" && navigation.has("replay") && !navigation.has("replayDialog"))
      navigation.open({ ...layer, copied: { of, code } });
  }
  function copyPosition(): void {
    navigation.close("replayDialog");
    copy("position", [positionOf(reviews.boardOf(layer.seat))]);
  }
  async function copyGame(): Promise<void> {
    navigation.close("replayDialog");
    const pages = await inParts(pagesOf(playback.file, layer.seat), platform.clock, platform.schedule);
    // By ssh, the time that this takes then counts against the player's share of the server.
    copy("game", pages, await platform.schedule?.(() => pagesToFumen(pages)));
  }
  const board = boardChoice(parts, playback, layer.seat, (seat) => navigation.open({ ...layer, seat }));
  return {
    id: "fumen",
    title: words.fumen.title,
    lines: [words.fumen.about],
    table: [],
    choices: board ? [board] : [],
    actions: [
      action("copyPosition", words.fumen.position, copyPosition),
      action("copyGame", words.fumen.game, copyGame),
      action("cancel", words.cancel, () => navigation.back()),
    ],
  };
}

export function fumenCode({ text, navigation }: Parts<"navigation">): FumenCode | null {
  const copied = navigation.find("replayDialog")?.copied;
  if (!copied) return null;
  const actions = [action("back", text.back, () => navigation.back())];
  return { title: practiceTextIn(text).fumen[copied.of], code: copied.code, note: "", actions };
}
