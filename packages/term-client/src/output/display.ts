import { CellBuffer, type Scheme } from "./cell-buffer.ts";
import { difference } from "./difference.ts";
import { type GlyphSet, inGlyphSet } from "./glyph-set.ts";
import { glyphsOf } from "./text-width.ts";

const CSI = "\x1b[";
/** The alternate screen, no cursor, no wrapping at the edge, reports of focus, and pastes in brackets. */
const SET_MODES = `${CSI}?1049h${CSI}?25l${CSI}?7l${CSI}?1004h${CSI}?2004h`;
const RESTORE_MODES = `${CSI}0m${CSI}?2004l${CSI}?1004l${CSI}?7h${CSI}?25h${CSI}?1049l`;
/** Only a terminal with the kitty keyboard protocol answers. */
const ASK_FOR_RELEASES = `${CSI}?u`;
/** Where the cursor stands after one box character tells how the terminal draws them. */
const ASK_FOR_WIDTH = `${CSI}H│${CSI}6n${CSI}H${CSI}3X`;
const ASK_FOR_BACKGROUND = "\x1b]11;?\x1b\\";
const REPORT_RELEASES = `${CSI}>15u`;
const STOP_REPORTING = `${CSI}<u`;
const SAVE_TITLE = `${CSI}22;2t`;
const RESTORE_TITLE = `${CSI}23;2t`;
const titled = (title: string) => `\x1b]2;${title}\x1b\\`;

/** The terminal's modes and what is on its screen. It undoes every mode that it sets. */
export class Display {
  isActive = false;
  reportsReleases = false;
  #shown: CellBuffer | null = null;
  #spare: CellBuffer | null = null;
  #title: string | null = null;

  constructor(private readonly write: (text: string) => void) {}

  get needsFullRedraw(): boolean {
    return this.#shown === null;
  }

  activate(mayAskWidth: boolean): void {
    this.invalidate();
    if (this.isActive) return;
    this.isActive = true;
    this.write(SET_MODES + ASK_FOR_RELEASES + ASK_FOR_BACKGROUND + (mayAskWidth ? ASK_FOR_WIDTH : ""));
  }

  restore(): void {
    if (!this.isActive) return;
    // The keyboard mode belongs to the alternate screen, so it is undone first.
    this.setReportsReleases(false);
    this.setTitle(null);
    this.isActive = false;
    this.write(RESTORE_MODES);
  }

  setReportsReleases(wanted: boolean): void {
    if (!this.isActive || wanted === this.reportsReleases) return;
    this.reportsReleases = wanted;
    this.write(wanted ? REPORT_RELEASES : STOP_REPORTING);
  }

  /** Null gives the window its own title back, or in a terminal that cannot save one, an empty one. */
  setTitle(title: string | null, glyphSet: GlyphSet = "ascii"): void {
    if (!this.isActive || title === this.#title) return;
    const text = glyphsOf(title ?? "").map((glyph) => inGlyphSet(glyphSet, glyph.text));
    this.write(
      (this.#title === null ? SAVE_TITLE : "") + titled(text.join("")) + (title === null ? RESTORE_TITLE : ""),
    );
    this.#title = title;
  }

  ring(): void {
    if (this.isActive) this.write("\x07");
  }

  /** Makes the next frame a full redraw, in case something else has written to the screen. */
  invalidate(): void {
    this.#shown = null;
  }

  /** The terminal answers once it has read all that was written before. */
  askForStatus(): void {
    if (this.isActive) this.write(`${CSI}5n`);
  }

  copy(text: string): void {
    const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("");
    if (this.isActive) this.write(`\x1b]52;c;${btoa(bytes)}\x1b\\`);
  }

  /** Lets `draw` fill a blank screen, and shows it with one write, or none if nothing changed. */
  show(columns: number, rows: number, scheme: Scheme, draw: (buffer: CellBuffer) => void): void {
    if (!this.isActive) return;
    const spare = this.#spare?.suits(columns, rows, scheme) ? this.#spare : null;
    spare?.clear();
    const buffer = spare ?? new CellBuffer(columns, rows, scheme);
    draw(buffer);
    const changes = difference(this.#shown, buffer);
    this.#spare = this.#shown;
    this.#shown = buffer;
    if (changes !== "") this.write(`${CSI}?2026h${changes}${CSI}?2026l`);
  }
}
