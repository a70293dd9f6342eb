import { LIMITS } from "@wellduel/protocol";
import { packLog } from "@wellduel/protocol/replay";
import { VirtualClock } from "@wellduel/protocol/testing";
import { expect, test } from "vitest";
import { AddressShares } from "../limits/address-shares.ts";
import { ResultStore } from "./result-store.ts";

/** Each board is `[address, keys, lines, seconds]`. Gives a function that stores that match. */
function matchOf(results, boards) {
  const log = boards.flatMap(([, keys], seat) => Array(keys).fill(["press", seat, 1, "cw"]));
  const players = boards.map(([, , lines, seconds], seat) => ({ name: "A pupil", seat, lines, frames: seconds * 60 }));
  const result = { players, places: boards.map(() => 1), frames: Math.max(...players.map(({ frames }) => frames)) };
  const finished = { result, recording: { log: packLog(log, boards.length) } };
  const payers = boards.map(([address], seat) => ({ address, seats: [seat] }));
  return () => results.store(finished, { players: payers, logSize: log.length }, () => {});
}

function setUp() {
  const clock = new VirtualClock();
  const shares = new AddressShares(clock, LIMITS);
  const spent = (address) => (1 - shares.of(address).storedBytes.fullness) * LIMITS.storedBytesPerAddress.burst;
  return { clock, spent, results: new ResultStore({ isBackedUp: false, store() {} }, shares, LIMITS) };
}

test("a class of 30 behind one address plays all day, though a third never clear a line", () => {
  const { clock, results } = setUp();
  const pupil = (seat) => (seat % 3 ? ["school", 120 * 18, 40, 120] : ["school", 60 * 6, 0, 60]);
  const store = matchOf(
    results,
    Array.from({ length: 30 }, (_, seat) => pupil(seat)),
  );
  for (let minute = 0; minute < 12 * 60; minute += 2) {
    store();
    clock.advance({ seconds: 120 });
  }
  expect(results.hasSpentHalf("school")).toBe(false);
});

test("with many seats, each pays for their own keys, and earns free bytes only while their board lasts", () => {
  const { results, spent } = setUp();
  matchOf(results, [
    ["flood", 100_000, 0, 1000],
    ["brief", 10, 0, 5],
    ["steady", 10_000, 90, 1000],
    ["short flood", 10_000, 1, 100],
  ])();
  expect(["flood", "brief", "steady", "short flood"].map((address) => Math.round(spent(address) / 1000))).toEqual([
    301, 1, 0, 25,
  ]);
});
