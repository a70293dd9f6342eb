import { customRuleSet, RULE_SETS, rulesFor } from "@wellduel/engine";
import { expect, test } from "vitest";
import { tbpObstacle } from "./rules.ts";

test.each([
  ["modern", {}, null],
  ["league", {}, null],
  ["modern", { attackPlain: [1, 2, 3, 4], spins: "all", kicks: "srsPlus" }, null],
  ["classic", { kicks: "srs" }, "other pieces"],
  ["league", { kicks: "none" }, "kicks other than SRS or SRS+"],
  ["league", { randomiser: "random" }, "a randomiser other than the bag of seven"],
  ["modern", { lockDelay: 0 }, "no lock delay"],
])("under %s with %j, a TBP bot's obstacle is %s", (name, changes, obstacle) => {
  expect(tbpObstacle(rulesFor(customRuleSet(RULE_SETS[name], changes), 2))).toBe(obstacle);
});

test("a TBP bot needs the hold", () => {
  expect(tbpObstacle(rulesFor(RULE_SETS.league, 2, { hold: false }))).toBe("no hold");
});
