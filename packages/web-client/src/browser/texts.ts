import { english, type Host, type Language, type Text } from "@wellduel/client-core";
import { onDemand } from "./updates.ts";

/** English comes with the page. Chinese is fetched when it is first needed. */
export class Texts {
  #chinese: Text | "unasked" | "loading" = "unasked";

  /** Nothing is drawn meanwhile, so that English does not flash up first. */
  get isFetching(): boolean {
    return this.#chinese === "loading";
  }

  in(host: Host, language: Language): Text {
    if (language === "en") return english;
    if (this.#chinese === "unasked") {
      this.#chinese = "loading";
      const use = (text = english) => {
        this.#chinese = text;
        host.redraw();
      };
      onDemand(host, import("@wellduel/client-core/chinese"), ({ chinese }) => use(chinese), use);
    }
    return typeof this.#chinese === "string" ? english : this.#chinese;
  }
}
