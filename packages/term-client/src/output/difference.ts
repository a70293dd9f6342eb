import { type CellBuffer, COVERED, INK } from "./cell-buffer.ts";
import { type ColourDepth, colourCode } from "./colours.ts";

const CSI = "\x1b[";
/** Up to this many changes are written colour by colour, since a colour costs more bytes than a move. */
const MOST_TO_SORT = 200;
const MOST_BACKSPACES = 4;

/** The terminal's colours and cursor as the output so far has left them. It starts out knowing neither. */
class Pen {
  output = "";
  #ink = INK.none;
  #paper = -1;
  #flags = -1;
  #cursor: { readonly x: number; readonly y: number } | null = null;

  constructor(private readonly depth: ColourDepth) {}

  moveTo(x: number, y: number): void {
    const at = this.#cursor;
    if (at?.y === y && x >= at.x) this.output += x === at.x ? "" : `${CSI}${x - at.x}C`;
    else if (at?.y === y - 1 && x <= at.x && at.x - x <= MOST_BACKSPACES)
      this.output += `${CSI}B${"\b".repeat(at.x - x)}`;
    else this.output += `${CSI}${y + 1};${x + 1}H`;
  }

  /** Sets only what differs, using nothing that the terminal lacks. */
  setColours(ink: number, paper: number): void {
    const codes: string[] = [];
    const flags = ink === INK.none ? Math.max(0, this.#flags) & INK.bold : ink & ~INK.colour;
    if (flags !== this.#flags) {
      codes.push("0", ...(flags & INK.bold ? ["1"] : []), ...(flags & INK.reverse ? ["7"] : []));
      this.#flags = flags;
      this.#ink = INK.none;
      this.#paper = -1;
    }
    if (this.depth > 1 && ink !== INK.none && ink !== this.#ink)
      codes.push(colourCode(ink & INK.colour, 30, this.depth));
    if (this.depth > 1 && paper !== this.#paper) codes.push(colourCode(paper, 40, this.depth));
    if (ink !== INK.none) this.#ink = ink;
    this.#paper = paper;
    if (codes.length > 0) this.output += `${CSI}${codes.join(";")}m`;
  }

  /** Terminals disagree on the width of much that is not ASCII, and on the last column, so after those the cursor is placed anew. */
  write(glyph: string, x: number, y: number, isWide: boolean, isLast: boolean): void {
    // A terminal may draw a wide glyph in one column, and then the other must not keep what it had.
    this.output += isWide ? `${CSI}2X${glyph}` : glyph;
    this.#cursor = glyph.length === 1 && glyph <= "~" && !isLast ? { x: x + 1, y } : null;
  }
}

/** A large window is nearly all blanks, so each run of them is written in one step. */
function whole({ glyphs, inks, papers, columns, scheme }: CellBuffer): string {
  const pen = new Pen(scheme.depth);
  const isBlank = (index: number) => glyphs[index] === " " && inks[index] === INK.none;
  for (let index = 0, end = 1; index < glyphs.length; index = end++) {
    if (glyphs[index] === COVERED) continue;
    const [x, y] = [index % columns, Math.floor(index / columns)];
    while (isBlank(index) && end % columns !== 0 && isBlank(end) && papers[end] === papers[index]) end++;
    pen.moveTo(x, y);
    pen.setColours(inks[index] ?? INK.none, papers[index] ?? 0);
    pen.output += " ".repeat(end - index - 1);
    pen.write(glyphs[index] ?? " ", x + end - index - 1, y, glyphs[index + 1] === COVERED, end % columns === 0);
  }
  return pen.output;
}

/** What to write to a terminal that shows `before`, for it to show `after`. Null stands for a screen in an unknown state. */
export function difference(before: CellBuffer | null, after: CellBuffer): string {
  const { glyphs, inks, papers, columns } = after;
  if (before?.columns !== columns || before.rows !== after.rows) return whole(after);
  const changed: number[] = [];
  for (let index = 0; index < glyphs.length; index++) {
    const isSame =
      before.glyphs[index] === glyphs[index] &&
      before.inks[index] === inks[index] &&
      before.papers[index] === papers[index];
    if (!isSame && glyphs[index] !== COVERED) changed.push(index);
  }
  // A blank goes with the glyph after it, whose ink it can share.
  const inkAt = (index: number) =>
    (inks[index] === INK.none && papers[index + 1] === papers[index] ? inks[index + 1] : inks[index]) ?? 0;
  const isPlain = (index: number) =>
    glyphs[index + 1] !== COVERED && before.glyphs[index] !== COVERED && before.glyphs[index + 1] !== COVERED;
  if (changed.length <= MOST_TO_SORT && changed.every(isPlain))
    changed.sort((a, b) => (papers[a] ?? 0) - (papers[b] ?? 0) || inkAt(a) - inkAt(b) || a - b);

  const pen = new Pen(after.scheme.depth);
  for (const index of changed) {
    const [x, y] = [index % columns, Math.floor(index / columns)];
    pen.moveTo(x, y);
    pen.setColours(inks[index] ?? INK.none, papers[index] ?? 0);
    pen.write(glyphs[index] ?? " ", x, y, glyphs[index + 1] === COVERED, x === columns - 1);
  }
  return pen.output;
}
