import { VirtualClock } from "@wellduel/protocol/testing";
import { expect, test } from "vitest";
import { TEXTS } from "../i18n/texts.ts";
import { CallOuts } from "./call-outs.ts";

function calledOut({ lines, chain, ...lock }, language = "en") {
  const callOuts = new CallOuts(new VirtualClock());
  const lastLock = { kind: "T", spin: "none", combo: 1, cleared: Array(lines).fill(0), ...lock };
  callOuts.of({ seat: 0, pieces: 0, lastLock: null }, TEXTS[language]);
  return callOuts.of({ seat: 0, pieces: 1, lastLock, chain }, TEXTS[language]).lines.join(" / ");
}

test.each([
  ["T-spin / Double", { lines: 2, spin: "full", chain: 1 }],
  ["Mini spin / Single", { lines: 1, spin: "mini", chain: 1 }],
  ["S-spin / Double", { lines: 2, spin: "mini", kind: "S", chain: 1 }],
  ["J-spin", { lines: 0, spin: "mini", kind: "J" }],
  ["Back-to-back ×3 / Quad", { lines: 4, kind: "I", backToBack: true, chain: 3 }],
  ["Back-to-back / Quad", { lines: 4, kind: "I", backToBack: true, chain: undefined }],
  ["Single / Combo ×2 / Surge +6 / Clutch", { lines: 1, combo: 2, surge: 6, clutch: true, chain: 0 }],
])("%s", (words, lock) => {
  expect(calledOut(lock)).toBe(words);
});

test("a spin names its piece in Chinese too", () => {
  expect(calledOut({ lines: 2, spin: "mini", kind: "Z" }, "zh-CN")).toBe("Z 旋 / 消二");
});
