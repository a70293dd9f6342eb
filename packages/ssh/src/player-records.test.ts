import { DEFAULT_PREFERENCES } from "@wellduel/client-core";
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
  async function wait(seconds) {
    clock.advance({ seconds });
    await vi.advanceTimersByTimeAsync(seconds * 1000);
  }
  return { records, saved, wait };
}

test("changes gather while the address has no saves left, and the last is never lost", async () => {
  const { records, saved, wait } = await opened();
  for (const best of "abcdefgh") {
    records.write("bests", best);
    await wait(2);
  }
  await records.flush();
  expect(saved).toEqual(["a", "f", "h"]);
});

test("writing what is already there saves nothing", async () => {
  const { records, saved, wait } = await opened();
  for (const _ of [1, 2]) {
    records.write("bests", "a");
    await wait(60);
  }
  expect(saved).toEqual(["a"]);
});

test("all of a key's records together are bounded, in bytes", async () => {
  const { records } = await opened();
  records.write("bests", "x".repeat(9000));
  expect(() => records.write("preferences", "字".repeat(3000))).toThrow("16384 bytes");
  expect(records.read("preferences")).toBe('{"echo": false}');
});

/** One key's stored records, and connections with that key. */
function oneKey() {
  const storage = {
    text: null,
    loadRecords: async () => storage.text,
    saveRecords: async (_, text) => Object.assign(storage, { text }),
  };
  const budget = new Budget(new VirtualClock(), { burst: 100, perSecond: 1 });
  return { storage, connect: () => PlayerRecords.open(storage, "secret", budget) };
}

test("two connections of one key that save at the same moment keep each other's changes", async () => {
  const { connect } = oneKey();
  const [first, second] = [await connect(), await connect()];
  first.write("preferences", '{"echo": false, "das": 5}');
  first.write("bests", '{"modern/marathon/1": 900}');
  second.write("preferences", '{"echo": false, "arr": 0}');
  second.write("bests", '{"modern/marathon/1": 100}');
  const [, , later] = await Promise.all([first.flush(), second.flush(), connect()]);
  first.write("preferences", '{"echo": false, "das": 6}');
  await first.flush();
  const [before, after] = [later, await connect()].map((records) => JSON.parse(records.read("preferences")));
  expect([before, after]).toEqual([5, 6].map((das) => ({ echo: false, das, arr: 0 })));
  expect(first.read("bests")).toBe('{"modern/marathon/1":900}');
});

test.each(["before", "after"])("a connection made %s another sat down does not give up that seat", async (when) => {
  const { connect } = oneKey();
  const [seated, early] = [await connect(), await connect()];
  seated.seatMemory(true).save({ code: "K7QX2", token: "token" });
  await seated.flush();
  const other = when === "before" ? early : await connect();
  other.seatMemory(false).save(null);
  other.write("bests", "{}");
  await other.flush();
  expect((await connect()).seatMemory(true).load()).toEqual({ code: "K7QX2", token: "token" });
});

test("a save that fails is made at the end of the connection, and nothing is saved without a change", async () => {
  const { storage, connect } = oneKey();
  const records = await connect();
  records.seatMemory(true).save(null);
  await records.flush();
  expect(storage.text).toBeNull();
  records.write("bests", "{}");
  vi.spyOn(storage, "saveRecords").mockRejectedValueOnce(new Error("The disk is full"));
  await records.flush();
  await records.flush();
  expect((await connect()).read("bests")).toBe("{}");
});

test("four keys for every action, 100 muted people and 200 bests fit together", async () => {
  const records = await oneKey().connect();
  const mapped = (object, change) =>
    Object.fromEntries(Object.entries(object).map(([name, each]) => [name, change(each)]));
  const keys = mapped(DEFAULT_PREFERENCES.keys, (set) => mapped(set, () => new Array(4).fill("BracketRight")));
  const write = (name, value) => records.write(name, JSON.stringify(value, null, 2));
  write("preferences", { ...DEFAULT_PREFERENCES, keys });
  write(
    "bests",
    Object.fromEntries(Array.from({ length: 200 }, (_, level) => [`classic/marathon/${level}`, 9_999_999])),
  );
  const device = { number: 1816, muted: new Array(100).fill("x".repeat(22)) };
  expect(() => write("devices", { "https://game.example/": device })).not.toThrow();
  await records.flush();
});

test("the keys that aim are kept for the next connection", async () => {
  const { connect } = oneKey();
  const { keys } = DEFAULT_PREFERENCES;
  const changed = { ...DEFAULT_PREFERENCES, keys: { ...keys, targets: { ...keys.targets, nextBoard: ["KeyE"] } } };
  const first = await connect();
  first.write("preferences", JSON.stringify(changed));
  await first.flush();
  expect(JSON.parse((await connect()).read("preferences")).keys.targets.nextBoard).toEqual(["KeyE"]);
});
