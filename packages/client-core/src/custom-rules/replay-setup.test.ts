import { RULE_SET_NAMES } from "@wellduel/engine";
import { seededDraw } from "@wellduel/engine/testing";
import { defaultSettings, differences, rulesOfRoom } from "@wellduel/protocol";
import { randomRuleChanges } from "@wellduel/protocol/testing";
import { expect, test } from "vitest";
import { setupOfReplay } from "./replay-setup.ts";

const rulesOf = (name, settings) =>
  JSON.parse(JSON.stringify(rulesOfRoom(name, 2, { ...defaultSettings(name), ...settings })));
const mapped = (name, rules) => setupOfReplay({ rules: { name, mode: "marathon" } }, rules);

test.each(RULE_SET_NAMES)("any custom rules on %s come back from a replay as a set-up that plays the same", (name) => {
  const draw = seededDraw(7);
  for (let count = 0; count < 15; count++) {
    const rules = rulesOf(name, { custom: differences(name, randomRuleChanges(draw)), preview: 1, hold: false });
    const { preset, ...settings } = mapped(name, rules);
    expect(rulesOf(preset, settings)).toEqual(rules);
  }
  expect(mapped(name, rulesOf(name, {})).custom).toEqual({});
});

test("rules that no room can have are not passed off as a preset", () => {
  expect(mapped("modern", { ...rulesOf("modern", {}), fallsAtSpawn: !rulesOf("modern", {}).fallsAtSpawn })).toBeNull();
});
