import { presetValues, RULE_SET_NAMES, RULE_SETS } from "@wellduel/engine";
import { expect, test } from "vitest";
import { decodeClientMessage } from "./codec.ts";
import { customRules } from "./custom-rules.ts";
import { differences } from "./settings.ts";

const configure = (custom) => () => decodeClientMessage(JSON.stringify({ type: "configure", settings: { custom } }));

test.each([
  [{ garbageDelay: 44 }, '"settings.custom.garbageDelay" must be a whole number from 45 to 600'],
  [{ gravity: 0 }, '"settings.custom.gravity" must be a number from 0.001 to 20, in steps of 0.001'],
  [{ gravityRise: 0.00001 }, '"settings.custom.gravityRise" must be a number from 0 to 0.5, in steps of 0.0001'],
  [{ attackPlain: [0, 1, 2] }, '"settings.custom.attackPlain" must be a list of 4 whole numbers from 0 to 20'],
  [{ comboTable: [0, 21] }, '"settings.custom.comboTable.1" must be a whole number from 0 to 20'],
  [{ kicks: "ars" }, '"settings.custom.kicks" must be one of none, sideways, srs, srsPlus'],
  [{ lockDealy: 5 }, '"settings.custom" must be without "lockDealy", which is not a rule'],
])("%j gets an error that names the field and its range", (custom, message) => {
  expect(configure(custom)).toThrow(message);
});

test.each(RULE_SET_NAMES)("%s's own values are valid, and differ from it in nothing", (name) => {
  const own = customRules.parse(presetValues(RULE_SETS[name]));
  expect([differences(name, own), differences(name, { ...own, messiness: 5 })]).toEqual([undefined, { messiness: 5 }]);
});
