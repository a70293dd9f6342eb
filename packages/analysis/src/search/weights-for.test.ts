import { customRuleSet, RULE_SETS, rulesFor } from "@wellduel/engine";
import { expect, test } from "vitest";
import { ATTACKING, CHAINING, TIDY } from "./weights.ts";
import { weightsFor } from "./weights-for.ts";

const chosen = (name, changes, options) =>
  weightsFor(rulesFor(changes ? customRuleSet(RULE_SETS[name], changes) : RULE_SETS[name], 2, options));

test("each preset has its weights, and a race has nothing to build for", () => {
  const presets = ["modern", "league", "classic", "retro"].map((name) => chosen(name));
  expect([...presets, chosen("league", null, { mode: "sprint" })]).toEqual([ATTACKING, CHAINING, TIDY, TIDY, TIDY]);
});

test("they follow the rules, whichever preset those were made from", () => {
  expect(chosen("modern", { spins: "all", surgeFrom: 4 })).toEqual(CHAINING);
  expect(chosen("league", { spins: "T", surgeFrom: 0 })).toEqual(ATTACKING);
  expect(chosen("league", { attackPlain: [3, 6, 9, 10], attackSpin: [2, 3, 4] })).toEqual(TIDY);
});

test("nothing is built that does not pay, or cannot be filled", () => {
  const builds = ({ wellDepth, slotDouble }) => ({ well: wellDepth > 0, slots: slotDouble > 0 });
  expect(builds(chosen("modern", { spins: "none" }))).toEqual({ well: true, slots: false });
  expect(builds(chosen("modern", { attackPlain: [1, 2, 3, 3] }))).toEqual({ well: false, slots: true });
  const unkicked = { attackPlain: [0, 1, 2, 4], attackSpin: [2, 4, 6], spins: "T", kicks: "none" };
  expect(builds(chosen("classic", unkicked))).toEqual({ well: true, slots: false });
});

test("a larger table does not make the bot reckless", () => {
  expect(chosen("modern", { attackPlain: [0, 1, 2, 19] }).attack).toBe(ATTACKING.attack / 2);
});
