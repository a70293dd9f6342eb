import { readFileSync } from "node:fs";
import { VirtualClock } from "@wellduel/protocol/testing";
import { decoder } from "tetris-fumen";
import { expect, test } from "vitest";
import { pagesToFumen } from "../practice/fumen.ts";
import { inParts } from "../state/in-parts.ts";
import { Playback } from "../state/playback.ts";
import { betterMoveText, cellsOnFirstStack } from "./comparison.ts";
import { pagesOf, positionIn } from "./positions.ts";

const clock = new VirtualClock();
const opened = (name) =>
  Playback.open(readFileSync(new URL(`../../../../tools/fixtures/format-1/${name}.json.gz`, import.meta.url)), clock);

test("a whole game as a fumen has a page for each placement, and each leads to the next but for garbage", async () => {
  const { file, match } = await opened("modern");
  const pages = decoder.decode(pagesToFumen(await inParts(pagesOf(file, 1), clock)));
  expect(pages).toHaveLength(match.boards[1].pieces + 1);
  let risen = 0;
  for (const [index, { field, operation }] of pages.slice(0, -2).entries()) {
    field.put(operation);
    field.clearLine();
    const [placed, next] = [field, pages[index + 1].field].map((each) => each.str({ garbage: false }));
    expect(next.slice(0, placed.length)).toBe(placed);
    expect(next.slice(placed.length)).toMatch(/^[X_\n]*$/);
    risen += Number(next.length > placed.length);
  }
  expect(risen).toBeGreaterThan(0);
});

test("a position goes on with the pieces that the match dealt, beyond the preview", async () => {
  const playback = await opened("modern");
  const nextAt = (frame) => {
    playback.seek(frame);
    return positionIn(playback.match, playback.boardOf(0)).queue.slice(1);
  };
  const early = nextAt(300);
  expect(early.startsWith(playback.boards[0].next)).toBe(true);
  expect(early.endsWith(nextAt(playback.resultFrames - 60))).toBe(true);
  expect(early.length).toBeGreaterThan(20);
});

test("the pieces after a clear are drawn where they would be had the row stayed, until garbage rises", () => {
  const upright = (x, y) => [0, 1, 2, 3].map((up) => [x, y + up]);
  const line = [
    { rows: ["GGGGGGGG..", "GGGGGGGGG."], cells: upright(9, 0) },
    { rows: ["GGGGGGGG.I", ".........I", ".........I"], cells: upright(8, 0) },
    { rows: ["G.GGGGGGGG", "........II", "........II", "........I."], cells: upright(0, 1) },
  ];
  expect(cellsOnFirstStack(line).map((cells) => cells.map(([, y]) => y))).toEqual([
    [0, 1, 2, 3],
    [0, 2, 3, 4],
  ]);
});

test("a better move in the same columns as the played one says how it differs", () => {
  const tee = (x, y, stem) => {
    const cells = [0, 1, 2].map((by) => [x + by, y]).concat([[x + 1, y + stem]]);
    return { kind: "T", hold: false, spin: "none", lines: 0, attack: 0, cells };
  };
  const others = [tee(1, 5, 1), tee(0, 2, 1), tee(0, 6, -1), tee(0, 7, -1)];
  expect(others.map((better) => betterMoveText({ locale: "en" }, better, tee(0, 5, 1)))).toEqual([
    "T in columns 2–4",
    "T in columns 1–3, 3 rows lower",
    "T in columns 1–3, turned the other way",
    "T in columns 1–3, turned the other way, 1 row higher",
  ]);
});
