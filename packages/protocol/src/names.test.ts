import { expect, onTestFinished, test, vi } from "vitest";
import { cleanChat, cleanName, cleanTitle, composed, drawnPart, normalCode } from "./names.ts";

test.each([
  ["  Ada  ", "Ada"],
  ["<b>Ada</b>", "<b>Ada</b>"],
  ["A\x1b[31md\x07\x9ba\n", "A[31mda"],
  ["\u202eadA\u2066\u200f", "adA"],
  ["Zoe\u0301", "Zoé"],
  ["明".repeat(24), "明".repeat(24)],
  ["👩‍👩‍👧‍👦".repeat(24), "👩‍👩‍👧‍👦".repeat(24)],
])("the name %j is shown as %j", (typed, shown) => {
  expect(cleanName(typed)).toBe(shown);
});

test.each(["", "   ", "\x1b\u202e", "\u3164\u200d", "x".repeat(25), `x${"\u0316".repeat(40)}`])(
  "%j is refused with the limit",
  (typed) => {
    expect(() => cleanName(typed)).toThrow("A name needs 1 to 24 visible characters.");
  },
);

const BLANKS = [..."\u2800\u3164\uffa0\u115f\u1160\u303f\ufffc\ufff9\u180e\u{13441}\u{1d159}\u{e0020}\u2003"];

test.each(BLANKS)("%j draws nothing, so it is no name, chat line or title", (blank) => {
  expect(() => cleanName(`${blank} ${blank}\u0301`)).toThrow("visible");
  expect(() => cleanChat(blank)).toThrow("visible");
  expect([cleanTitle(blank), drawnPart(`A${blank}da`, "")]).toEqual([undefined, "Ada"]);
});

test("braille that has dots is a name", () => {
  expect(cleanName("⠁⠀⠙⠁")).toBe("⠁⠀⠙⠁");
});

/** Both are slow for a long text, so their inputs' sizes are what a refusal costs. */
function slowSteps() {
  const [segment, normalize] = [vi.spyOn(Intl.Segmenter.prototype, "segment"), vi.spyOn(String.prototype, "normalize")];
  onTestFinished(() => vi.restoreAllMocks());
  return { segment, normalize };
}

test.each([cleanName, cleanTitle])("a text that is far too long is refused before it is examined", (clean) => {
  const { segment, normalize } = slowSteps();
  expect(() => clean(`${"a".repeat(4000)}中`)).toThrow("characters");
  expect([segment.mock.calls, normalize.mock.calls]).toEqual([[], []]);
});

test("a tower of combining marks is never normalised whole", () => {
  const tower = `a${"\u0301\u0316".repeat(1000)}`;
  const { normalize } = slowSteps();
  expect(() => cleanChat(tower)).toThrow("characters");
  expect([composed(tower), normalCode(tower).length < 65]).toEqual([tower, true]);
  expect(Math.max(...normalize.mock.contexts.map(({ length }) => length))).toBe(64);
});
