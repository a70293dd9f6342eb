import { expect, test } from "vitest";
import { answer } from "./rotation-case.ts";

const cells = (text) => text.split(" ").map((pair) => pair.split(",").map(Number));
const ask = (fields) =>
  answer(
    JSON.stringify({
      id: 1,
      board: [".#########"],
      piece: "T",
      facing: 0,
      cells: cells("0,1 1,1 1,2 2,1"),
      turn: "cw",
      ...fields,
    }),
  );

test("gives the facing, cells, kick and spin", () => {
  expect(ask({})).toEqual({ id: 1, result: { facing: 1, cells: cells("0,0 0,1 0,2 1,1"), kick: 1, spin: "mini" } });
});

test("gives null for a refused turn", () => {
  const shaft = { board: Array(8).fill(".#########"), piece: "I", facing: 1, cells: cells("0,0 0,1 0,2 0,3") };
  expect(ask(shaft)).toEqual({ id: 1, result: null });
});

test.each([
  [{ turn: "up" }, /^turn:/],
  [{ facing: 2 }, /not the shape of T/],
  [{ board: ["#.........", ".........."] }, /overlap/],
])("names what is wrong with %j", (fields, message) => {
  expect(() => ask(fields)).toThrow(message);
});

test("under league an answer has no kick, and a spin for any piece that ends resting", () => {
  const cells = [3, 4, 5, 6].map((x) => [x, 0]);
  const { result } = answer(
    JSON.stringify({ id: 1, rules: "league", board: [], piece: "I", facing: 0, cells, turn: "cw" }),
  );
  expect(result).toEqual({ facing: 1, cells: [0, 1, 2, 3].map((y) => [6, y]), spin: "none" });
});
