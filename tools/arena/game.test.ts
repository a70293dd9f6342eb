import { botLevel } from "@wellduel/bot";
import { hashMatch, RULE_SETS, rulesFor } from "@wellduel/engine";
import { expect, test } from "vitest";
import { playGame } from "./game.ts";

const alone = (name, level, pieces, options) =>
  playGame({
    rules: rulesFor(RULE_SETS[name], 1, options),
    levels: [botLevel(level)],
    seed: 1,
    onFrame: ({ boards }) => boards[0].pieces >= pieces,
  });

test.each([
  [1, 0.5],
  [2, 1],
  [3, 1.5],
  [4, 2.2],
  [5, 3],
])("level %i places %d pieces a second", (level, pace) => {
  const [{ pieces, frame }] = alone("modern", level, 25).boards;
  expect((60 * pieces) / frame).toBeCloseTo(pace, 1);
});

test.each(["classic", "retro"])("it plays %s", (name) => {
  expect(alone(name, 4, 200).boards[0]).toMatchObject({ end: null, lines: expect.toSatisfy((lines) => lines >= 70) });
});

test("level 5 attacks even under the fastest gravity", () => {
  const [{ end, attack }] = alone("modern", 5, 100, { level: 20 }).boards;
  expect([end, attack >= 40]).toEqual([null, true]);
});

test("a game is a function of its seed, and the higher level wins it", () => {
  const play = () => playGame({ rules: rulesFor(RULE_SETS.modern, 2), levels: [botLevel(2), botLevel(4)], seed: 4 });
  const match = play();
  expect([match.result.winner, hashMatch(match)]).toEqual([1, hashMatch(play())]);
});
