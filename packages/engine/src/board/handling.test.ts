import { describe, expect, test } from "vitest";
import { RULE_SETS, rulesFor } from "../rules/rules.ts";
import { boardFrom, draw, pieceCells, play, rows, stackFrom } from "../testing/pictures.ts";
import { DEFAULT_EXTRAS, DEFAULT_HANDLING, handlingFrom, handlingValues, wholeHandling } from "./handling.ts";
import { releaseAll, setHandling } from "./keys.ts";

function played(handling, pieces, script, board = boardFrom("")) {
  setHandling(board, { ...DEFAULT_HANDLING, ...handling });
  play(board, pieces, script);
  return board;
}

const corner = (board) => [0, 1].map((axis) => Math.min(...pieceCells(board).map((cell) => cell[axis])));

describe("where an O that starts in column 4 stands", () => {
  test.each([
    ["a DAS of 7.5 has not run out after 7 frames", { das: 7.5 }, "+left 7", 3],
    ["and has after 8", { das: 7.5 }, "+left 8", 2],
    ["its remainder carries: repeats at 7.5, 9 and 10.5", { das: 7.5, arr: 1.5 }, "wallRight +left 9", 5],
    ["and not at 8, 10 and 12", { das: 7.5, arr: 1.5 }, "wallRight +left 11", 4],
    ["an ARR of 0.5 is two steps a frame", { das: 5, arr: 0.5 }, "wallRight +left 7", 2],
    ["an ARR of 0.1 stops at the wall", { das: 5, arr: 0.1 }, "+right 600", 8],
    ["a charged press repeats with no delay", {}, "+chargedLeft 2", 2],
    ["and with an ARR of 0 is at the wall at once", { arr: 0 }, "+chargedRight", 8],
    ["it is released as its direction", {}, "+chargedLeft -left 30", 3],
    ["by default the first direction starts its delay again", { arr: 0 }, "+left 10 +right -right 9", 1],
    ["with the charge kept it goes on at once", { arr: 0, keepCharge: true }, "+left 10 +right -right", 0],
    ["or after what was left of its delay", { keepCharge: true }, "+left 6 +right 3 -right 3", 4],
    ["which is 4 frames here", { keepCharge: true }, "+left 6 +right 3 -right 4", 3],
    ["a DAS cut delay holds a new piece back", { arr: 0, dasCut: 3 }, "+left 10 hard 2", 4],
    ["for that long", { arr: 0, dasCut: 3 }, "+left 10 hard 3", 0],
    ["and a piece from the hold too", { arr: 0, dasCut: 3 }, "+left 10 hold 2", 4],
    ["but not if the last was short of the wall", { dasCut: 9 }, "+left 10 hard 2", 3],
    ["it never shortens the delay", { dasCut: 1 }, "wallLeft +left hard 9", 4],
  ])("%s", (_, handling, script, x) => {
    expect(corner(played(handling, "OOO", script))[0]).toBe(x);
  });

  test("a DAS cut delay also follows a rotation at the wall", () => {
    const x = (dasCut, wait) => corner(played({ arr: 0, dasCut }, "TO", `+left 10 cw ${wait}`))[0];
    expect([x(0, 0), x(2.5, 2), x(2.5, 3)]).toEqual([0, 1, 0]);
  });

  test("releasing every key moves nothing, though the charge is kept", () => {
    const board = played({ arr: 0, keepCharge: true }, "OO", "+left 10 +right");
    releaseAll(board);
    expect([corner(board)[0], board.motion.held]).toEqual([1, []]);
  });

  test("several steps in one frame still fall into a gap on the way", () => {
    const board = boardFrom("##..######\n##..######");
    played({ das: 1, arr: 0.1, soft: 0 }, "OO", "wallRight +soft +left 2", board);
    expect(corner(board)).toEqual([2, 0]);
  });
});

describe("rows that a held soft drop has fallen, with the press's own", () => {
  const atLevel = (level) => boardFrom("", rulesFor(RULE_SETS.modern, 1, { level }));

  test.each([
    ["1.5 frames a row", { soft: 1.5 }, 1, 9, 7],
    ["0.4 frames a row", { soft: 0.4 }, 1, 4, 11],
    ["a factor of 20 is at least a row a frame", { softFactor: 20 }, 1, 10, 11],
    ["a factor of 5 is at least a row in 4 frames", { softFactor: 5 }, 1, 12, 4],
    ["a factor multiplies faster gravity, here 3.85 frames a row", { softFactor: 5 }, 10, 8, 11],
    ["a factor takes the place of an instant soft drop", { soft: 0, softFactor: 20 }, 1, 2, 3],
    ["gravity of nearly a row a frame does not slow it", { soft: 0.5 }, 14, 5, 11],
  ])("%s", (_, handling, level, frames, fallen) => {
    expect(19 - corner(played(handling, "OO", `+soft ${frames}`, atLevel(level)))[1]).toBe(fallen);
  });
});

describe("keys that are down at a spawn", () => {
  const both = { initialTurn: true, initialHold: true };

  test.each([
    ["do nothing by default", {}, "+hold +cw hard", ["L", 0, "T"]],
    ["a rotation rotates the next piece", { initialTurn: true }, "+cw hard", ["J", 1, null]],
    ["the later of two counts", both, "+cw +flip hard", ["J", 2, null]],
    ["one that was released does not", both, "+cw +flip -flip hard", ["J", 1, null]],
    ["hold goes first, and the rotation is of what comes out", both, "+hold +ccw hard", ["T", 3, "L"]],
    ["hold alone leaves rotations be", { initialHold: true }, "+cw hard", ["J", 0, null]],
  ])("%s", (_, handling, script, expected) => {
    const { motion, hold } = played(handling, "TJLS", script);
    expect([motion.piece.kind, motion.piece.facing, hold]).toEqual(expected);
  });

  test("an initial rotation kicks, and so can save a blocked piece", () => {
    const outcomes = [{}, { initialTurn: true }].map((handling) => {
      const board = played(handling, "OT", "wallLeft +ccw");
      board.stack = stackFrom("...#......\n".repeat(21));
      play(board, "", "hard");
      return board;
    });
    expect(outcomes.map(({ end }) => end?.reason)).toEqual(["topout", undefined]);
    expect(draw(outcomes[1], 21).slice(0, 3)).toEqual(rows("...#.@.... ...#@@.... ...#.@...."));
  });
});

test("with the guard off, a hard drop just after a lock by timer counts", () => {
  expect([true, false].map((guard) => played({ guard }, "OOO", "floor 31 hard").pieces)).toEqual([1, 2]);
});

test("default settings are logged as the first release logged them, and others in full", () => {
  expect(handlingValues({ ...DEFAULT_HANDLING, ...DEFAULT_EXTRAS })).toEqual([10, 2, 2]);
  const fine = { ...DEFAULT_HANDLING, ...DEFAULT_EXTRAS, das: 7.5, guard: false };
  expect(handlingFrom(handlingValues(fine))).toEqual(fine);
});

test("for an older server times are rounded, but never to instant", () => {
  expect(wholeHandling({ das: 7.5, arr: 0.2, soft: 0, dasCut: 2 })).toEqual({ das: 8, arr: 1, soft: 0 });
});
