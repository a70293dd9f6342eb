import { expect, test } from "vitest";
import { choice, numbersIn } from "./controls.ts";

function choiceOf(value, values, typed) {
  const chosen = [];
  return { chosen, ...choice("id", "Label", { value, values, typed, show: String, set: (each) => chosen.push(each) }) };
}

test.each([
  ["a speed stops at the top", 8, [0.25, 1, 8], 1, []],
  ["a page stops at the first", 1, [1, 2, 3], -1, []],
  ["a typed number steps up to the next in the list", 4, [1, 3, 5, 7], 1, [5]],
  ["a typed number steps down to the next in the list", 4, [1, 3, 5, 7], -1, [3]],
  ["a number past the end steps back in", 9, [1, 2], -1, [2]],
  ["names wrap forwards", "b", ["a", "b"], 1, ["a"]],
  ["a switch wraps backwards", true, [true, false], -1, [false]],
])("%s", (_, value, values, by, expected) => {
  const { step, canStep, chosen } = choiceOf(value, values);
  step(by);
  expect([chosen, canStep(by)]).toEqual([expected, expected.length > 0]);
});

test("any option is chosen directly, and choosing the present one does nothing", () => {
  const { options, chosen } = choiceOf("b", ["a", "b", "c"]);
  expect(options().map(({ isChosen }) => isChosen)).toEqual([false, true, false]);
  for (const option of options()) option.choose();
  expect(chosen).toEqual(["a", "c"]);
});

test("a whole number in the range may be typed, and nothing else", () => {
  const { entry, chosen } = choiceOf(5, [0, 5, 10], numbersIn({ min: 0, max: 20 }));
  expect(entry).toMatchObject({ min: 0, max: 20, value: "5" });
  expect(["0", " 07 ", "１２", "20", "5"].filter((text) => !entry.submit(text))).toEqual([]);
  expect(["", " ", "21", "-1", "1.5", "1e1", "0x2", "ten", "3 4"].filter(entry.submit)).toEqual([]);
  expect(chosen).toEqual([0, 7, 12, 20]);
});
