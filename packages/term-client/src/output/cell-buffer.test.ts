import xterm from "@xterm/headless";
import fc from "fast-check";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { CellBuffer } from "./cell-buffer.ts";
import { difference } from "./difference.ts";
import { truncate, widthOf, wrap } from "./text-width.ts";

const [COLUMNS, ROWS] = [12, 3];
const put = fc.tuple(
  fc.integer({ min: -2, max: COLUMNS }),
  fc.nat(ROWS),
  fc.constantFrom("ab", "明", "x明明│", "e\u0301", " "),
  fc.constantFrom({}, { bg: 0xff0000 }, { fg: "accent", bold: true }, { fg: 0x00ff00, bg: 0xff0000 }),
);

async function shown(outputs) {
  const emulator = new xterm.Terminal({ cols: COLUMNS, rows: ROWS, allowProposedApi: true });
  await new Promise((resolve) => emulator.write(`\x1b[?7l${outputs.join("")}`, resolve));
  return Array.from({ length: ROWS * COLUMNS }, (_, index) => {
    const cell = emulator.buffer.active.getLine(Math.floor(index / COLUMNS)).getCell(index % COLUMNS);
    return [cell.getChars(), cell.getBgColor(), cell.getChars().trim() && [cell.getFgColor(), cell.isBold()]];
  });
}

test("writing the differences leaves the same screen as writing the whole", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.array(put), { minLength: 2, maxLength: 4 }), async (frames) => {
      const buffers = frames.map((puts) => {
        const buffer = new CellBuffer(COLUMNS, ROWS, { depth: 24, theme: "dark", glyphSet: "unicode" });
        for (const each of puts) buffer.put(...each);
        return buffer;
      });
      const differences = buffers.map((buffer, index) => difference(buffers[index - 1] ?? null, buffer));
      expect(await shown(differences)).toEqual(await shown([difference(null, buffers.at(-1))]));
    }),
    { seed: 2026, numRuns: 150 },
  );
});

test("text is cut and wrapped by its width on the screen", () => {
  expect(truncate("小明和小红", 6)).toBe("小明…");
  expect(wrap("one two three", 8)).toEqual(["one two", "three"]);
  expect(wrap("小明和小红", 5)).toEqual(["小明", "和小", "红"]);
});

test.each([
  "小明",
  "한글",
  "ｶﾀ",
  "Ａ",
  "e\u0301",
  "\u0301",
  "Привет",
  "👩‍👩‍👧‍👦",
  "🇯🇵",
  "❤️",
  "❤",
  "1️⃣",
  "👍🏽",
  "a\u200db",
  "©",
])("%j is as wide as string-width says", (text) => {
  expect(widthOf(text)).toBe(stringWidth(text));
});
