import { encode } from "uqr";

/** Rows of modules, true for dark, with a quiet border of this many around them. */
export function qrCode(url: string, border: number): boolean[][] {
  return encode(url, { ecc: "L", border }).data;
}
