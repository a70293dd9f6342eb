import { expect, test } from "vitest";
import { Delays } from "./delays.ts";
import { MOVE_KINDS, placeOf, record } from "./recording.ts";

const pieceAt = (x) => ({ kind: "O", cells: [[x, 20]] });

/** The piece starts at 4. Moves are made at 0, 10, 20 and 30 ms, and a board is shown at each of `times`. */
function figuresFor(times, random = () => 0) {
  const moves = [
    ["shift", 0, 5],
    ["turn", 0, 6],
    ["shift", 0, 5],
    ["drop", 1, 4],
  ];
  const delays = new Delays(random);
  const show = delays.follow(
    moves.map(([kind, pieces, x], index) => ({
      madeMs: 10 * index,
      move: { kind, pieces, place: placeOf(pieceAt(x)) },
    })),
  );
  for (const [ms, [pieces, x]] of Object.entries(times)) show({ pieces, piece: pieceAt(x) }, Number(ms));
  return delays.figures;
}

test("a move that is never shown waits for a later one", () => {
  expect(figuresFor({ 40: [0, 4], 100: [1, 4] })).toMatchObject({
    all: { count: 4, p99: 100 },
    turn: { p99: 90 },
    drop: { p99: 70 },
  });
});

test("a piece is not taken to be back in a place before it has left it", () => {
  expect(figuresFor({ 40: [0, 5], 50: [0, 5] }).all.count).toBe(1);
  expect(figuresFor({ 40: [0, 5], 50: [0, 6], 90: [0, 5] }).shift).toEqual({ count: 2, median: 40, p99: 70 });
});

test("a piece in an unknown place shows only the locks before it", () => {
  expect(figuresFor({ 40: [0, 9] })).toEqual({});
  expect(figuresFor({ 40: [1, 9] }).all.count).toBe(4);
});

test("the wait for the display's next frame counts", () => {
  expect(figuresFor({ 40: [0, 5] }, () => 0.6).all.p99).toBeCloseTo(50);
});

test("players who stop to think make every kind of move", () => {
  for (const { moves } of record(6, { stopsToThink: true }).tracks)
    expect(new Set(moves.map(({ kind }) => kind))).toEqual(new Set(MOVE_KINDS));
});
