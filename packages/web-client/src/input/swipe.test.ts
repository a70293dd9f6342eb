import { expect, test } from "vitest";
import { Swipe } from "./swipe.ts";

function keysOf(...points) {
  const swipe = new Swipe({ x: 0, y: 0, ms: 0 }, 20, "cw");
  const [last, ...before] = points.map(([x, y, ms]) => ({ x, y, ms })).reverse();
  return [...before.reverse().flatMap((point) => swipe.move(point)), ...swipe.end(last)].join(" ");
}

test.each([
  ["a tap turns", [[3, 2, 80]], "cw"],
  ["a long press does nothing", [[3, 2, 800]], ""],
  [
    "a drag moves a cell for each step, there and back",
    [
      [45, 5, 200],
      [15, 5, 400],
    ],
    "right right left",
  ],
  [
    "a slow drag down lowers",
    [
      [0, 25, 200],
      [0, 45, 400],
    ],
    "soft soft",
  ],
  [
    "a flick down drops, and does not wander",
    [
      [12, 30, 20],
      [25, 65, 40],
    ],
    "soft soft soft hard",
  ],
  [
    "a flick that rests before lifting does not drop",
    [
      [0, 45, 20],
      [0, 45, 400],
    ],
    "soft soft",
  ],
  ["a flick up holds", [[0, -50, 40]], "hold"],
])("%s", (_, points, keys) => {
  expect(keysOf(...points)).toBe(keys);
});
