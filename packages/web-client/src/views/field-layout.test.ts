import { expect, test } from "vitest";
import { TILE } from "../canvas/small-boards.ts";
import { fieldLayout, gridOf, seatsToShow } from "./field-layout.ts";
import { FULL_COLUMNS, ROWS } from "./layout.ts";

test.each([
  ["a laptop", 1366, 602, "wide"],
  ["a tablet", 1024, 690, "beside"],
  ["a phone on its side, between the thumbs", 391, 296, "beside"],
  ["a phone", 390, 600, "above"],
])("on %s the player's board is as large as in a duel, whatever the field", (_, width, height, form) => {
  const size = Math.floor(2 * Math.min(width / FULL_COLUMNS, height / ROWS));
  for (const others of [2, 99]) expect(fieldLayout({ width, height }, others, true, 2)).toMatchObject({ form, size });
});

test("the smallest phone still leaves the small boards a strip", () => {
  const { form, size } = fieldLayout({ width: 320, height: 411 }, 99, true, 2);
  expect(form).toBe("above");
  expect(411 - (size / 2) * ROWS).toBeGreaterThanOrEqual(56);
});

test.each([
  [620, 600, 1],
  [250, 42, 1],
  [250, 42, 3],
  [140, 220, 2],
])("any number of small boards fit %i by %i at density %i, and fewer are never smaller", (width, height, density) => {
  let lastSize = 0;
  for (let count = 100; count > 0; count--) {
    const { size, columns, rows, tileRows } = gridOf({ width, height }, count, 12, density);
    expect(columns * rows).toBeGreaterThanOrEqual(count);
    expect((columns * TILE.columns * size) / density).toBeLessThanOrEqual(width + 1e-9);
    expect((rows * tileRows * size) / density).toBeLessThanOrEqual(height + 1e-9);
    expect(size).toBeGreaterThanOrEqual(lastSize);
    lastSize = size;
  }
});

test("boards that are out keep their places until the rest can grow, and come back when a replay is rewound", () => {
  const sizeFor = (count: number) => (count > 4 ? 3 : 4);
  let shown: number[] = [];
  function show(field: string): string {
    const boards = [...field].map((mark, seat) => ({ seat, isOut: mark === "x" }));
    shown = seatsToShow(shown, boards, sizeFor);
    return shown.join("");
  }
  const steps = ["......", ".x....", ".x..x.", "xx..x.", "xxxxxx", ".x...."];
  expect(steps.map(show)).toEqual(["012345", "012345", "0235", "0235", "0235", "012345"]);
});
