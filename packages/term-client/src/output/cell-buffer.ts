import { type Colour, type ColourDepth, type Style, THEMES } from "./colours.ts";
import { type GlyphSet, inGlyphSet } from "./glyph-set.ts";
import { glyphsOf, truncate, widthOf } from "./text-width.ts";

/** The right half of a wide glyph. */
export const COVERED = "";

/** An ink is a foreground colour with these bits above it. A blank has none, so any will do for it. */
export const INK = { colour: 0xffffff, bold: 1 << 24, reverse: 1 << 25, none: -1 };

type Align = "left" | "centre" | "right";

/** What a terminal can show, and how its player wants it. */
export interface Scheme {
  readonly depth: ColourDepth;
  readonly theme: keyof typeof THEMES;
  readonly glyphSet: GlyphSet;
}

/** One picture of the whole screen. */
export class CellBuffer {
  /** Added to every position, so that a view can be laid out from its own corner. */
  origin = { x: 0, y: 0 };
  readonly glyphs: string[];
  readonly inks: Int32Array;
  readonly papers: Int32Array;

  constructor(
    readonly columns: number,
    readonly rows: number,
    readonly scheme: Scheme,
  ) {
    this.glyphs = new Array<string>(columns * rows);
    this.inks = new Int32Array(columns * rows);
    this.papers = new Int32Array(columns * rows);
    this.clear();
  }

  suits(columns: number, rows: number, { depth, theme, glyphSet }: Scheme): boolean {
    const { scheme } = this;
    const isSameScheme = scheme.depth === depth && scheme.theme === theme && scheme.glyphSet === glyphSet;
    return isSameScheme && this.columns === columns && this.rows === rows;
  }

  clear(): void {
    this.origin = { x: 0, y: 0 };
    this.glyphs.fill(" ");
    this.inks.fill(INK.none);
    this.papers.fill(this.#rgb("background"));
  }

  /** Returns the column after the text. What falls off the screen is dropped. */
  put(x: number, y: number, text: string, { fg = "text", bg = "background", bold, highlight }: Style = {}): number {
    const { depth, glyphSet } = this.scheme;
    const isReversed = depth === 1 && highlight;
    const ink = this.#rgb(fg) | (bold ? INK.bold : 0) | (isReversed ? INK.reverse : 0);
    const paper = this.#rgb(bg);
    const row = y + this.origin.y;
    let column = x + this.origin.x;
    for (const { text: glyph, width } of glyphsOf(text)) {
      if (row >= 0 && row < this.rows && column >= 0 && column + width <= this.columns) {
        const index = row * this.columns + column;
        this.#set(index, inGlyphSet(glyphSet, glyph), glyph === " " && !isReversed ? INK.none : ink, paper);
        if (width === 2) this.#set(index + 1, glyphSet === "ascii" ? " " : COVERED, ink, paper);
      }
      column += width;
    }
    return column - this.origin.x;
  }

  /** Writes within `width` columns, cutting the text short if it must. */
  putIn(x: number, y: number, width: number, text: string, style: Style = {}, align: Align = "left"): void {
    const fitted = truncate(text, width);
    const spare = width - widthOf(fitted);
    this.put(x + (align === "left" ? 0 : align === "right" ? spare : spare >> 1), y, fitted, style);
  }

  /** Copies a picture to a blank area, which must be wholly on the screen. */
  paste(x: number, y: number, { columns, rows, glyphs, inks, papers }: CellBuffer): void {
    for (let row = 0; row < rows; row++) {
      const [from, to] = [row * columns, (row + y + this.origin.y) * this.columns + x + this.origin.x];
      for (let column = 0; column < columns; column++) this.glyphs[to + column] = glyphs[from + column] ?? " ";
      this.inks.set(inks.subarray(from, from + columns), to);
      this.papers.set(papers.subarray(from, from + columns), to);
    }
  }

  #rgb(colour: Colour): number {
    if (this.scheme.depth === 1) return 0;
    return typeof colour === "number" ? colour : THEMES[this.scheme.theme][colour];
  }

  /** Overwriting either half of a wide glyph blanks the other. */
  #set(index: number, glyph: string, ink: number, paper: number): void {
    const { glyphs } = this;
    if (glyphs[index] === COVERED && glyph !== COVERED) glyphs[index - 1] = " ";
    if (glyphs[index + 1] === COVERED) glyphs[index + 1] = " ";
    glyphs[index] = glyph;
    this.inks[index] = ink;
    this.papers[index] = paper;
  }
}
