import fc from "fast-check";
import { expect, test } from "vitest";
import { KeyParser } from "./key-parser.ts";

function parse(...chunks) {
  const parser = new KeyParser();
  return [...chunks.flatMap((chunk) => parser.feed(Buffer.from(chunk))), ...parser.decide()];
}

const CASES = [
  ["\x1b[D", [{ code: "ArrowLeft", shift: false, action: "press" }]],
  ["\x1bOA", [{ code: "ArrowUp" }]],
  ["\x1b[1;2C", [{ code: "ArrowRight", shift: true }]],
  ["\x1b[b", [{ code: "ArrowDown", shift: true }]],
  ["Z", [{ code: "KeyZ", text: "Z", shift: true }]],
  ["明", [{ code: "", text: "明" }]],
  ["с", [{ code: "KeyC", text: "с", shift: false }]],
  ["Ф", [{ code: "KeyA", text: "Ф", shift: true }]],
  ["\x1b[1089u", [{ code: "KeyC" }]],
  [
    "\x1b[E\x1b[1;1:3E\x1b[57427~\x1b[7~\x1b[8~",
    ["Numpad5", "Numpad5", "Numpad5", "Home", "End"].map((code) => ({ code })),
  ],
  ["\x1b[200~с\x1b[201~", [{ code: "", text: "с" }]],
  ["\x03", [{ code: "KeyC", ctrl: true }]],
  ["\x1b[99;5u", [{ code: "KeyC", ctrl: true }]],
  [
    "\x1b[1;129D\x1b[1;129:3D",
    [
      { code: "ArrowLeft", shift: false, action: "press" },
      { code: "ArrowLeft", action: "release" },
    ],
  ],
  ["\x1b[1103::122;1:2u", [{ code: "KeyZ", action: "repeat" }]],
  ["\x1b[57441;2u", [{ code: "ShiftLeft" }]],
  ["\x1b[?0u\x1b[I\x1b[O", [{ kind: "releasesOffered" }, { kind: "blur" }]],
  [
    "\x1b[57442;5u\x1b[57417u;7\x1b[3~",
    ["ControlLeft", "Numpad4", "Semicolon", "Digit7", "Delete"].map((code) => ({ code })),
  ],
  ["\x1b]11;rgb:ffff/fafa/f0f0\x1b\\\x1b[1;3R\x1b[0n", [{ isLight: true }, { column: 3 }, { kind: "status" }]],
  ["\x1b]11;rgb:0/1/2\x07", [{ isLight: false }]],
  ["\x1b[200~t\r\x1b[201~t", [{ code: "", text: "t" }, { code: "", text: " " }, { code: "KeyT" }]],
  ["\x1b]z", [{ code: "KeyZ" }]],
  ["\x1b[15~\x1bOP\x1bx", []],
  [`\x1b[${"1".repeat(500)}D`, []],
];

test.each([...CASES, ["\x1b", [{ code: "Escape" }]], ["\x1b\x1b[A", [{ code: "Escape" }, { code: "ArrowUp" }]]])(
  "%j",
  (bytes, events) => {
    expect(parse(bytes)).toMatchObject(events);
  },
);

test.each([
  ["Russian", "ячсфц ю.", "Z X C A W Space Period Slash"],
  ["Ukrainian", "іїє", "S BracketRight Quote"],
  ["Greek", "ζχψσ; ςΣ", "Z X C S Q Space W S"],
  ["Hebrew", "זסבA/'ץ.", "Z X C A Q W Period Slash"],
  ["Arabic", "ئءؤشزظ", "Z X C A Period Slash"],
  ["Thai", "ผปแฟไะ", "Z X C A W T"],
  ["Russian and then Latin", "с.c.", "C Slash C Period"],
])("in %s, keys are known by their place", (_, typed, places) => {
  expect(parse(typed).map(({ code }) => code.replace("Key", ""))).toEqual(places.split(" "));
});

test("any split of any bytes gives the same keys", () => {
  const part = fc.oneof(
    fc.constantFrom(...CASES.map(([text]) => [...Buffer.from(text)])),
    fc.array(fc.nat(255), { maxLength: 4 }),
  );
  fc.assert(
    fc.property(fc.array(part), fc.integer({ min: 1, max: 5 }), (parts, stride) => {
      const bytes = parts.flat();
      const chunks = bytes.flatMap((_, index) => (index % stride ? [] : [bytes.slice(index, index + stride)]));
      expect(parse(...chunks)).toEqual(parse(bytes));
    }),
    { seed: 2026, numRuns: 500 },
  );
});

test("no bytes make it throw, or hold on to more than one short sequence", () => {
  const start = fc.constantFrom("", "\x1b[", "\x1b]11;", "\x1bO", "\x1b[99999999999999999999");
  const filler = fc.oneof(fc.uint8Array({ maxLength: 300 }), fc.stringMatching(/^[0-9;:]{100,300}$/));
  fc.assert(
    fc.property(fc.array(fc.tuple(start, filler)), (parts) => {
      const parser = new KeyParser();
      for (const bytes of parts.flat().map((part) => Buffer.from(part))) {
        expect(parser.feed(bytes).length).toBeLessThanOrEqual(2 * bytes.length + 3);
        expect(parser.heldLength).toBeLessThanOrEqual(64);
      }
    }),
    { seed: 2026, numRuns: 300 },
  );
});
