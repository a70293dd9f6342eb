import type { Preferences } from "@wellduel/client-core";
import type { Scheme } from "./cell-buffer.ts";
import type { ColourDepth } from "./colours.ts";
import type { GlyphSet } from "./glyph-set.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

/** In the order that POSIX gives them. */
export function localeIn({ LC_ALL, LC_MESSAGES, LANG }: Environment): string {
  return LC_ALL || LC_MESSAGES || LANG || "";
}

/** A locale that names no encoding is common in containers and over ssh, and says nothing of the terminal. */
export function mayBeUtf8({ LC_ALL, LC_CTYPE, LANG }: Environment): boolean {
  return !/\.(?!utf-?8)/i.test(LC_ALL || LC_CTYPE || LANG || "");
}

/** By where the cursor stands after one box character in the first column. */
const GLYPH_SETS: Readonly<Record<number, GlyphSet>> = { 2: "unicode", 3: "narrow" };

/** What is known of a terminal, from its environment and its answers to queries. */
export class Capabilities {
  isLight = false;
  /** It has answered one query, so it can be expected to answer others. */
  answers = false;
  #glyphSet: GlyphSet;

  constructor(
    private readonly depth: ColourDepth,
    isUtf8: boolean,
  ) {
    this.#glyphSet = isUtf8 ? "unicode" : "ascii";
  }

  /** Only the first report counts: F3 with a modifier sends the same bytes. */
  cursorIsAt(column: number): void {
    if (!this.answers) this.#glyphSet = GLYPH_SETS[column] ?? "ascii";
    this.answers = true;
  }

  schemeFor({ theme, ascii }: Preferences): Scheme {
    const glyphSet = ascii === "auto" ? this.#glyphSet : ascii === "on" ? "ascii" : "unicode";
    return { depth: this.depth, theme: theme === "auto" ? (this.isLight ? "light" : "dark") : theme, glyphSet };
  }
}
