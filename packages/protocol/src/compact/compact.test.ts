import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeClientMessage, decodeServerMessage } from "../codec.ts";
import { Refusal } from "../errors.ts";
import { DigitReader, DigitWriter } from "./digits.ts";
import { packKeys } from "./keys.ts";
import { StateMemory } from "./memory.ts";
import { packOverview } from "./overview.ts";
import { packFullState, packState } from "./state.ts";

test("any count comes back as it was, in printable ASCII", () => {
  const check = (value) => {
    const writer = new DigitWriter().start("!");
    writer.number(value);
    expect([new DigitReader(writer.finish()).number(), writer.finish()]).toEqual([
      value,
      expect.stringMatching(/^[ -~]+$/),
    ]);
  };
  fc.assert(fc.property(fc.oneof(fc.nat(3000), fc.maxSafeNat()), check), { seed: 1 });
});

test("a batch of keys is spelled as the docs say", () => {
  const keys = {
    type: "keys",
    epoch: 1,
    frame: 70,
    inputs: [{ key: "hard", down: true, seat: 1, seq: 5, frame: 68, piece: 2 }],
  };
  expect([packKeys(keys), decodeClientMessage('!!a&/%""')]).toEqual(['!!a&/%""', keys]);
});

test("any text after a mark is a checked message or a refusal", () => {
  const check = (text) => {
    for (const decode of [
      () => decodeClientMessage(`!${text}`),
      () => decodeServerMessage(`~${text}`, new StateMemory()),
      () => decodeServerMessage(`=${text}`, new StateMemory()),
    ]) {
      try {
        expect(decode().frame).toBeGreaterThanOrEqual(0);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
    }
  };
  fc.assert(fc.property(fc.oneof(fc.string({ maxLength: 80 }), fc.string({ unit: "binary" })), check), {
    seed: 1,
    numRuns: 2000,
  });
});

test("a key of any seat comes back as it was", () => {
  const inputs = [2, 3, 64, 99].map((seat) => ({ key: "floor", down: true, seat, seq: 1, frame: 9, piece: 0 }));
  const keys = { type: "keys", epoch: 1, frame: 9, inputs };
  expect(decodeClientMessage(packKeys(keys))).toEqual(keys);
});

test("an overview's stack comes back as it was, whatever the reader had before", () => {
  const stack = fc.array(fc.stringMatching(/^[.G]{7}[.GIOTSZJL]{3}$/), { maxLength: 12 });
  const check = (before, added, cut) => {
    const [memory, rows] = [new StateMemory(), [...added, ...before.toSpliced(cut, 1), ...added]];
    memory.note({ boards: [{ seat: 70, rows: before }], overview: true });
    const state = { type: "state", frame: 9, boards: [{ seat: 70, rows, target: null, place: 3 }], overview: true };
    expect(decodeServerMessage(packOverview(state, Object.assign([], { 70: { rows: before } })), memory)).toEqual(
      state,
    );
  };
  fc.assert(fc.property(stack, stack, fc.nat(5), check), { seed: 1 });
});

test("the full form has the figures and a lock's surge, which the first release's form leaves out", () => {
  const cells = [0, 1, 2, 3].map((x) => [x, 0]);
  const lock = {
    kind: "I",
    cells,
    cleared: [0],
    spin: "none",
    backToBack: false,
    combo: 1,
    allClear: false,
    attack: 6,
  };
  const board = { seat: 0, keys: 70, garbageCleared: 3, chain: 0, lastLock: { ...lock, surge: 6, clutch: true } };
  const read = (pack) => decodeServerMessage(pack({ frame: 1, boards: [board] }, []), new StateMemory()).boards;
  expect([read(packFullState), read(packState)]).toEqual([[board], [{ seat: 0, lastLock: lock }]]);
});
