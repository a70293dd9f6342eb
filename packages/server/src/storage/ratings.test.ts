import { expect, test } from "vitest";
import { seriesServer } from "../testing/test-series.ts";
import { deviationAt, rated } from "./ratings.ts";

test("the worked example in Glickman's paper", () => {
  const player = (rating, deviation) => ({ rating, deviation, volatility: 0.06 });
  const after = rated(player(1500, 200), [
    [player(1400, 30), 1],
    [player(1550, 100), 0],
    [player(1700, 300), 0],
  ]);
  // The paper rounds as it goes, so its last digit may be one off.
  expect(after).toEqual({
    rating: expect.closeTo(1464.06, 1),
    deviation: expect.closeTo(151.52, 1),
    volatility: expect.closeTo(0.05999, 4),
  });
});

const DAY_MS = 24 * 60 * 60_000;

test.each([
  [-3, 60],
  [0.99, 60],
  [1, 60.9],
  [30, 82.8],
  [365, 208],
  [1100, 350],
])("after %d days away, a deviation of 60 is %d", (days, grown) => {
  expect(deviationAt(days * DAY_MS, { deviation: 60, volatility: 0.06, rated_ms: 0 })).toBeCloseTo(grown, 1);
});

test("absence shows in the API, makes the next result count for more, and then starts over", async () => {
  const nowMs = 1e12;
  const { member, quickMatch, lose, disk, ratings } = await seriesServer({
    wallMs: () => nowMs,
    quickMatch: { rules: "modern", firstTo: 1 },
  });
  const [ada, bob] = [await member("Ada"), await member("Bob")];
  await disk.db.updateTable("profiles").set({ rating: 1500, deviation: 60, rated_ms: nowMs }).execute();
  await disk.db
    .updateTable("profiles")
    .set({ rated_ms: nowMs - 365 * DAY_MS })
    .where("id", "=", ada.id)
    .execute();
  async function adasDeviations() {
    const { items } = await disk.direct.call("leaderboard", { page: 1, size: 2 }, nowMs);
    const shown = [items.find(({ id }) => id === ada.id), await disk.direct.call("profileDetail", ada.id, nowMs)];
    return shown.map(({ deviation }) => Math.round(deviation));
  }
  expect(await adasDeviations()).toEqual([208, 208]);
  await quickMatch(ada, bob);
  await lose(bob);
  expect(await ratings()).toEqual([
    ["Ada", 1591, 1],
    ["Bob", 1491, 1],
  ]);
  expect(await adasDeviations()).toEqual([179, 179]);
});
