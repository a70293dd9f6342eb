import type { Figure } from "./board-picture.ts";
import { STYLES } from "./skins.ts";

/** `w` and `d` are the two players' colours. */
const PICTURE = [
  "w...w.www.w...w...dd..d.d.ddd.d..",
  "w...w.w...w...w...d.d.d.d.d...d..",
  "w.w.w.ww..w...w...d.d.d.d.dd..d..",
  "w.w.w.w...w...w...d.d.d.d.d...d..",
  ".w.w..www.www.www.dd..ddd.ddd.ddd",
];

const { I, L } = STYLES.modern.kinds;

/** The logo: the game's name drawn in blocks. */
export const WORDMARK: Figure = {
  width: Math.max(...PICTURE.map(({ length }) => length)),
  height: PICTURE.length,
  blocks: PICTURE.flatMap((row, line) =>
    [...row].flatMap((mark, x) =>
      mark === "." ? [] : [{ x, y: PICTURE.length - 1 - line, colour: mark === "w" ? I : L, letter: "" }],
    ),
  ),
};
