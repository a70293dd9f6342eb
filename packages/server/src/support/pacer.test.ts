import { expect, test } from "vitest";
import { EventLoopLoad } from "./event-loop-load.ts";
import { PACES, Pacer } from "./pacer.ts";

const times = (count, utilisation) => new Array(count).fill(utilisation);

/** The step after each sample. */
function stepsAfter(samples, pacer = new Pacer()) {
  return samples.map((utilisation) => {
    pacer.note(utilisation);
    return pacer.pace.step;
  });
}

/** How often the pace changes in an hour, on a server whose load depends on the step. */
function changesInAnHour(utilisationAt) {
  const pacer = new Pacer();
  let changes = 0;
  for (let second = 0; second < 3600; second++) {
    const { step } = pacer.pace;
    pacer.note(utilisationAt(step));
    if (pacer.pace.step !== step) changes++;
  }
  return { changes, step: pacer.pace.step };
}

test("each step is no faster than the one before, and players keep the fastest until spectators have the slowest", () => {
  for (const [step, pace] of PACES.entries()) {
    expect(pace.step).toBe(step);
    for (const [name, value] of Object.entries(PACES[step - 1] ?? {})) expect(pace[name]).toBeGreaterThanOrEqual(value);
    if (pace.moveFrames + pace.opponentFrames > 0)
      expect(pace).toMatchObject({ spectatorFrames: 6, statesInAWrite: 4 });
  }
});

test.each([
  ["a quiet server stays at the fastest", [0, 0.3, 0.6], [0, 0, 0]],
  ["a busy one slows by a step a sample", times(9, 0.7), [1, 2, 3, 4, 5, 6, 7, 7, 7]],
  ["a full one slows by three", times(4, 0.95), [3, 6, 7, 7]],
  ["between calm and busy it stays as it is", [0.7, ...times(8, 0.45)], times(9, 1)],
  ["each step back takes five calm samples", [0.7, 0.7, ...times(10, 0.1)], [1, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 0]],
  ["they must be in a row", [0.7, ...times(4, 0.1), 0.45, ...times(4, 0.1)], times(10, 1)],
])("%s", (_, samples, steps) => {
  expect(stepsAfter(samples)).toEqual(steps);
});

test("a steady load settles on one step", () => {
  expect(changesInAnHour((step) => [1, 1, 0.9, 0.8, 0.7, 0.55, 0.4, 0.28][step])).toEqual({ changes: 3, step: 5 });
});

test("a load that is calm at one step and busy at the next faster tries that less and less often", () => {
  const { changes, step } = changesInAnHour((step) => (step === 0 ? 0.7 : 0.2));
  expect([changes <= 2 * (6 + 3600 / 320), step]).toEqual([true, 1]);
});

test("once a faster step has lasted, the wait is short again", () => {
  const pacer = new Pacer();
  stepsAfter([0.7, ...times(5, 0), 0.7], pacer);
  expect(stepsAfter(times(10, 0), pacer).indexOf(0)).toBe(9);
  stepsAfter([...times(30, 0), 0.7], pacer);
  expect(stepsAfter(times(10, 0), pacer).indexOf(0)).toBe(4);
});

test.each([
  ["fastest", 0],
  ["slowest", 7],
])("the mode %s ignores the load", (mode, step) => {
  expect(new Set(stepsAfter([...times(5, 1), ...times(20, 0)], new Pacer(mode)))).toEqual(new Set([step]));
});

test("a server is overloaded only once its slowest pace has been too much", () => {
  const load = new EventLoopLoad(new Pacer());
  const overloaded = times(6, 1).map((utilisation) => {
    load.note(utilisation);
    return load.isOverloaded;
  });
  expect(overloaded).toEqual([false, false, false, false, false, true]);
});
