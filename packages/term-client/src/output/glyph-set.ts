/** `narrow` is for a terminal that draws box characters and arrows two cells wide; `ascii`, for one with nothing else. */
export type GlyphSet = "unicode" | "narrow" | "ascii";

const [FANCY, PLAIN] = ["│║─═–┌┐└┘├┤╔╗╚╝╟╢←→↑↓·…×±●▲■◆▀▄█▐━", "||-=-++++++++++++<>^v-~x~*^#%'.##="];

/** What is drawn for a glyph, in the same width. */
export function inGlyphSet(set: GlyphSet, glyph: string): string {
  if (set === "unicode" || (glyph.length === 1 && glyph <= "~")) return glyph;
  const plain = PLAIN[FANCY.indexOf(glyph)];
  if (plain || set === "narrow") return plain ?? glyph;
  return /^[ -~]/.exec(glyph.normalize("NFKD"))?.[0] ?? "?";
}
