import { expect, test } from "vitest";
import { CapacitySearch } from "./capacity.ts";
import { GENERATOR_FELL_BEHIND } from "./load.ts";

test.each([
  [570, 9999, [400, 500, 600, 550], 550, true],
  [260, 9999, [400, 300, 200, 250], 250, true],
  [10, 9999, [400, 300, 200, 100, 50], 0, true],
  [9999, 470, [400, 500, 500, 450], 450, false],
])("a server that holds %i matches, under a generator that manages %i", (most, generated, loads, held, isExact) => {
  const search = new CapacitySearch();
  const tried = [];
  for (let matches = search.next; matches !== null; matches = search.next) {
    tried.push(matches);
    const voidReason = matches > generated ? GENERATOR_FELL_BEHIND : null;
    search.note(matches, { p99Ms: matches > most ? 50 : 49, voidReason });
  }
  expect([tried, search.held, search.isExact]).toEqual([loads, held, isExact]);
});
