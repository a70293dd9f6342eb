import { expect, test } from "vitest";
import { judgeHeap, judgeResident } from "./judge.ts";

/** An hour of samples, with 20 MB of garbage that is collected every half minute. */
const hourOf = (aliveMb) =>
  Array.from({ length: 3600 }, (_, second) => {
    const mb = aliveMb(second / 60) + ((second % 30) * 20) / 30;
    return { residentMb: mb, heapMb: mb };
  });

test("memory that fills up and then stays level passes, whatever its collections do to single samples", () => {
  const samples = hourOf((minute) => 100 + 10 * Math.min(minute, 10));
  expect(judgeResident(samples)).toMatchObject({ passed: true, medians: { spread: 0 }, raw: { lowMb: 200 } });
  expect(judgeResident(samples).raw.spread).toBeGreaterThan(0.09);
  expect(judgeHeap(samples)).toEqual({ passed: true, middleMb: 200, lastMb: 200 });
});

test.each([
  ["rises by half a megabyte a minute", (minute) => 200 + minute / 2],
  ["falls as fast", (minute) => 200 - minute / 2],
  ["steps up by 8 MB for the last two minutes", (minute) => (minute < 58 ? 200 : 208)],
])("resident size that %s fails", (_, aliveMb) => {
  expect(judgeResident(hourOf(aliveMb)).passed).toBe(false);
});

test("a heap that leaks a megabyte a minute fails", () => {
  expect(judgeHeap(hourOf((minute) => 200 + minute)).passed).toBe(false);
});

test("too few samples fail", () => {
  const samples = hourOf(() => 200).slice(0, 5);
  expect([judgeResident(samples).passed, judgeHeap(samples).passed]).toEqual([false, false]);
});
