import { expect, test } from "vitest";
import { CellBuffer } from "../output/cell-buffer.ts";
import { widthOf } from "../output/text-width.ts";
import { drawBracket } from "./bracket.ts";
import { bandsOf, cardBeside } from "./bracket-layout.ts";

/** A single elimination with no byes. Its pairings are numbered from 1, round by round. */
function tree(entrants, nameOf = (seed) => `Player ${seed}`) {
  const rounds = [];
  for (let count = entrants / 2, id = 1; count >= 1; count /= 2) {
    const side = (index) => {
      const from = rounds.at(-1)?.cards[index].id ?? null;
      const name = from ? `Winner of ${from}` : nameOf(index + 1);
      return { name, from, seed: from ? null : index + 1, score: from ? "" : "2" };
    };
    const cards = Array.from({ length: count }, (_, index) => {
      const sides = [side(2 * index), side(2 * index + 1)];
      return { id, number: id, status: "waiting", note: "", sides, open: { id: String(id++) } };
    });
    rounds.push({ name: `Round ${rounds.length + 1}`, cards });
  }
  return bandsOf({ isTree: true, sections: [{ id: "main", rounds }] });
}

function drawn(bands, chosen, width = 80, height = 18) {
  const out = new CellBuffer(width, height, { depth: 1, theme: "dark", glyphSet: "unicode" });
  drawBracket(out, { x: 0, y: 0, width, height }, bands, chosen, { isFocused: ({ id }) => id === chosen });
  return Array.from({ length: height }, (_, y) => out.glyphs.slice(y * width, (y + 1) * width).join(""));
}

test("wide and long names are cut to the card, and keep its frame in line", () => {
  const names = ["小明和他的朋友们在一起", "Maximiliana Featherstone", "a王芳王芳王芳王芳"];
  const lines = drawn(
    tree(16, (seed) => names[seed % 3]),
    "1",
  ).filter((line) => line.includes("…"));
  expect(lines.length).toBeGreaterThan(6);
  expect(new Set(lines.map((line) => widthOf(line.slice(0, line.search(/ 2 [│├║╟]/))))).size).toBe(1);
});

test.each([
  [40, 14],
  [80, 18],
])("of 256 entrants in %i×%i, the chosen card is whole in every round", (width, height) => {
  const bands = tree(256);
  for (const { cards } of bands[0].rounds) {
    for (const { open } of [cards[0], cards.at(-1)])
      expect(drawn(bands, open.id, width, height).join("\n")).toMatch(new RegExp(`╔ ${open.id} ═+╗.*\n.*\n.*\n.*╚═+╝`));
  }
});

test("at the final of 64, the last three rounds close up to fit", () => {
  expect(
    drawn(tree(64), "63")
      .join("")
      .match(/[┌╔] \d+/g),
  ).toHaveLength(7);
});

test("Right follows a card's line, and stops at the final", () => {
  const bands = tree(64);
  expect(["7", "8", "63"].map((id) => cardBeside(bands, id, 1)?.id)).toEqual([36, 36, undefined]);
});
