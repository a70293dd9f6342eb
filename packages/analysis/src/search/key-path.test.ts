import { cellsOf, RULE_SETS, rulesFor, sortedCells } from "@wellduel/engine";
import { boardFrom, play, seededDraw } from "@wellduel/engine/testing";
import { expect, test } from "vitest";
import { keyPath } from "./key-path.ts";
import { placementsOf } from "./placements.ts";

function survey(picture, kind, rules = rulesFor(RULE_SETS.modern, 2)) {
  const board = boardFrom(picture, rules);
  play(board, kind);
  const { piece } = board.motion;
  const placements = placementsOf(rules, board.stack.terrain, piece);
  const keysTo = (target) =>
    keyPath(rules, board.stack.terrain, { piece, spin: "none" }, target)?.map(({ key }) => key);
  const covering = (x, y) =>
    placements.filter((each) => cellsOf(rules.shapes, each.piece).some((cell) => String(cell) === `${x},${y}`));
  return { board, placements, keysTo, covering };
}

test.each([
  ["O", 9],
  ["I", 17],
  ["S", 17],
  ["T", 34],
])("on an empty board %s has %i placements, none over 3 keys away", (kind, count) => {
  const { placements, keysTo } = survey("", kind);
  expect(placements).toHaveLength(count);
  expect(Math.max(...placements.map(({ piece }) => keysTo(piece).length))).toBeLessThanOrEqual(3);
});

test("a tuck under an overhang is found", () => {
  const { covering, keysTo } = survey("####...... .......... ..........", "O");
  expect(covering(0, 0).map(({ piece }) => keysTo(piece))).toEqual([["floor", "wallLeft"]]);
});

test("a triple that needs the last kick is found, as a spin", () => {
  const { covering, keysTo } = survey("##........ #......... #.######## #..####### #.########", "T");
  expect(covering(1, 0).map(({ piece, spin }) => [spin, keysTo(piece)])).toEqual([
    ["full", ["floor", "wallLeft", "cw"]],
  ]);
});

test("an S that twists into a gap is a mini only where every piece spins", () => {
  const picture = "####..#### ###..#####";
  const [league, modern] = ["league", "modern"].map((name) => survey(picture, "S", rulesFor(RULE_SETS[name], 2)));
  const [{ piece, spin }] = league.covering(3, 0);
  expect([spin, modern.covering(3, 0)[0].spin]).toEqual(["mini", "none"]);
  expect(play(league.board, "", `${league.keysTo(piece).join(" ")} hard`)).toMatchObject({ spin, cleared: [0, 1] });
});

test("a sealed cavity is neither offered nor reached", () => {
  const { covering, keysTo } = survey("######.... ######.... ..####.... ..####....", "O");
  expect([covering(0, 0), keysTo({ kind: "O", facing: 0, x: 0, y: 0 })]).toEqual([[], undefined]);
});

test.each(Object.keys(RULE_SETS))(
  "in %s, on rough boards, the engine locks every placement just where its keys were meant to",
  (name) => {
    const rules = rulesFor(RULE_SETS[name], 2);
    const draw = seededDraw(9);
    for (let round = 0; round < 18; round++) {
      const picture = Array.from({ length: 6 }, (_, row) =>
        Array.from({ length: 10 }, (_, x) => (x !== row && draw(9) < row + 2 ? "#" : ".")).join(""),
      ).join(" ");
      const kind = "TTIJLZ"[round % 6];
      const { placements, keysTo } = survey(picture, kind, rules);
      for (const { piece, spin } of placements) {
        const lock = play(
          boardFrom(picture, rules),
          kind,
          `${keysTo(piece).join(" ")} ${rules.lockDelay ? "hard" : "floor soft"}`,
        );
        expect(sortedCells(lock.cells), picture).toEqual(sortedCells(cellsOf(rules.shapes, piece)));
        if (spin !== "none") expect([spin, "full"], picture).toContain(lock.spin);
      }
    }
  },
);
