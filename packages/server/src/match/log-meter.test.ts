import { LIMITS } from "@wellduel/protocol";
import { MOST_ROWS } from "@wellduel/protocol/replay";
import { expect, test } from "vitest";
import { LogMeter } from "./log-meter.ts";

const attack = (rows: number) => ["attack", [0, 0], [[], Array(rows).fill(1)]];
const send = (rows: number) => ["send", 0, 0, 1, 0, Array(rows).fill(1)];

test("a key counts as one, and an ordinary attack as its lists", () => {
  const meter = new LogMeter([["press", 0, 0, "left"], attack(10), send(4)], 2);
  expect([meter.size, meter.lists]).toEqual([8, 7]);
});

test.each([attack, send])("a log is full before it has more rows of garbage than a replay may", (entryOf) => {
  for (let rows = 1; rows <= 100; rows++) {
    const entries = Math.ceil(LIMITS.logSize / new LogMeter([entryOf(rows)], 2).lists);
    expect(entries * rows).toBeLessThan(MOST_ROWS);
  }
});
