import { english, type Language, type Shell, type Text } from "@wellduel/client-core";
import { onDemand } from "./updates.ts";

/** English comes with the page. Chinese is fetched when it is first needed. */
export class Texts {
  #chinese: Text | "unasked" | "loading" = "unasked";

  /** Nothing is drawn meanwhile, so that English does not flash up first. */
  get isFetching(): boolean {
    return this.#chinese === "loading";
  }

  in(shell: Shell, language: Language): Text {
    if (language === "en") return english;
    if (this.#chinese === "unasked") {
      this.#chinese = "loading";
      const use = (text = english) => {
        this.#chinese = text;
        shell.redraw();
      };
      onDemand(shell, import("@wellduel/client-core/chinese"), ({ chinese }) => use(chinese), use);
    }
    return typeof this.#chinese === "string" ? english : this.#chinese;
  }
}
