import { REVIEW_TEXTS } from "../i18n/review-texts.ts";
import type { LoadedPart } from "../navigation/part-loader.ts";
import { action } from "../screens/controls.ts";
import type { AllParts } from "../screens/parts.ts";
import type { ReplayScreen } from "../screens/replay.ts";
import { fumenCode, fumenDialog } from "./fumen-dialog.ts";
import { reviewPane } from "./pane.ts";
import { Reviews } from "./reviews.ts";
import { pickedSeat } from "./seats.ts";
import { TakeOver } from "./take-over.ts";

/** What a replay offers besides watching: its review, playing on from a frame, and copying as a fumen. It loads on demand. */
export class ReplayTools implements LoadedPart {
  #reviews: Reviews | null = null;
  readonly #takeOver: TakeOver;

  constructor(private readonly parts: AllParts) {
    this.#takeOver = new TakeOver(parts);
  }

  /** A replay that was left for a practice game keeps its reviews. */
  reconcile(): void {
    const { navigation } = this.parts;
    const layer = navigation.find("replay");
    if (!layer) navigation.close("replayDialog");
    if (!layer && this.#takeOver.isAway) return;
    const playback = layer?.playback ?? null;
    if (playback !== (this.#reviews?.playback ?? null)) {
      this.stop();
      this.#reviews = playback && new Reviews(this.parts, playback);
    }
    this.#reviews?.follow(layer?.review);
  }

  stop(): void {
    this.#reviews?.follow(undefined);
  }

  /** Returns whether the key was used, or null to leave it to the replay's own keys. */
  press(code: string): boolean | null {
    if (this.parts.navigation.has("replayDialog")) return false;
    const run = this.#reviews && this.#keys(this.#reviews)[code];
    run?.();
    return run ? true : null;
  }

  adapt(screen: ReplayScreen): ReplayScreen {
    const reviews = this.#reviews;
    if (!reviews) return screen;
    const { text, platform } = this.parts;
    const words = REVIEW_TEXTS[text.locale];
    const review = reviewPane(this.parts, reviews, screen.skin);
    const keys = this.#keys(reviews);
    const tool = (id: string, label: string, key: string) => ({
      ...action(id, label, () => keys[`Key${key}`]?.()),
      key,
    });
    const takeOver = tool("takeOver", review?.comparison ? words.retry : words.takeOver.title, "T");
    const fumen = tool("fumen", words.fumen.title, "F");
    const hint = ({ key, label }: typeof fumen) => `${key} ${label}`;
    const code = fumenCode(this.parts);
    const dialog = code ? null : (this.#dialog(reviews) ?? screen.dialog);
    const [play, ...otherHelp] = screen.help.split("  ");
    if (!review) {
      const tools = [...(platform.analyst ? [tool("review", text.replay.review, "R")] : []), takeOver, fumen];
      // A narrow footer drops keys from its end, and only the speed's key shows the speed.
      const [seek, speed, ...rest] = otherHelp;
      const help = [play, seek, speed, ...tools.map(hint), ...rest].join("  ");
      return { ...screen, dialog, code, tools, help };
    }
    const steps = [tool("previousFinding", words.previous, "B"), tool("nextFinding", words.next, "N")];
    const help = [
      review.control && `R ${review.control.label}`,
      review.findings.length > 0 && `${review.comparison ? "↑↓" : "BN"} ${words.mistake}`,
      (review.comparison || !review.isAtRest) && hint(takeOver),
      play,
      review.board && `QW ${words.board}`,
      hint(fumen),
      otherHelp.at(-1),
    ];
    return {
      ...screen,
      ...{ dialog, code, review, caption: review.title, verdict: null },
      tools: [takeOver, ...(review.findings.length > 0 ? steps : []), fumen],
      help: help.filter(Boolean).join("  "),
    };
  }

  #dialog(reviews: Reviews) {
    const layer = this.parts.navigation.find("replayDialog");
    if (!layer) return null;
    return layer.about === "fumen" ? fumenDialog(this.parts, reviews, layer) : this.#takeOver.dialog(reviews, layer);
  }

  #keys(reviews: Reviews): Readonly<Record<string, (() => void) | undefined>> {
    const { navigation, shell } = this.parts;
    const [previous, next] = [() => reviews.step(-1), () => reviews.step(1)];
    const takeOver = () => this.#takeOver.ask(reviews);
    function openFumen(): void {
      reviews.playback.isPlaying = false;
      navigation.open({ kind: "replayDialog", about: "fumen", seat: seat() });
    }
    const seat = () => pickedSeat(this.parts, reviews.playback, reviews.seat);
    const always = { KeyT: takeOver, KeyF: openFumen };
    if (reviews.seat === null) return { ...always, KeyR: this.parts.platform.analyst && (() => reviews.open()) };
    return {
      ...always,
      ...{ KeyB: previous, KeyN: next, KeyR: () => reviews.toggle() },
      ...{ KeyQ: () => reviews.stepBoard(-1), KeyW: () => reviews.stepBoard(1) },
      ...(reviews.isAtRest && { ArrowUp: previous, ArrowDown: next }),
      // In a browser, Enter presses the button that has the focus.
      ...(reviews.shownFinding && shell.kind === "terminal" && { Enter: takeOver }),
    };
  }
}
