import { expect, test } from "vitest";
import { summarize } from "./rows.ts";

const runsOf = (...costs) =>
  costs.map((cost) => ({ cpuMsASecond: cost, residentKb: cost, bytesASecond: cost, p99Ms: cost, voidReason: null }));

function summaryOf(...ours) {
  const each = { Wellduel: runsOf(...ours), Colyseus: runsOf(10, 10, 10), relay: runsOf(5, 5, 5) };
  return summarize({ matches: each, spectators: each });
}

test.each([
  ["holds by its median, whatever one run does", [4, 5, 50], true, "5 (4–50)"],
  ["fails when one row is over its target", [5.2, 5.2, 5.2], false, "MISSED"],
  ["fails with under three runs that count", [1, 1], false, "void"],
])("the benchmark's check %s", (_, costs, holds, shown) => {
  expect(summaryOf(...costs)).toEqual({ holds, table: expect.stringContaining(shown) });
});
