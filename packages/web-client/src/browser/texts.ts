import { english, type Host, type Language, type Text } from "@wellduel/client-core";
import { onDemand } from "./updates.ts";

/** English comes with the page. The other languages are fetched when one is first wanted. */
export class Texts {
  /** Nothing is drawn meanwhile, so that no English shows first. */
  isFetching = false;
  #known: Readonly<Partial<Record<Language, Text>>> = { en: english };
  #hasAsked = false;

  in(host: Host, language: Language): Text {
    const known = this.#known[language];
    if (known || this.#hasAsked) return known ?? english;
    this.#hasAsked = true;
    this.isFetching = true;
    const done = (texts = this.#known) => {
      this.#known = texts;
      this.isFetching = false;
      host.redraw();
    };
    onDemand(host, import("@wellduel/client-core/texts"), ({ TEXTS }) => done(TEXTS), done);
    return english;
  }
}
