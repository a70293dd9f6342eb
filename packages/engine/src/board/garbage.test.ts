import { describe, expect, test } from "vitest";
import { RULE_SETS, rulesFor } from "../rules/rules.ts";
import { boardFrom, draw, pieceCells, play, rows } from "../testing/pictures.ts";
import { launchAttack, queueGarbage } from "./garbage.ts";

const LEFT_HOLE = ".GGGGGGGGG";
const RIGHT_HOLE = "GGGGGGGGG.";
const CLASSIC = rulesFor(RULE_SETS.classic, 2);

describe("modern garbage", () => {
  test("rises on the first lock that clears nothing once it is due, oldest on top", () => {
    const board = boardFrom("###....###");
    queueGarbage(board, [LEFT_HOLE, RIGHT_HOLE], 5);
    play(board, "OIOT", "wallLeft hard 5 hard");
    expect(board.incoming).toHaveLength(2);
    play(board, "", "hard");
    expect(draw(board, 4)).toEqual(rows("OO..OO.... OO..OO.... .######### #########."));
  });

  test("rises eight rows at most", () => {
    const board = boardFrom("");
    queueGarbage(board, Array(11).fill(LEFT_HOLE), 0);
    play(board, "IT", "hard");
    expect([board.stack.rows.length, board.incoming.length]).toEqual([9, 3]);
  });

  test("an attack cancels the oldest waiting rows first, and sends the rest", () => {
    const board = boardFrom("");
    queueGarbage(board, [LEFT_HOLE, LEFT_HOLE, RIGHT_HOLE], 45);
    launchAttack(board, [2]);
    expect(board).toMatchObject({ incoming: [{ row: RIGHT_HOLE }], outgoing: 0 });
    launchAttack(board, [4]);
    expect(board).toMatchObject({ incoming: [], outgoing: 3, attack: 6 });
  });

  test("a multiplier carries its fractions over", () => {
    const board = boardFrom("", rulesFor(RULE_SETS.modern, 2, { garbagePercent: [50, 100] }));
    expect([1, 1, 3, 1].map((attack) => launchAttack(board, [attack]).attack)).toEqual([0, 1, 1, 1]);
  });

  test("a cell pushed past row 40 tops out", () => {
    const ends = [32, 33].map((height) => {
      const board = boardFrom("#......... ".repeat(height));
      queueGarbage(board, Array(8).fill(LEFT_HOLE), 0);
      play(board, "IT", "hard");
      return board.end?.reason;
    });
    expect(ends).toEqual([undefined, "topout"]);
  });
});

describe("rows rising under a resting piece", () => {
  const counts = Array.from({ length: 40 }, (_, index) => index + 1);

  test("in modern they wait for its lock, and no cell is lost", () => {
    for (const count of counts) {
      const board = boardFrom("");
      queueGarbage(board, Array(count).fill(LEFT_HOLE), 1);
      play(board, "OT", "floor 30");
      const risen = Math.min(count, 8);
      expect(draw(board, risen + 2)).toEqual(rows(`....OO.... ....OO.... ${".######### ".repeat(risen)}`));
      expect(board.end).toBeNull();
    }
  });

  test("garbage under a resting piece never overlaps it, and the lift alone ends no game", () => {
    for (const count of counts) {
      const board = boardFrom("", CLASSIC);
      queueGarbage(board, Array(count).fill(LEFT_HOLE), 1);
      play(board, "OT", "floor 1");
      expect(board.end?.reason).toBe(count >= 20 ? "topout" : undefined);
      if (count < 20)
        expect(
          pieceCells(board)
            .map(([, y]) => y)
            .sort((a, b) => a - b),
        ).toEqual([count, count, count + 1, count + 1]);
    }
  });

  test("a piece is lifted only as far as it must be", () => {
    const board = boardFrom("", CLASSIC);
    queueGarbage(board, ["GG......GG", "..G......."], 1);
    play(board, "OT", "floor 1");
    expect(draw(board, 2)).toEqual(rows("##..@@..## ..#.@@...."));
  });
});
