import { expect, test } from "vitest";
import { growthPercent, isFragmented } from "./old-heap.ts";

const bytesOf = (mb) => mb * 2 ** 20;

test.each([
  ["has been read once", [40], 20],
  ["takes in little", [40, 41, 42], 20],
  ["takes in 16 MB", [40, 48, 56], 40],
  ["takes in as much, with collections between", [40, 46, 40, 46, 40, 44], 40],
  ["takes in over 20 MB", [40, 400], 50],
  ["is large", [200, 300], 20],
])("an old heap that %s, %j MB, may grow by %i percent", (_, usedMb, percent) => {
  expect(growthPercent(usedMb.map(bytesOf))).toBe(percent);
});

test.each([
  [150, 120, true],
  [150, 140, false],
  [400, 350, false],
  [60, 44, false],
])("an old heap of %i MB that holds %i is fragmented: %s", (sizeMb, usedMb, expected) => {
  expect(isFragmented(bytesOf(sizeMb), bytesOf(usedMb))).toBe(expected);
});
