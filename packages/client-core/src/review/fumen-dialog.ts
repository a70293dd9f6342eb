import { positionOf } from "@wellduel/engine/match";
import { REVIEW_TEXTS } from "../i18n/review-texts.ts";
import type { ReplayDialogLayer } from "../navigation/layers.ts";
import { copyFumen } from "../practice/copy-fumen.ts";
import { action } from "../screens/controls.ts";
import type { Dialog } from "../screens/dialogs.ts";
import type { Parts } from "../screens/parts.ts";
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
  function copyPosition(): void {
    navigation.close("replayDialog");
    copyFumen(parts, [positionOf(reviews.boardOf(layer.seat))]);
  }
  async function copyGame(): Promise<void> {
    navigation.close("replayDialog");
    copyFumen(parts, await inParts(pagesOf(playback.file, layer.seat), platform.clock, platform.schedule));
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
