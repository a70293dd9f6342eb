import type { BoardField, Text } from "@wellduel/client-core";
import { CellBuffer } from "../output/cell-buffer.ts";
import type { Area } from "./chat.ts";
import { drawFieldList } from "./field-list.ts";
import { drawSmallBoards, SMALL_BOARD } from "./small-boards.ts";

/** With the gap on its left. */
export const LIST_COLUMNS = { least: 18, usual: 28, most: 40 };
/** This bounds the time and the bytes that one change of the field can take. */
const MOST_SMALL_BOARDS = 48;

/** How many small boards fit beside the list, of those that are wanted. */
export function gridIn(width: number, height: number, wanted: number) {
  const count = Math.min(wanted, MOST_SMALL_BOARDS);
  const down = Math.floor(height / SMALL_BOARD.rows);
  const mostAcross = Math.floor((width - LIST_COLUMNS.usual - 1) / SMALL_BOARD.columns);
  const across = down < 1 ? 0 : Math.max(0, Math.min(mostAcross, Math.ceil(count / down)));
  return { across, down, columns: across && across * SMALL_BOARD.columns + 1, holds: Math.min(count, across * down) };
}

/** A field changes a few times a second and the player's piece far more often, so each field is drawn once and then copied. */
const pictures = new WeakMap<BoardField, CellBuffer>();

function pictureOf(field: BoardField, { width, height }: Area, { scheme }: CellBuffer, text: Text): CellBuffer {
  const known = pictures.get(field);
  if (known?.suits(width, height, scheme)) return known;
  const picture = new CellBuffer(width, height, scheme);
  const { across, down, columns } = gridIn(width, height, field.boards.filter(({ own }) => !own).length);
  const listWidth = Math.min(LIST_COLUMNS.most, width - columns);
  picture.origin.x = 1;
  drawFieldList(picture, listWidth - 1, height, field, text);
  drawSmallBoards(picture, listWidth, across, down, field);
  pictures.set(field, picture);
  return picture;
}

/** The boards of a match of many seats that are not drawn large: a list, and small boards if there is room. */
export function drawField(out: CellBuffer, area: Area, field: BoardField, text: Text): void {
  out.paste(area.x, area.y, pictureOf(field, area, out, text));
}
