import { RULE_SETS, rulesFor } from "@wellduel/engine";
import { expect, test } from "vitest";
import { secretDealer } from "./secret-dealer.ts";

function deal(secret, count, name = "modern") {
  const dealer = secretDealer(rulesFor(RULE_SETS[name], 2), secret);
  return Array.from({ length: count }, () => dealer.pieces())
    .flat()
    .map(({ kind, facing }) => kind + facing);
}

test("the same secret deals the same pieces, and its last bit changes them", () => {
  const secret = Buffer.alloc(32);
  expect(deal(secret, 3)).toEqual(deal(Buffer.from(secret), 3));
  expect(deal(secret, 3)).not.toEqual(deal(Buffer.from(secret).fill(1, 31), 3));
});

test("a bound that does not divide 256 favours no value", () => {
  const shapes = deal(Buffer.alloc(32, 7), 95_000, "retro");
  const counts = [...new Set(shapes)].map((shape) => shapes.filter((each) => each === shape).length);
  // A plain remainder would give nine of the 19 shapes 5,195 each and the rest 4,824.
  const chiSquared = counts.reduce((sum, count) => sum + (count - 5000) ** 2 / 5000, 0);
  expect([counts.length, chiSquared < 42]).toEqual([19, true]);
});
