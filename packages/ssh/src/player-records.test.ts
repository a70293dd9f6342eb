import { VirtualClock } from "@wellduel/protocol/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { Budget } from "./budget.ts";
import { PlayerRecords } from "./player-records.ts";

async function opened() {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const [clock, saved] = [new VirtualClock(), []];
  const storage = { loadRecords: async () => null, saveRecords: async (_, text) => saved.push(JSON.parse(text).bests) };
  const records = await PlayerRecords.open(storage, "secret", new Budget(clock, { burst: 1, perSecond: 0.1 }));
  function wait(seconds) {
    clock.advance({ seconds });
    vi.advanceTimersByTime(seconds * 1000);
  }
  return { records, saved, wait };
}

test("changes gather while the address has no saves left, and the last is never lost", async () => {
  const { records, saved, wait } = await opened();
  for (const best of "abcdefgh") {
    records.write("bests", best);
    wait(2);
  }
  await records.flush();
  expect(saved).toEqual(["a", "f", "h"]);
});

test("writing what is already there saves nothing", async () => {
  const { records, saved, wait } = await opened();
  for (const _ of [1, 2]) {
    records.write("bests", "a");
    wait(60);
  }
  expect(saved).toEqual(["a"]);
});

test("all of a key's records together are bounded, in bytes", async () => {
  const { records } = await opened();
  records.write("bests", "x".repeat(9000));
  expect(() => records.write("preferences", "字".repeat(3000))).toThrow("16384 bytes");
  expect(records.read("preferences")).toBe('{"echo": false}');
});
