import fc from "fast-check";
import { expect, test } from "vitest";
import { FlashLimiter } from "./flash-limiter.ts";

test("whenever flashes are asked for, the first shows, and no second holds four", () => {
  const check = (times) => {
    const gate = new FlashLimiter();
    const shown = times.toSorted((a, b) => a - b).filter((ms) => gate.allows(ms));
    expect(shown[0]).toBe(Math.min(...times));
    expect(shown.filter((ms, index) => shown[index + 3] - ms <= 1000)).toEqual([]);
  };
  fc.assert(fc.property(fc.array(fc.nat(3000), { minLength: 60, maxLength: 200 }), check), { seed: 1 });
});
