import { describe, expect, test } from "vitest";
import { RULE_SETS, rulesFor } from "../rules/rules.ts";
import { boardFrom, play, VERSUS } from "../testing/pictures.ts";
import { worthOf } from "./scoring.ts";

const FRESH = { combo: 0, backToBack: false };

describe("spins", () => {
  test("a T twisted under an overhang sends four rows", () => {
    const board = boardFrom(`
      ##........
      #...######
      ##.#######`);
    const lock = play(board, "T", "cw left left floor cw hard");
    expect(lock).toMatchObject({ cleared: [0, 1], spin: "full", attack: 4 });
  });

  test("a T kicked down by the last offset clears three", () => {
    const board = boardFrom(`
      ##........
      #.........
      #.########
      #..#######
      #.########`);
    expect(play(board, "T", "floor wallLeft cw hard")).toMatchObject({ spin: "full", attack: 6 });
  });

  test("one corner on the pointing side makes a mini", () => {
    const board = boardFrom(".#########");
    expect(play(board, "T", "wallLeft floor cw hard")).toMatchObject({ cleared: [0], spin: "mini", attack: 0 });
  });

  test("the last offset makes a full spin of what would be a mini", () => {
    const board = boardFrom(`
      ##........
      #.........
      #.########
      #..#######
      #..#######`);
    expect(play(board, "T", "floor wallLeft cw hard")).toMatchObject({ cleared: [1, 2], spin: "full" });
  });

  test("a T that falls after its rotation is no spin", () => {
    const board = boardFrom(".#########");
    expect(play(board, "T", "cw wallLeft hard")).toMatchObject({ cleared: [0], spin: "none" });
  });
});

describe("what a clear is worth", () => {
  test.each([
    ["none", 1, 0, 100],
    ["none", 2, 1, 300],
    ["none", 3, 2, 500],
    ["none", 4, 4, 800],
    ["full", 0, 0, 400],
    ["full", 1, 2, 800],
    ["full", 2, 4, 1200],
    ["full", 3, 6, 1600],
    ["mini", 0, 0, 100],
    ["mini", 1, 0, 200],
    ["mini", 2, 1, 400],
  ])("spin %s with %i lines sends %i and scores %i", (spin, lines, attack, points) => {
    expect(worthOf(VERSUS, FRESH, { lines, spin, emptied: false })).toMatchObject({ attack, points });
  });

  function sequence(clears) {
    let streak = FRESH;
    return clears.map(([lines, spin = "none"]) => {
      const worth = worthOf(VERSUS, streak, { lines, spin, emptied: false });
      streak = worth.streak;
      return worth;
    });
  }

  test("back-to-back lasts through locks that clear nothing, and a plain clear ends it", () => {
    const worths = sequence([[4], [0], [0, "full"], [2, "full"], [0], [1], [0], [4]]);
    expect(worths[3]).toMatchObject({ backToBack: true, attack: 5, points: 1800 });
    expect(worths[7]).toMatchObject({ backToBack: false, attack: 4, points: 800 });
  });

  test("a spin that clears nothing starts no back-to-back", () => {
    expect(sequence([[0, "full"], [4]])[1].backToBack).toBe(false);
  });

  test("a combo adds rows and points, and a lock that clears nothing ends it", () => {
    const worths = sequence([...Array(14).fill([1]), [0], [1]]);
    expect(worths.map(({ attack }) => attack)).toEqual([0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 0, 0]);
    expect(worths.slice(0, 3).map(({ points }) => points)).toEqual([100, 150, 200]);
  });

  test("emptying the board sends ten rows in place of the rest", () => {
    const board = boardFrom("#########. ".repeat(4));
    expect(play(board, "I", "cw wallRight hard")).toMatchObject({ allClear: true, attack: 10 });
    expect(board.score).toBe(800 + 3500 + 2 * 17);
  });

  test("clears count times the level, and drops do not", () => {
    const board = boardFrom("#......... ###....###", rulesFor(RULE_SETS.modern, 1, { level: 3 }));
    play(board, "I", "soft soft hard");
    expect(board.score).toBe(3 * 100 + 2 + 2 * 17);
  });
});
