import { describe, expect, test } from "vitest";
import { RULE_SETS, rulesFor } from "../rules/rules.ts";
import { boardFrom, draw, pieceCells, play, rows } from "../testing/pictures.ts";
import { queueGarbage } from "./garbage.ts";
import { viewOf } from "./view.ts";

const wiggles = (count) => Array.from({ length: count }, (_, index) => (index % 2 ? "right" : "left")).join(" ");

describe("lock delay", () => {
  test("a piece locks 30 frames after it lands", () => {
    const board = boardFrom("");
    expect(play(board, "TO", "floor 29")).toBeNull();
    expect(play(board, "", "1")).toMatchObject({ kind: "T" });
  });

  test("a move restarts the wait 15 times and no more", () => {
    const board = boardFrom("");
    play(board, "TO", `floor ${wiggles(14)} 20 left 20 right 9`);
    expect(board.pieces).toBe(0);
    play(board, "", "1");
    expect(board.pieces).toBe(1);
  });

  test("a new lowest row refills the resets", () => {
    const board = boardFrom("######....");
    play(board, "OT", `floor ${wiggles(16)} wallRight floor 29 left 29`);
    expect(board.pieces).toBe(0);
  });

  test("with no resets left a piece locks as it touches down", () => {
    const board = boardFrom("");
    play(board, "TO", `floor flip ${wiggles(14)} flip`);
    expect(board.pieces).toBe(0);
    expect(play(board, "", "soft")).toMatchObject({ kind: "T" });
  });

  test.each(["T", "I", "S", "J", "O"])("%s, spun and slid at a wall for ever, still locks", (kind) => {
    const board = boardFrom("");
    play(board, `${kind}O`, "wallLeft floor");
    while (board.pieces === 0 && board.frame < 10_000) play(board, "", "cw 9 left 9 flip 9 right 9 left");
    expect(board.frame).toBeLessThan(17 * 90);
  });

  test("an I cannot be kept in the air by kicks that lift it", () => {
    const board = boardFrom("");
    play(board, "IO");
    while (board.pieces === 0 && board.frame < 20_000) {
      if (pieceCells(board).every(([, y]) => y === 1)) play(board, "", "cw ccw left");
      play(board, "", "1");
    }
    expect(board.frame).toBeGreaterThan(20 * 60 + 30);
    expect(board.frame).toBeLessThan(20 * 60 + 16 * 120);
  });

  test("a hard drop within 6 frames of a lock by timer is ignored", () => {
    const board = boardFrom("");
    play(board, "TOI", "floor 30 hard 6 hard");
    expect(board.pieces).toBe(1);
    play(board, "", "1 hard");
    expect(board.pieces).toBe(2);
  });

  test("hard drops may follow each other at once", () => {
    const board = boardFrom("");
    play(board, "TOI", "hard hard");
    expect(board.pieces).toBe(2);
  });

  test("the last reset running out, a hard drop and garbage on one frame make one lock of four cells", () => {
    const board = boardFrom("");
    queueGarbage(board, [".GGGGGGGGG"], 30);
    play(board, "OTI", `floor ${wiggles(15)} 30 hard`);
    expect(board.pieces).toBe(1);
    expect(draw(board, 4)).toEqual(rows(".......... ...OO..... ...OO..... .#########"));
  });

  test("a rotation and a hard drop of one frame apply in the order pressed", () => {
    const [turnFirst, dropFirst] = ["cw hard", "hard cw"].map((script) => {
      const board = boardFrom("");
      play(board, "IT", script);
      return draw(board, 2);
    });
    expect(turnFirst).toEqual(rows(".....I.... .....I...."));
    expect(dropFirst).toEqual(rows(".......... ...IIII..."));
  });
});

describe("hold", () => {
  test("works once for each piece, and gives the piece back unrotated", () => {
    const board = boardFrom("");
    play(board, "TOIS", "cw hold hold");
    expect(viewOf(board)).toMatchObject({ hold: "T", holdUsed: true, piece: { kind: "O" }, next: "IS" });
    play(board, "", "hard hold");
    expect(board).toMatchObject({ hold: "I", motion: { piece: { kind: "T", facing: 0 } } });
  });

  test("a room may switch it off", () => {
    const board = boardFrom("", rulesFor(RULE_SETS.modern, 2, { hold: false }));
    play(board, "TO", "hold");
    expect(viewOf(board)).toMatchObject({ hold: null, piece: { kind: "T" } });
  });
});

describe("the end of a board", () => {
  const tower = (height) => ".########. ".repeat(height);

  test("a new piece that overlaps the stack tops out", () => {
    const board = boardFrom(tower(19));
    play(board, "OT", "hard");
    expect(board.end).toEqual({ frame: 0, reason: "topout" });
  });

  test("a piece that locks wholly above the visible rows tops out", () => {
    const board = boardFrom(tower(20));
    play(board, "OT", "wallRight hard");
    expect(board.end?.reason).toBe("topout");
  });

  test("moving above the visible rows without dropping is no loss", () => {
    const board = boardFrom(tower(20));
    play(board, "IT", "10 left 10 right 10 cw wallRight 10");
    expect(board.end).toBeNull();
    play(board, "", "hard");
    expect(board).toMatchObject({ end: null, pieces: 1 });
  });

  test("a sprint ends with its 40th line", () => {
    const board = boardFrom("###....###", rulesFor(RULE_SETS.modern, 1, { mode: "sprint" }));
    board.lines = 39;
    play(board, "IT", "7 hard");
    expect(board.end).toEqual({ frame: 7, reason: "goal" });
  });
});
