import { RULE_SETS, rulesFor } from "@wellduel/engine";
import { expect, test } from "vitest";
import { english } from "../i18n/english.ts";
import { readPreferences } from "../state/preferences.ts";
import { skinFor } from "./skins.ts";
import { rateFrames, statsOf } from "./stats.ts";

const BOARD = { pieces: 90, lines: 30, score: 5000, level: 2, attack: 25, keys: 297, garbageCleared: 8, chain: 0 };

function shown({ name = "league", seats = 2, mode = "marathon", seconds = 60, figures = {}, ...board } = {}) {
  const preferences = readPreferences({ figures }).values;
  const rules = rulesFor(RULE_SETS[name], seats, { mode });
  return statsOf(
    { text: english, preferences },
    rules,
    skinFor(name, preferences),
    { ...BOARD, ...board },
    60 * seconds,
  )
    .map(({ label, value }) => `${label} ${value}`)
    .join(", ");
}

test("versus shows rates, a race its lines and speed, and solo its score", () => {
  expect(shown()).toBe("PPS 1.50, APM 25.0, VS 55.0, KPP 3.30");
  expect(shown({ seats: 5, mode: "sprint" })).toBe("Lines 30/40, PPS 1.50, KPP 3.30");
  expect(shown({ name: "modern", seats: 1 })).toBe("Score 5000, Lines 30, Level 2, Attack 25");
});

test("a switch overrides what suits the game", () => {
  const figures = { score: "on", vs: "off", kpp: "off", chain: "off" };
  expect(shown({ figures, chain: 7 })).toBe("Score 5000, PPS 1.50, APM 25.0");
});

test("a chain shows while it lasts, with the rows that its surge would send now", () => {
  expect(shown({ chain: 4 })).toMatch(/KPP 3.30, Chain ×4$/);
  expect(shown({ chain: 5 })).toMatch(/Chain ×5, Surge 4$/);
  expect(shown({ chain: 5, seconds: 245 })).toMatch(/Chain ×5, Surge 6$/);
  expect(shown({ chain: 5, name: "modern" })).toMatch(/Chain ×5$/);
});

test("what a released server does not count is left out", () => {
  expect(shown({ keys: undefined, garbageCleared: undefined, chain: undefined })).toBe("PPS 1.50, APM 25.0");
});

test("a board with no piece and no time shows zeros", () => {
  const empty = { pieces: 0, attack: 0, keys: 0, garbageCleared: 0, seconds: 0 };
  expect(shown(empty)).toBe("PPS 0.00, APM 0.0, VS 0.0, KPP 0.00");
});

test("a rate's time is at least 2 s, moves twice a second, and is exact at the end", () => {
  expect([6, 149, 150, 179].map((frame) => rateFrames(frame, undefined))).toEqual([120, 120, 150, 150]);
  expect(rateFrames(900, 437)).toBe(437);
});
