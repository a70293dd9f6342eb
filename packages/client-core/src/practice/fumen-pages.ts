import { WIDTH } from "@wellduel/engine";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/** A run of cells holds their difference from the page before, plus this. */
const NO_DIFFERENCE = 8;
/** An action's flag for a comment comes after its piece (8 values), rotation (4), cell, and three other flags. */
const commentFlagFor = (cells: number) => 8 * 4 * cells * 2 ** 3;

/**
 * The part of a fumen's data that holds its first pages, or null if any page is malformed. The library builds a whole field
 * for every page, and a page can be three characters, so it is given no more of them than are needed.
 */
export function firstPagesOf(data: string, rows: number, mostPages: number): string | null {
  // One more row, of garbage, lies under the floor.
  const cells = (rows + 1) * WIDTH;
  let at = 0;
  /** Past the end, it gives NaN. */
  function read(digits: number): number {
    let value = 0;
    for (let digit = 0; digit < digits; digit++)
      value += DIGITS.indexOf(data.charAt(at + digit)) * DIGITS.length ** digit;
    at += digits;
    return at > data.length ? Number.NaN : value;
  }
  let [end, pagesWithSameField] = [0, 0];
  for (let page = 0; at < data.length; page++) {
    let filled = pagesWithSameField > 0 ? cells : 0;
    if (pagesWithSameField > 0) pagesWithSameField--;
    while (filled < cells) {
      const run = read(2);
      filled += (run % cells) + 1;
      if (run === NO_DIFFERENCE * cells + cells - 1) pagesWithSameField = read(1);
    }
    const hasComment = Math.floor(read(3) / commentFlagFor(cells)) % 2 === 1;
    // Five digits hold four characters.
    const commentDigits = hasComment ? 5 * Math.ceil(read(2) / 4) : 0;
    at += commentDigits;
    if (filled !== cells || !(at <= data.length)) return null;
    if (page < mostPages) end = at;
  }
  return end === 0 ? null : data.slice(0, end);
}
