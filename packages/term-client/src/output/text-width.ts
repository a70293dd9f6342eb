import { charactersOf, printable } from "@wellduel/client-core";
import { eastAsianWidth } from "get-east-asian-width";

interface Glyph {
  readonly text: string;
  readonly width: 1 | 2;
}

/** Text of nothing but these needs no Unicode tables, which are slow to load. */
const OWN_GLYPHS = /^[ -~·×±…←-↓─-▟●▲■◆]*$/;

/** string-width agrees with this, but takes longer to load than the client may take to start. */
function cellsOf(character: string): 0 | 1 | 2 {
  const base = /[^\p{M}\p{Default_Ignorable_Code_Point}\p{Cf}]/u.exec(character)?.[0];
  if (!base) return 0;
  return /^\p{Emoji}.*[\ufe0f\u200d]|\p{Emoji_Presentation}/u.test(character)
    ? 2
    : eastAsianWidth(base.codePointAt(0) ?? 0);
}

const REMEMBERED_TEXTS = 2048;
/** The same few labels are laid out on every frame. */
const remembered = new Map<string, readonly Glyph[]>();

/** All text reaches the terminal through here, so no control character does. */
export function glyphsOf(text: string): readonly Glyph[] {
  const known = remembered.get(text);
  if (known) return known;
  const glyphs = OWN_GLYPHS.test(text)
    ? [...text].map((character): Glyph => ({ text: character, width: 1 }))
    : charactersOf(printable(text)).flatMap((character): Glyph[] => {
        const width = cellsOf(character);
        return width === 0 ? [] : [{ text: character, width }];
      });
  if (remembered.size >= REMEMBERED_TEXTS) remembered.clear();
  remembered.set(text, glyphs);
  return glyphs;
}

export function widthOf(text: string): number {
  return glyphsOf(text).reduce((sum, { width }) => sum + width, 0);
}

/** The text, or as much of its start as fits before an ellipsis. */
export function truncate(text: string, columns: number): string {
  if (widthOf(text) <= columns) return text;
  let room = columns - 1;
  const kept = glyphsOf(text).filter(({ width }) => {
    room -= width;
    return room >= 0;
  });
  return `${kept.map((glyph) => glyph.text).join("")}…`;
}

/** Breaks at spaces where it can, and anywhere in a word that is too long, as Chinese needs. */
export function wrap(text: string, columns: number): string[] {
  const lines: string[] = [];
  const joined = (glyphs: readonly Glyph[]) => glyphs.map((glyph) => glyph.text).join("");
  let line: Glyph[] = [];
  let used = 0;
  for (const glyph of glyphsOf(text)) {
    if (used + glyph.width > columns) {
      const space = glyph.width === 1 && glyph.text !== " " ? line.findLastIndex((each) => each.text === " ") : -1;
      lines.push(joined(space > 0 ? line.slice(0, space) : line));
      line = space > 0 ? line.slice(space + 1) : [];
      used = line.reduce((sum, { width }) => sum + width, 0);
    }
    if (used === 0 && glyph.text === " ") continue;
    line.push(glyph);
    used += glyph.width;
  }
  return [...lines, joined(line)];
}
