import { expect, test } from "vitest";
import { answer } from "./attack-case.ts";

const clears = [
  { lines: 4, spin: "none", allClear: false },
  { lines: 2, spin: "full", allClear: true },
];

test("a run is scored under league, unless it names other rules", () => {
  expect([undefined, "modern"].map((rules) => answer(JSON.stringify({ id: 7, rules, clears })))).toEqual([
    { id: 7, sent: [4, 11] },
    { id: 7, sent: [4, 10] },
  ]);
});

test("a wrong case names its field", () => {
  expect(() => answer('{"id":1,"clears":[{"lines":5,"spin":"none","allClear":false}]}')).toThrow(/^clears\.0\.lines/);
});
