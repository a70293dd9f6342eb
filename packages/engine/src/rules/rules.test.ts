import { setFlagsFromString } from "node:v8";
import { describe, expect, test } from "vitest";
import { levelOf, rowMicroseconds } from "../board/gravity.ts";
import { dealTo } from "../board/keys.ts";
import { viewOf } from "../board/view.ts";
import { turn } from "../piece/movement.ts";
import { boardFrom, draw, play, rows } from "../testing/pictures.ts";
import { RULE_SETS, rulesFor } from "./rules.ts";

const CLASSIC = rulesFor(RULE_SETS.classic, 2);
const RETRO = rulesFor(RULE_SETS.retro, 1);

describe.each([
  ["classic", CLASSIC, 36],
  ["retro", RETRO, 24],
])("%s", (_, rules, rowFrames) => {
  test("a piece appears in its dealt orientation, centred, with its lowest cell at row 20", () => {
    const board = boardFrom("", rules);
    dealTo(board, [
      { kind: "I", facing: 1 },
      { kind: "T", facing: 3 },
    ]);
    expect(draw(board, 24).slice(0, 5)).toEqual(rows(`${"....@..... ".repeat(4)} ..........`));
    expect(viewOf(board)).toMatchObject({ next: "T", nextFacings: [3] });
  });

  test("has no hold, hard drop, 180 or anticlockwise rotation", () => {
    const board = boardFrom("", rules);
    play(board, "TO");
    const before = viewOf(board);
    play(board, "", "hold hard flip ccw");
    expect(viewOf(board)).toEqual(before);
  });

  test("a piece locks on the gravity step that cannot move it", () => {
    const board = boardFrom("", rules);
    expect(play(board, "OT", `${21 * rowFrames - 1}`)).toBeNull();
    expect(play(board, "", "1")).toMatchObject({ kind: "O" });
  });

  test("a held soft drop never locks, and a fresh press does", () => {
    const board = boardFrom("", rules);
    expect(play(board, "OT", `+soft ${38 + rowFrames - 1}`)).toBeNull();
    expect(play(board, "", "+soft")).toMatchObject({ kind: "O" });
  });

  test("a line scores 100 and attacks with one row, with no bonus", () => {
    const board = boardFrom("####..#### ".repeat(4), rules);
    play(board, "OOT", "floor soft floor soft");
    expect(board).toMatchObject({ score: 400, attack: 4, lastLock: { combo: 0, allClear: false } });
  });

  test("a locked cell in the top visible row loses", () => {
    const ends = [17, 18].map((height) => {
      const board = boardFrom("....#..... ".repeat(height), rules);
      play(board, "OT", "floor soft");
      return board.end?.reason;
    });
    expect(ends).toEqual([undefined, "topout"]);
  });
});

describe("an upright I against a wall", () => {
  test.each([
    ["classic", CLASSIC, "wallLeft", ".......... @@@@...... .........."],
    ["classic", CLASSIC, "wallRight", ".......... ......@@@@ .........."],
    ["retro", RETRO, "wallLeft", "@......... @......... @........."],
    ["retro", RETRO, "wallRight", ".........@ .........@ .........@"],
  ])("in %s, after %s and a turn", (_, rules, wall, picture) => {
    const board = boardFrom("", rules);
    play(board, "I", `cw ${wall} floor cw`);
    expect(draw(board, 3)).toEqual(rows(picture));
  });
});

test("rotation is one short function over tables: it takes every shape of every rule set round its facings", () => {
  for (const { shapes } of Object.values(RULE_SETS)) {
    for (const [kind, { facings }] of Object.entries(shapes)) {
      facings.forEach((cells, facing) => {
        expect(new Set(cells.map(String)).size).toBe(4);
        const piece = { kind, facing, x: 3, y: 5 };
        expect(turn(shapes, [], piece, 1).piece).toEqual({ ...piece, facing: (facing + 1) % facings.length });
      });
    }
  }
});

test("each classic orientation is the one before, rotated clockwise", () => {
  const normal = (cells) => {
    const [left, bottom] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
    return cells.map(([x, y]) => `${x - left},${y - bottom}`).sort();
  };
  for (const { facings } of Object.values(CLASSIC.shapes)) {
    facings.forEach((cells, facing) => {
      expect(normal(facings[(facing + 1) % facings.length])).toEqual(normal(cells.map(([x, y]) => [y, -x])));
    });
  }
});

describe("retro's speed", () => {
  const rowMs = (board) => rowMicroseconds(RETRO, levelOf(board)) / 1000;

  test.each([
    [0, 400],
    [900, 400],
    [1000, 380],
    [19_000, 20],
    [90_000, 20],
  ])("at %i points is %i ms a row", (score, ms) => {
    expect(rowMs({ ...boardFrom("", RETRO), score })).toBe(ms);
  });

  test("a clear that jumps past a threshold still levels up", () => {
    const board = { ...boardFrom("####..#### ####..####", RETRO), score: 900 };
    play(board, "OT", "floor soft");
    expect([board.score, levelOf(board), rowMs(board)]).toEqual([1100, 2, 380]);
  });
});

test("the rules of all matches share one hidden class in V8, and are not hash tables", () => {
  setFlagsFromString("--allow-natives-syntax");
  const isFastAndAlike = new Function("a", "b", "return %HasFastProperties(a) && %HaveSameMap(a, b)");
  const all = Object.values(RULE_SETS).flatMap((ruleSet) => [1, 2, 100].map((seats) => rulesFor(ruleSet, seats)));
  expect(all.map((rules) => isFastAndAlike(rules, all[0]))).toEqual(all.map(() => true));
});
