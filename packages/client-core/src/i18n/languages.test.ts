import { ERROR_MESSAGES } from "@wellduel/protocol";
import { expect, test } from "vitest";
import { ANALYSIS_TEXTS } from "./analysis-texts.ts";
import { HANDLING_TEXTS } from "./handling-texts.ts";
import { errorText, languageOf } from "./languages.ts";
import { PAGE_TEXTS } from "./page-texts.ts";
import { PRACTICE_TEXTS } from "./practice-texts.ts";
import { PROFILE_TEXTS } from "./profile-texts.ts";
import { REVIEW_TEXTS } from "./review-texts.ts";
import { TEXTS } from "./texts.ts";
import { TOURNAMENT_TEXTS } from "./tournament-texts.ts";
import { TRAINING_TEXTS } from "./training-texts.ts";

function phrases(value, path = "") {
  if (typeof value === "function") return [[path, value({ toString: () => "1" }, "2")]];
  return typeof value === "string"
    ? [[path, value]]
    : Object.entries(value).flatMap(([key, each]) => phrases(each, `${path}.${key}`));
}

const ERRORS = { en: ERROR_MESSAGES, "zh-CN": TEXTS["zh-CN"].errors };
const TABLES = {
  TEXTS,
  ERRORS,
  PAGE_TEXTS,
  HANDLING_TEXTS,
  PROFILE_TEXTS,
  TOURNAMENT_TEXTS,
  PRACTICE_TEXTS,
  TRAINING_TEXTS,
  ANALYSIS_TEXTS,
  REVIEW_TEXTS,
};

test.each(Object.entries(TABLES))(
  "every phrase of %s that has words in English has Chinese ones in Chinese",
  (_, table) => {
    const { locale, ...english } = table.en;
    const chinese = new Map(phrases(table["zh-CN"]));
    const untranslated = phrases(english).filter(
      ([path, words]) => words !== "" && !/\p{Script=Han}/u.test(chinese.get(path)),
    );
    expect(untranslated).toEqual([]);
  },
);

test.each([
  [["zh_CN.UTF-8"], "zh-CN"],
  [["de", "zh", "en"], "zh-CN"],
  [["en-US", "zh-CN"], "en"],
  [["C"], "en"],
])("the locales %j choose %s", (locales, language) => {
  expect(languageOf(locales)).toBe(language);
});

test("an error is translated by its code, and an unknown one keeps the server's wording", () => {
  const error = { code: "out_of_range", message: "English", detail: { field: "level", min: 1, max: 20 } };
  expect(errorText(TEXTS["zh-CN"], error)).toBe("“level”必须是 1 到 20 之间的整数。");
  expect(errorText(TEXTS["zh-CN"], { ...error, code: "toString" })).toBe("English");
});
