import * as z from "zod/mini";

/** The length is checked first, so that a huge list is not gone through. */
export const boundedList = <Item extends z.ZodMiniType>(item: Item, least: number, most: number) =>
  z.pipe(
    z.custom<z.input<Item>[]>((value) => Array.isArray(value) && value.length >= least && value.length <= most),
    z.array(item),
  );
