import { expect, test } from "vitest";
import { fittingTrees } from "./overlay-layout.ts";
import { treesOf } from "./tree-layout.ts";

/** A single elimination of 2 ** `depth` seeds. Cards are numbered round by round, and a line never comes from a bye. */
function bracketOf(depth, { byes = [], played = 0 } = {}) {
  let [next, taken] = [0, 0];
  const side = (round) => ({ from: round === 0 || byes.includes(taken++) ? null : taken - 1, isOwn: false });
  const card = (round, id) => ({
    id,
    isBye: byes.includes(id),
    status: round < played ? "over" : "waiting",
    sides: [side(round), side(round)],
  });
  const rounds = Array.from({ length: depth }, (_, round) => ({
    name: `Round ${round + 1}`,
    cards: Array.from({ length: 2 ** (depth - round - 1) }, () => card(round, next++)),
  }));
  return { isTree: true, sections: [{ id: "main", title: "", rounds }], current: null };
}

const placesIn = ({ cards }) => Object.fromEntries(cards.map(({ card, column, row }) => [card.id, [column, row]]));

test("byes take no room, and a card stands midway between those that lead to it", () => {
  const [tree] = treesOf(bracketOf(3, { byes: [0, 2] }));
  expect(placesIn(tree)).toEqual({ 1: [0, 0], 3: [0, 1], 4: [1, 0], 5: [1, 1], 6: [2, 0.5] });
  expect(tree.lines.map(({ from, to }) => `${from.card.id}>${to.card.id}`).sort()).toEqual([
    "1>4",
    "3>5",
    "4>6",
    "5>6",
  ]);
});

test("a mirrored bracket has its final in the middle", () => {
  const [tree] = treesOf(bracketOf(2), true);
  expect(placesIn(tree)).toEqual({ 0: [0, 0], 1: [2, 0], 2: [1, 0] });
});

test.each([
  ["all of 16", 4, 0, ["Round 1", 8]],
  ["all of 64, from both sides", 6, 0, ["Round 1", 16]],
  ["64 without a round that has been played", 6, 1, ["Round 2", 8]],
  ["no tree of 256 at first", 8, 0, undefined],
  ["256 from its third round", 8, 2, ["Round 3", 16]],
])("a stream shows %s", (_, depth, played, shown) => {
  const tree = fittingTrees(bracketOf(depth, { played }))?.[0];
  expect(tree && [tree.columns[0], tree.rows]).toEqual(shown);
});
