import { cellsOf, place, RULE_SETS, rulesFor } from "@wellduel/engine";
import { boardFrom, play } from "@wellduel/engine/testing";
import { expect, test } from "vitest";
import { search } from "./beam.ts";
import { searchPositionOf } from "./position.ts";
import { ATTACKING } from "./weights.ts";
import { weightsFor } from "./weights-for.ts";

const LEVEL_5 = { depth: 6, width: 30, usesHold: true };

function choose(picture, pieces, { isOutOfTime, name = "modern", depth = 6, weights, ...fields } = {}) {
  const board = boardFrom(picture, rulesFor(RULE_SETS[name], 2));
  play(board, pieces);
  const usual = { ...LEVEL_5, weights: weightsFor(board.rules) };
  const settings = { ...usual, depth, weights: { ...usual.weights, ...weights } };
  const moves = search({ ...searchPositionOf(board, board.motion.piece), ...fields }, settings, isOutOfTime);
  return { moves, ...moves[0], cells: cellsOf(board.rules.shapes, moves[0].piece).map(String) };
}

test("it twists a T into its slot", () => {
  expect(choose("##........ #...###### ##.#######", "TOLJSZ").cells).toContain("2,0");
});

test("it takes a four, through the hold, when garbage would otherwise bury it", () => {
  const { hold, cells } = choose("#########. ".repeat(14), "SIZOLJ", { incoming: Array(4).fill(0b1111101111) });
  expect([hold, cells]).toEqual([true, expect.arrayContaining(["9,0", "9,3"])]);
});

test("it keeps its well for a four when it is low, and digs when it is high", () => {
  const [low, high] = [3, 15].map((height) => {
    let stack = boardFrom(`########.. ${"#########. ".repeat(height)}`).stack;
    for (let played = 0; played < 4; played++) {
      const { piece, cells } = choose(stack.rows.toReversed().join(" "), "LJZSOLJZSO".slice(played), {
        holdUsed: true,
      });
      stack = place(
        stack,
        piece.kind,
        cells.map((cell) => cell.split(",").map(Number)),
      ).stack;
    }
    return height + 1 - stack.rows.filter((row) => row.includes("G")).length;
  });
  expect([low, high >= 2]).toEqual([0, true]);
});

test("with no time at all it still ranks every first move", () => {
  expect(choose("", "TIOLJS", { isOutOfTime: () => true }).moves).toHaveLength(34 + 17);
});

const chainOf = (chain) => ({ name: "league", holdUsed: true, streak: { combo: 0, backToBack: chain > 0, chain } });

test("under league it twists an S in, to lengthen its chain", () => {
  const { cells } = choose("####..#### ###..##### #########.", "SOOOOO", { ...chainOf(6), depth: 1 });
  expect(cells.toSorted()).toEqual(["3,1", "4,1", "4,2", "5,2"]);
});

test("a surge that it values is saved, until it is fully charged or must cancel what would bury it", () => {
  const clears = (chain, waiting) => {
    const incoming = Array(waiting).fill(0b1111101111);
    const weights = { attack: 150, surgeRow: 170, mostSurgeRows: 12 };
    const fields = { ...chainOf(chain), depth: 1, incoming, weights };
    return choose("##........ ##........ ########..", "OZZZZZ", fields).cells.includes("9,0");
  };
  expect([clears(12, 0), clears(20, 0), clears(12, 18)]).toEqual([false, true, true]);
});

test("it knows that a spin which clears garbage cancels one row more, and that attacks grow with time", () => {
  const board = boardFrom("##........ #...###### ##.#######", rulesFor(RULE_SETS.league, 2));
  play(board, "T");
  const position = searchPositionOf(board, board.motion.piece);
  const own = position.rows.map((row) => row.replaceAll("G", "L"));
  // The double leaves one row, and any waiting row that it does not cancel then ends the game.
  const rules = { ...board.rules, garbage: { rises: "whenDue", mostAtOnce: null }, topOut: { tallestStack: 1 } };
  const hatesAttack = { ...LEVEL_5, depth: 1, weights: { ...ATTACKING, attack: -1e4 } };
  const spins = (fields) => {
    const [{ piece }] = search({ ...position, rules, incoming: Array(5).fill(1), ...fields }, hatesAttack);
    return cellsOf(rules.shapes, piece).map(String).includes("2,0") && piece.facing === 2;
  };
  expect([spins({}), spins({ rows: own }), spins({ rows: own, frame: 240 * 60 })]).toEqual([true, false, true]);
});

test("after a clear, the clutch lets it hold into a blocked spawn", () => {
  const rows = boardFrom(`${"...####... ".repeat(3)} ${"##.####### ".repeat(18)}`).stack.rows;
  const piece = { kind: "O", facing: 0, x: 4, y: 21 };
  const holds = (hasCleared) =>
    choose("", "OIJLSZ", { name: "league", depth: 1, rows, piece, hasCleared }).moves.some(({ hold }) => hold);
  expect([holds(true), holds(false)]).toEqual([true, false]);
});
