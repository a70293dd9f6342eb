import { expect, test } from "vitest";
import { KINDS, RULE_SETS } from "../index.ts";
import { cellsOf, fits } from "./movement.ts";
import { placementOf } from "./placement.ts";

const upTo = (count, from = 0) => Array.from({ length: count }, (_, index) => from + index);

test.each(Object.keys(RULE_SETS))("in %s, every place in a well has its own placement, made once", (name) => {
  const { shapes } = RULE_SETS[name];
  const pieces = KINDS.flatMap((kind) =>
    shapes[kind].facings.flatMap((_, facing) =>
      upTo(20, -5).flatMap((x) => upTo(30, -5).map((y) => ({ kind, facing, x, y }))),
    ),
  ).filter((piece) => fits(shapes, [], piece));
  const placements = pieces.map((piece) => placementOf(shapes, piece));
  expect(placements).toEqual(pieces.map((piece) => ({ kind: piece.kind, cells: cellsOf(shapes, piece) })));
  expect(pieces.filter((piece, index) => placementOf(shapes, { ...piece }) !== placements[index])).toEqual([]);
});
