import type { Parts } from "@wellduel/client-core";
import type { Display } from "../output/display.ts";
import type { KeyEvent } from "./key-parser.ts";

type UsedParts = Parts<"client" | "navigation" | "notices" | "keyboard" | "platform">;

/** Auto-repeat is faster than this, and tapping is not. */
const AUTO_REPEAT_MS = 100;

/** Hands key events to the game, from a terminal that reports releases or one that does not. */
export class GameKeys {
  #lastEventMs = new Map<string, number>();
  #toldOfOneStep = false;

  constructor(
    private readonly parts: UsedParts,
    private readonly display: Display,
  ) {}

  /** Ctrl is a game key just now, or is about to be made one. Ctrl-C then works from the pause. */
  get takesCtrl(): boolean {
    const { keyboard, navigation } = this.parts;
    const isBound =
      navigation.takesGameKeys && (keyboard.meaningOf("ControlLeft") ?? keyboard.meaningOf("ControlRight")) !== null;
    return this.display.reportsReleases && (isBound || navigation.has("keyPrompt"));
  }

  /** Releases are asked for only where keys play, so that menus and the chat get typed text, from an input method too. */
  follow(): void {
    const { parts, display } = this;
    const { navigation } = parts;
    const practice = navigation.has("handlingBoard");
    const keysPlay = navigation.has("options")
      ? practice || navigation.has("keyPrompt")
      : parts.client.isPlaying && !navigation.has("chat") && !navigation.has("practiceMenu");
    if (display.reportsReleases && !keysPlay) parts.keyboard.releaseAll();
    display.setReportsReleases(parts.keyboard.hasReleases && keysPlay);
    if (!(parts.client.isPlaying || practice) || parts.keyboard.hasReleases || this.#toldOfOneStep) return;
    this.#toldOfOneStep = true;
    parts.notices.show((text) => text.keys.oneStep);
  }

  /** Returns whether the key was the game's. */
  handle(event: KeyEvent): boolean {
    const isTaken = this.display.reportsReleases ? this.#held(event) : this.#oneStep(event);
    // Also for a known letter, since another layout, such as the Bulgarian, may have it on another key.
    if (!isTaken && event.text > "\x7f") this.parts.notices.show((text) => text.keys.otherLayout);
    return isTaken;
  }

  #held({ code, action }: KeyEvent): boolean {
    if (action !== "release") return this.parts.keyboard.press(code, action === "repeat");
    this.parts.keyboard.release(code);
    return true;
  }

  /** A hold cannot be told from a tap, so each event is one step. A key that would lock the piece is ignored at auto-repeat speed. */
  #oneStep({ code: plain, shift, action }: KeyEvent): boolean {
    if (action === "release") return true;
    const { keyboard, platform } = this.parts;
    const code = shift && keyboard.meaningOf(`Shift+${plain}`) ? `Shift+${plain}` : plain;
    const meaning = keyboard.meaningOf(code);
    let repeat = false;
    if (meaning && "key" in meaning && this.parts.navigation.takesGameKeys) {
      const nowMs = platform.clock.now();
      const isHeld = nowMs - (this.#lastEventMs.get(code) ?? Number.NEGATIVE_INFINITY) < AUTO_REPEAT_MS;
      repeat = isHeld && keyboard.target.wouldLock(meaning.seat, meaning.key);
      this.#lastEventMs.set(code, nowMs);
    }
    const taken = keyboard.press(code, repeat);
    keyboard.release(code);
    return taken;
  }
}
