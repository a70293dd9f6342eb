import { AnyRefusal, type Cancel, type Clock } from "@wellduel/protocol";
import type { Text } from "../i18n/english.ts";
import { errorText } from "../i18n/languages.ts";

const SHOWN_MS = 6000;

/** A notice is worded when it is drawn, so that it follows a change of language. */
export type Notice = (text: Text) => string;

/** The one-line message at the edge of the screen. Each replaces the one before. */
export class Notices {
  #latest: Notice | null = null;
  #hasExpired = false;
  #cancelTimer: Cancel | null = null;

  constructor(
    private readonly clock: Clock,
    private readonly onChange: () => void,
  ) {}

  get current(): Notice | null {
    return this.#hasExpired ? null : this.#latest;
  }

  /** Outlasts its time on screen, so that a client that has stopped can keep saying why. */
  get latest(): Notice | null {
    return this.#latest;
  }

  show(notice: Notice, shownMs = SHOWN_MS): void {
    this.clear();
    this.#latest = notice;
    this.#hasExpired = false;
    this.#cancelTimer = this.clock.after(shownMs, () => {
      this.#hasExpired = true;
      this.onChange();
    });
    this.onChange();
  }

  /** Shows a refusal in the player's language. Any other error is a request that got no answer. */
  showError(error: unknown): void {
    this.show((text) => (error instanceof AnyRefusal ? errorText(text, error) : text.records.unreachable));
  }

  clear(): void {
    this.#latest = null;
    this.#cancelTimer?.();
  }
}
