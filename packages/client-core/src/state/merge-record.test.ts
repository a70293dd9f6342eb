import { expect, test } from "vitest";
import { DEFAULT_KEYS } from "./key-map.ts";
import { mergeRecord } from "./merge-record.ts";

const keys = (single) => ({ keys: { ...DEFAULT_KEYS, single: { ...DEFAULT_KEYS.single, ...single } } });

test.each([
  ["two settings", "preferences", { das: 9 }, { das: 9, arr: 0 }, { das: 5 }, { das: 5, arr: 0 }],
  ["one setting, twice", "preferences", { das: 9 }, { das: 7 }, { das: 5 }, { das: 7 }],
  [
    "a setting made automatic",
    "preferences",
    { language: "en" },
    { language: null },
    { language: "en" },
    { language: null },
  ],
  [
    "a first rebinding on each side",
    "preferences",
    {},
    keys({ hard: [] }),
    keys({ ccw: ["KeyJ"] }),
    keys({ hard: [], ccw: ["KeyJ"] }),
  ],
  [
    "one action's keys",
    "preferences",
    {},
    keys({ cw: ["KeyX"] }),
    keys({ cw: ["ArrowUp", "KeyX", "KeyJ"] }),
    keys({ cw: ["KeyX", "KeyJ"] }),
  ],
  [
    "more keys than an action takes",
    "preferences",
    keys({ cw: [] }),
    keys({ cw: [..."ABC"] }),
    keys({ cw: [..."XYZ"] }),
    keys({ cw: [..."ZABC"] }),
  ],
  [
    "muted people",
    "devices",
    {},
    { url: { muted: [..."abc"] } },
    { url: { muted: [..."xyz"] } },
    { url: { muted: [..."xyzabc"] } },
  ],
  ["a score", "bests", {}, { "modern/marathon/1": 300 }, { "modern/marathon/1": 500 }, { "modern/marathon/1": 500 }],
  ["a time", "bests", {}, { "modern/sprint/1": 500 }, { "modern/sprint/1": 300 }, { "modern/sprint/1": 300 }],
  ["a record that was never stored", "bests", { a: 1 }, { a: 1 }, undefined, { a: 1 }],
])("%s", (_, name, base, ours, theirs, merged) => {
  expect(mergeRecord(name, { base, ours, theirs })).toEqual(merged);
});
