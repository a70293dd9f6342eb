import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { TEXTS } from "../i18n/texts.ts";
import { readSetupFile, setupFile, setupFromFile } from "./setup-file.ts";

const SETUP = { preset: "league", preview: 3, hold: false, custom: { attackPlain: [0, 1, 2, 5], gravity: null } };
const TEXT = `{
  "format": "wellduel-rules",
  "version": 1,
  "preset": "league",
  "preview": 3,
  "hold": false,
  "custom": {
    "attackPlain": [0, 1, 2, 5],
    "gravity": null
  }
}
`;
const changed = (fields) => JSON.stringify({ ...JSON.parse(TEXT), ...fields });
const mistakeIn = (content, language = "en") =>
  readSetupFile("a.json", async (most) => Buffer.from(content).subarray(0, most)).catch((error) =>
    error.notice(TEXTS[language]),
  );

test("a set-up is written as version 1, under a name that is safe for a file", () => {
  const { name, bytes } = setupFile(SETUP, "../Club 之夜");
  expect([name, Buffer.from(bytes).toString()]).toEqual(["wellduel-rules-club-之夜.json", TEXT]);
});

test.each([
  ["as it was written", Buffer.from(TEXT)],
  ["with a byte order mark and CRLF", Buffer.from(`\ufeff${TEXT.replaceAll("\n", "\r\n")}`)],
  ["in UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["with tabs", Buffer.from(JSON.stringify(JSON.parse(TEXT), null, "\t"))],
  ["with a rule at the preset's own value", Buffer.from(changed({ custom: { lockDelay: 30, ...SETUP.custom } }))],
])("it reads the same %s", (_, bytes) => {
  expect(setupFromFile(bytes)).toEqual(SETUP);
});

test.each([
  [changed({ custom: { lockDelay: 301 } }), 'Lock delay ("lockDelay") must be a whole number from 0 to 300.'],
  [changed({ custom: { gravity: "fast" } }), "must be a number from 0.001 to 20, in steps of 0.001, or null."],
  [changed({ custom: { attackSpin: [2, 4] } }), '("attackSpin") must be 3 whole numbers from 0 to 20.'],
  [changed({ custom: { kicks: "ars" } }), "must be one of none, sideways, srs, srsPlus."],
  [changed({ custom: { lockdelay: 20 } }), 'There is no rule "lockdelay".'],
  [changed({ custom: [] }), '"custom" must be an object'],
  [changed({ lockDelay: 20 }), '"lockDelay" belongs inside "custom".'],
  [changed({ preset: "classic" }), 'Preview ("preview") must be 1.'],
  [changed({ preset: "zen" }), "Preset must be one of modern, classic, retro, league."],
  [changed({ version: 2, more: true }), "of version 2, from a newer Wellduel"],
  [changed({ version: "1" }), '"version" must be 1.'],
  [TEXT.slice(0, -3), "is cut short"],
  [TEXT.replace("3,", "3"), "is not valid JSON. Check its commas and quotes near line 6."],
  ["\n", "is empty"],
  ["[1]", 'its "format" is not "wellduel-rules"'],
  ['{"format": 1, "das": 7}', "holds a player's settings"],
  ["# Wellduel\n[handling]\ndas = 7\n", "holds a player's settings"],
  [`{"format":"wellduel-replay","log":"${"x".repeat(100_000)}"}`, "is a replay"],
  [gzipSync("{}"), "is compressed, as a replay is"],
  [TEXT + " ".repeat(100_000), "is over 64 KB"],
])("a wrong file's error names the cause (%#)", async (content, cause) => {
  expect(await mistakeIn(content)).toContain(cause);
});

test("the error is in the player's language", async () => {
  expect(await mistakeIn(changed({ custom: { garbageDelay: 20 } }), "zh-CN")).toBe(
    "此文件中的规则有误。垃圾行延迟（garbageDelay）必须是 45 到 600 之间的整数。",
  );
});
