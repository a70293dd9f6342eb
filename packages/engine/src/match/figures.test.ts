import { expect, test } from "vitest";
import { chartUpTo, EMPTY_TALLY, MOST_CHART_POINTS } from "../board/tally.ts";
import { RULE_SETS, rulesFor } from "../rules/rules.ts";
import { stackFrom } from "../testing/pictures.ts";
import { seededDealer } from "../testing/seeded.ts";
import { figuresOf } from "./figures.ts";
import { Referee } from "./referee.ts";

const WELL = `${"#########.\n".repeat(8)}.#########`;

function duelOfIs() {
  const rules = rulesFor(RULE_SETS.modern, 2);
  const referee = new Referee(rules, { ...seededDealer(rules, 1), pieces: () => [{ kind: "I", facing: 0 }] });
  for (const board of referee.match.boards) board.stack = stackFrom(WELL);
  function four(seat, frame) {
    referee.advance([0, 1], frame);
    for (const key of ["cw", "wallRight", "hard"]) referee.key(seat, key, true);
  }
  return { match: referee.match, four };
}

test("what one board sent the other received, less what was cancelled first", () => {
  const { match, four } = duelOfIs();
  four(0, 30);
  four(1, 70);
  four(1, 130);
  expect([0, 1].map((seat) => figuresOf(match, seat, 200))).toEqual([
    {
      ...{ keys: 3, faults: 0, sent: 4, cancelled: 0, received: 5, garbageCleared: 4, bestCombo: 1, bestChain: 1 },
      ...{ clears: { four: 1 }, chart: { stepFrames: 60, totals: [4, 4, 4] } },
    },
    {
      ...{ keys: 6, faults: 0, sent: 5, cancelled: 4, received: 4, garbageCleared: 8, bestCombo: 2, bestChain: 2 },
      ...{ clears: { four: 2 }, chart: { stepFrames: 60, totals: [0, 4, 9] } },
    },
  ]);
});

test("a chart stays short, and each point is the total at its time, however seldom it was brought up to date", () => {
  for (const gap of [7, 500, 40_000]) {
    let { chart } = EMPTY_TALLY;
    for (let count = 0; count * gap < 400_000; count++) chart = chartUpTo(chart, (count + 1) * gap, count);
    const { stepFrames, totals } = chart;
    expect(totals.length).toBeGreaterThanOrEqual(MOST_CHART_POINTS / 2);
    expect(totals.length).toBeLessThanOrEqual(MOST_CHART_POINTS);
    expect(totals).toEqual(totals.map((_, index) => Math.ceil(((index + 1) * stepFrames) / gap) - 1));
  }
});
