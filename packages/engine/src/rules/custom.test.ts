import { describe, expect, test } from "vitest";
import { queueGarbage } from "../board/garbage.ts";
import { worthOf } from "../board/scoring.ts";
import { Referee } from "../match/referee.ts";
import { boardFrom, pieceCells, play, stackFrom } from "../testing/pictures.ts";
import { seededDealer } from "../testing/seeded.ts";
import { customRuleSet, presetValues } from "./custom.ts";
import { RULE_SETS, rulesFor } from "./rules.ts";

const custom = (changes, preset = "modern") => rulesFor(customRuleSet(RULE_SETS[preset], changes), 2);
const height = (board) => Math.min(...pieceCells(board).map(([, y]) => y));

test.each(Object.entries(RULE_SETS))(
  "%s with no change has its own values, and scores every clear alike",
  (_, preset) => {
    const same = customRuleSet(preset, {});
    expect(presetValues(same)).toEqual(presetValues(preset));
    expect([same.shapes, same.rowMicroseconds, same.levels]).toEqual([
      preset.shapes,
      preset.rowMicroseconds,
      preset.levels,
    ]);
    for (const lines of [0, 1, 2, 3, 4])
      for (const spin of lines < 4 ? ["none", "mini", "full"] : ["none"])
        for (const chain of [0, 1, 6]) {
          const lock = [
            { combo: chain, backToBack: chain > 0, chain },
            { lines, spin, emptied: chain === 1, garbage: 1, frame: 20_000 },
          ];
          expect(worthOf(same, ...lock)).toEqual(worthOf(preset, ...lock));
        }
  },
);

describe("a changed rule", () => {
  const DOUBLES = `${"####..####\n".repeat(4)}.#########`;

  test.each([
    ["the attack table", { attackPlain: [0, 7, 0, 0] }, "modern", [7, 7]],
    ["a combo table, in a preset that has no combos", { comboTable: [0, 5] }, "retro", [2, 7]],
    ["a combo multiplier", { attackPlain: [0, 4, 0, 0], comboPercent: 50 }, "modern", [4, 6]],
  ])("%s", (_, changes, preset, attacks) => {
    const board = boardFrom(DOUBLES, custom(changes, preset));
    const drop = board.rules.lockDelay ? "hard" : "floor soft";
    expect([play(board, "OOO", drop).attack, play(board, "", drop).attack]).toEqual(attacks);
  });

  test("T-spins count with classic's shapes too", () => {
    const spins = ["T", "none"].map((each) => {
      const board = boardFrom("", custom({ spins: each }, "classic"));
      play(board, "TO", "cw");
      board.stack = stackFrom("...#......\n###...####\n####.#####\n.#########");
      board.motion.piece = { kind: "T", facing: 1, x: 2, y: 1 };
      return play(board, "", "cw soft");
    });
    expect(spins).toMatchObject([
      { spin: "full", cleared: [1, 2] },
      { spin: "none", cleared: [1, 2] },
    ]);
  });

  test("without kicks, a rotation at the wall fails", () => {
    const facings = ["none", "srs"].map((kicks) => {
      const board = boardFrom("", custom({ kicks }));
      play(board, "T", "cw wallLeft cw");
      return board.motion.piece.facing;
    });
    expect(facings).toEqual([1, 2]);
  });

  test.each([
    ["gravity", { gravity: 0.5 }, "20", 9],
    ["gravity of 20", { gravity: 20 }, "1", 0],
    ["a rise of gravity, from the row after it starts", { gravity: 0.1, gravityRise: 0.5 }, "30", 13],
  ])("%s", (_, changes, script, y) => {
    const board = boardFrom("", custom(changes));
    play(board, "OO", script);
    expect(height(board)).toBe(y);
  });

  test("lock delay", () => {
    const locked = (frames) => play(boardFrom("", custom({ lockDelay: 100 })), "OO", `floor ${frames}`) !== null;
    expect([99, 100].map(locked)).toEqual([false, true]);
  });

  test("without a lock delay a kick still lifts a piece, but only 15 times a row", () => {
    const board = boardFrom("", custom({ lockDelay: 0 }));
    play(board, "TO", "floor");
    const onTheFloor = board.motion.piece;
    const lifts = Array.from({ length: 20 }, () => {
      board.motion.piece = onTheFloor;
      play(board, "", "cw");
      return board.motion.piece.facing;
    });
    expect(lifts).toEqual([...Array(15).fill(1), ...Array(5).fill(0)]);
  });

  test("a cap makes classic's garbage wait for a lock", () => {
    const board = boardFrom("", custom({ garbageCap: 2 }, "classic"));
    queueGarbage(board, Array(5).fill("G........."), 1);
    play(board, "OO", "5");
    expect(board.incoming).toHaveLength(5);
    play(board, "", "floor soft");
    expect(board.incoming).toHaveLength(3);
  });

  test("garbage's delay, and no cancelling", () => {
    const rules = custom({ garbageDelay: 200, cancels: false });
    const referee = new Referee(rules, { ...seededDealer(rules, 1), pieces: () => [{ kind: "O", facing: 0 }] });
    for (const board of referee.match.boards) board.stack = stackFrom(DOUBLES);
    for (const seat of [0, 1]) referee.key(seat, "hard", true);
    expect(referee.match.boards.map(({ incoming }) => incoming)).toMatchObject([
      [{ dueFrame: 200 }],
      [{ dueFrame: 200 }],
    ]);
  });

  test.each([0, 30, 100])("with a messiness of %i, the hole moves that often", (messiness) => {
    const masks = seededDealer(custom({ messiness }), 1).garbage(2001);
    const moves = masks.filter((mask, row) => row > 0 && mask !== masks[row - 1]).length;
    expect(Math.abs(moves / 20 - messiness)).toBeLessThanOrEqual(messiness === 30 ? 3 : 0);
  });

  test("the double bag has each kind twice, and the random deal has runs", () => {
    const kindsOf = (deals) => deals.map(({ kind, facing }) => (facing === 0 ? kind : "?"));
    expect(
      kindsOf(seededDealer(custom({ randomiser: "doubleBag" }), 1).pieces())
        .sort()
        .join(""),
    ).toBe("IIJJLLOOSSTTZZ");
    const dealer = seededDealer(custom({ randomiser: "random" }), 1);
    expect(kindsOf(Array.from({ length: 300 }, dealer.pieces).flat()).join("")).toMatch(/^\w*(\w)\1\1\w*$/);
  });
});
