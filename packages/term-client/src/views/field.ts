import type { BoardField, Text } from "@wellduel/client-core";
import { CellBuffer } from "../output/cell-buffer.ts";
import type { BoardLayout } from "./board-layout.ts";
import { drawFieldList } from "./field-list.ts";
import { drawSmallBoards } from "./small-boards.ts";

/** A field changes a few times a second and the player's piece far more often, so each field is drawn once and then copied. */
const pictures = new WeakMap<BoardField, { readonly shape: string; readonly picture: CellBuffer }>();

/** The list and the small boards of a match of many seats. It covers the whole layout, so the large boards come after it. */
export function drawField(out: CellBuffer, layout: BoardLayout, field: BoardField, text: Text): void {
  const { width, height, measures } = layout;
  if (!layout.field) return;
  const known = pictures.get(field);
  const shape = [out.columns, out.rows, layout.field.list.x].join();
  const isCurrent = known?.shape === shape && known.picture.suits(width, height, out.scheme);
  const picture = isCurrent ? known.picture : new CellBuffer(width, height, out.scheme);
  if (!isCurrent) {
    const { list, smallBoards } = layout.field;
    drawSmallBoards(picture, smallBoards, field);
    picture.origin.x = list.x;
    drawFieldList(picture, list.width, height, field, text);
    pictures.set(field, { shape, picture });
  }
  out.paste(0, measures.nameRow, picture);
}
