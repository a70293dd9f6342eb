import type { Text } from "@wellduel/client-core";
import { qrCode } from "@wellduel/client-core/qr-code";
import type { CellBuffer } from "../output/cell-buffer.ts";

const BORDER = 2;
const WHITE_ON_BLACK = { fg: 0xffffff, bg: 0x000000 };
/** By which of its two modules are in ink: the lower, then the upper. */
const HALVES = " ▄▀█";

/** In the middle of the screen. A module is half a row, or where half blocks cannot be trusted, two whole spaces. */
export function drawQr(out: CellBuffer, url: string, text: Text): void {
  const { depth, theme, glyphSet } = out.scheme;
  const modules = qrCode(url, BORDER);
  const size = modules.length;
  const isFine = glyphSet === "unicode";
  const [columns, rows] = isFine ? [size, Math.ceil(size / 2)] : [2 * size, size];
  const [left, top] = [(out.columns - columns) >> 1, (out.rows - rows - 1) >> 1];
  const fits = left >= 0 && top >= 0;
  out.putIn(
    0,
    fits ? top + rows : out.rows >> 1,
    out.columns,
    fits ? url : text.device.tooSmall(Math.max(80, columns), rows + 1),
    {},
    "centre",
  );
  // With no colour the ink is the terminal's own, which on a light one is dark.
  const inksDark = depth === 1 && theme === "light";
  const isInked = (x: number, y: number) => y < size && modules[y]?.[x] === inksDark;
  for (let row = 0; fits && row < rows; row++) {
    for (let x = 0; x < size; x++) {
      if (isFine)
        out.put(
          left + x,
          top + row,
          HALVES.charAt(2 * Number(isInked(x, 2 * row)) + Number(isInked(x, 2 * row + 1))),
          WHITE_ON_BLACK,
        );
      else out.put(left + 2 * x, top + row, "  ", isInked(x, row) ? { bg: 0xffffff, highlight: true } : WHITE_ON_BLACK);
    }
  }
}
