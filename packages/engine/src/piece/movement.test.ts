import { describe, expect, test } from "vitest";
import { boardFrom, draw, pieceCells, play, rows, VERSUS } from "../testing/pictures.ts";
import { KINDS } from "../units.ts";

describe("spawning", () => {
  test.each([
    ["I", ".......... ...@@@@..."],
    ["O", "....@@.... ....@@...."],
    ["T", "....@..... ...@@@...."],
    ["S", "....@@.... ...@@....."],
    ["Z", "...@@..... ....@@...."],
    ["J", "...@...... ...@@@...."],
    ["L", ".....@.... ...@@@...."],
  ])("%s appears flat side down and falls one row at once", (kind, picture) => {
    const board = boardFrom("");
    play(board, kind);
    expect(draw(board, 21).slice(0, 2)).toEqual(rows(picture));
  });

  test("a piece stays above the visible rows when the row below is taken", () => {
    const board = boardFrom("....#..... ".repeat(20));
    play(board, "I");
    expect(draw(board, 21).slice(0, 2)).toEqual(rows("...@@@@... ....#....."));
  });
});

describe("rotating", () => {
  test.each(KINDS)("%s in the open comes back after four quarter rotations or two 180s", (kind) => {
    for (const script of ["cw cw cw cw", "ccw ccw ccw ccw", "flip flip", "cw flip cw"]) {
      const board = boardFrom("");
      play(board, kind);
      const before = pieceCells(board);
      play(board, "", script);
      expect(pieceCells(board)).toEqual(before);
    }
  });

  test.each([
    ["a T kicks off the left wall", "T", "cw wallLeft floor ccw", ".......... .@........ @@@....... .........."],
    ["a T kicks up off the floor", "T", "floor cw", ".......... ...@...... ...@@..... ...@......"],
    ["an I kicks two off the left wall", "I", "cw wallLeft floor ccw", ".......... @@@@...... .......... .........."],
    ["an I kicks two up off the floor", "I", "floor cw", "......@... ......@... ......@... ......@..."],
    ["a half turn on the floor lifts a T one row", "T", "floor flip", ".......... .......... ...@@@.... ....@....."],
    ["a half turn at the wall moves an I one column", "I", "ccw wallRight floor flip", ".........@ ".repeat(4)],
  ])("%s", (_, kind, script, picture) => {
    const board = boardFrom("");
    play(board, kind, script);
    expect(draw(board, 4)).toEqual(rows(picture));
  });

  test("a rotation with no room is refused", () => {
    const board = boardFrom("#########. ".repeat(8));
    play(board, "I", "cw wallRight floor cw ccw");
    expect(draw(board, 5)).toEqual(rows(`#########. ${"#########@ ".repeat(4)}`));
  });

  test("a quarter rotation's offsets are those of the reverse rotation, negated", () => {
    for (const { kicks } of Object.values(VERSUS.shapes)) {
      for (const from of [0, 1, 2, 3]) {
        expect(kicks[from][0]).toEqual(kicks[(from + 1) % 4][2].map(([x, y]) => [0 - x, 0 - y]));
      }
    }
  });
});
