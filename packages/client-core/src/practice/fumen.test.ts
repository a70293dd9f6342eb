import { KINDS } from "@wellduel/engine";
import fc from "fast-check";
import { decoder, encoder, Field } from "tetris-fumen";
import { expect, test, vi } from "vitest";
import { isTooTall, pagesToFumen, positionFromFumen, positionToFumen } from "./fumen.ts";

const letters = (from, options) => fc.array(fc.constantFrom(...from), options).map((each) => each.join(""));
const position = fc.record({
  rows: fc
    .array(letters([..."....G", ...KINDS], { minLength: 10, maxLength: 10 }), { maxLength: 23, size: "max" })
    .filter((rows) => rows.at(-1) !== ".........."),
  queue: letters(KINDS, { minLength: 1, maxLength: 250, size: "max" }),
  hold: fc.constantFrom(null, ...KINDS),
});

test("a position survives a trip through fumen", () => {
  fc.assert(
    fc.property(position, (given) => {
      expect(positionFromFumen(positionToFumen(given))).toEqual({ position: given });
    }),
    { seed: 21, numRuns: 100 },
  );
});

const SLOT = { rows: ["GG.GGGGGGG", "G...GGGGGG", "LL........"], queue: "TIO", hold: "S" };
const CODE = positionToFumen(SLOT);

test.each([
  ["white space and breaks", ` ${CODE.replace(/.{12}/g, "$&?\n ")}`],
  ["a viewer's link", `https://fumen.zui.jp/?${CODE}#english.js`],
  ["a link to the list view", `https://harddrop.com/fumen/?d${CODE.slice(1)}`],
  ["a link with more fields", `https://knewjade.github.io/fumen-for-mobile/#?lng=en&d=${CODE}&screen=edit`],
  ["percent-encoding", `http://game.example/practice?fumen=${encodeURIComponent(CODE)}`],
])("a code is read through %s", (_, pasted) => {
  expect(positionFromFumen(pasted)).toEqual({ position: SLOT });
});

test("a v110 code is read", () => {
  // Runs of 200 empty cells, 9 of garbage and 11 empty; then a page with no piece.
  expect(positionFromFumen("v110@neI3qbAAA")).toEqual({
    position: { rows: ["GGGGGGGGG."], queue: "", hold: null },
  });
});

test("without a quiz, the pieces that the pages lock are the queue", () => {
  const page = (type, x, y, lock = true) => ({ operation: { type, rotation: "spawn", x, y }, flags: { lock } });
  const code = encoder.encode([page("I", 1, 0), page("O", 4, 9, false), page("O", 4, 0), page("T", 7, 0)]);
  expect(positionFromFumen(code).position).toEqual({ rows: [], queue: "IOT", hold: null });
});

test.each([
  [" \n", "empty"],
  ["K7QX2", "notFumen"],
  ["v105@7eAAA", "version"],
  ["v115@", "damaged"],
  [CODE.slice(0, -3), "damaged"],
  [`${CODE}<b>`, "damaged"],
  ["v115@////////", "damaged"],
  ["v115@vhAAgH", "blank"],
  [CODE + "A".repeat(30_000), "tooLong"],
])("wrong code %# is refused", (pasted, mistake) => {
  expect(positionFromFumen(pasted)).toEqual({ mistake });
});

test("a code with one character changed is read as valid rows, or refused", () => {
  const change = fc.tuple(fc.integer({ min: 5, max: CODE.length - 1 }), fc.constantFrom(..."AQgw/09z"));
  fc.assert(
    fc.property(change, ([at, digit]) => {
      const read = positionFromFumen(CODE.slice(0, at) + digit + CODE.slice(at + 1));
      expect(read.mistake === "damaged" || read.position.rows.every((row) => /^[.GIOTSZJL]{10}$/.test(row))).toBe(true);
    }),
    { seed: 21, numRuns: 200 },
  );
});

test("of thousands of pages, only as many as a queue has pieces are built", () => {
  const decode = vi.spyOn(decoder, "decode");
  const first = encoder.encode([{ field: Field.create("XXXX______") }]);
  expect(positionFromFumen(first + `vh/${"AAA".repeat(64)}`.repeat(150)).position.rows).toEqual(["GGGG......"]);
  expect(decode.mock.results.map(({ value }) => value.length)).toEqual([250]);
  decode.mockRestore();
});

test("rows above the 23rd are left out, and that is known", () => {
  const tall = { rows: new Array(25).fill("G........."), queue: "T", hold: null };
  expect(positionFromFumen(positionToFumen(tall)).position.rows).toHaveLength(23);
  expect([isTooTall([tall]), isTooTall([SLOT])]).toEqual([true, false]);
});

test("a game's first page has every piece that was seen, and each page its own placement and hold", () => {
  const across = (y, ...xs) => xs.map((x) => [x, y]);
  const code = pagesToFumen([
    { rows: [], queue: "TIO", hold: null, placed: { kind: "I", cells: across(0, 0, 1, 2, 3) } },
    {
      rows: ["IIII......"],
      queue: "OSZ",
      hold: "T",
      placed: { kind: "O", cells: [...across(0, 4, 5), ...across(1, 4, 5)] },
    },
    { rows: ["IIIIOO....", "....OO...."], queue: "SZL", hold: "T" },
  ]);
  expect(decoder.decode(code).map(({ comment, operation }) => [comment, operation?.type])).toEqual([
    ["#Q=[](T)IOSZL", "I"],
    ["#Q=[T](O)SZL", "O"],
    ["#Q=[T](S)ZL", undefined],
  ]);
});
