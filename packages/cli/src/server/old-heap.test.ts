import { expect, test } from "vitest";
import { growthPercent, isFragmented } from "./old-heap.ts";

const readings = (sizeMb, usedMb) => usedMb.map((mb) => ({ sizeBytes: sizeMb * 2 ** 20, usedBytes: mb * 2 ** 20 }));

test.each([
  ["has been read once", [40], 20],
  ["takes in little", [40, 41, 42], 20],
  ["takes in half its size", [40, 50, 60], 50],
  ["takes in as much, with collections between", [40, 48, 40, 48, 40, 44], 50],
  ["takes in over 24 MB", [40, 400], 60],
  ["is large", [200, 300], 20],
])("an old heap that %s, %j MB, may grow by %i percent", (_, usedMb, percent) => {
  expect(growthPercent(readings(400, usedMb))).toBe(percent);
});

test.each([
  ["gaps that stay", 150, [100, 120, 100], true],
  ["space that a collection freed", 150, [140, 100, 110], false],
  ["gaps that have been filled", 150, [100, 120, 140], false],
  ["gaps that are a small share", 400, [350, 360], false],
  ["gaps of only a few MB", 30, [20, 21], false],
])("with %s, an old heap of %i MB that holds %j is fragmented: %s", (_, sizeMb, usedMb, expected) => {
  expect(isFragmented(readings(sizeMb, usedMb))).toBe(expected);
});
