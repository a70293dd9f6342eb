import { VirtualClock } from "@wellduel/protocol/testing";
import { expect, test } from "vitest";
import { JitterBuffer } from "./jitter-buffer.ts";

const state = (frame) => ({ type: "state", frame, boards: [] });

/** `arrivals` are 100 ms apart, and each is a list of messages. Returns what was delivered, and when. */
function delivered(arrivals, isWatching = true) {
  const clock = new VirtualClock();
  const [startMs, log] = [clock.now(), []];
  const jitterBuffer = new JitterBuffer(clock, ({ frame, type }) =>
    log.push([frame ?? type, Math.round(clock.now() - startMs)]),
  );
  for (const messages of arrivals) {
    for (const message of messages) jitterBuffer.take(message, isWatching);
    clock.advance({ frames: 6 });
  }
  return log;
}

test.each([
  ["two", [[6, 12], [], [18, 24], []]],
  ["four", [[6, 12, 18, 24], [], [], []]],
])("states that come %s at a time are shown evenly", (_, frames) => {
  expect(delivered(frames.map((some) => some.map(state)))).toEqual([
    [6, 0],
    [12, 100],
    [18, 200],
    [24, 300],
  ]);
});

test("states that come evenly do not wait, nor do a player's", () => {
  expect(delivered([[state(6)], [state(12)]])).toEqual([
    [6, 0],
    [12, 100],
  ]);
  expect(delivered([[state(6), state(12)]], false)).toEqual([
    [6, 0],
    [12, 0],
  ]);
});

test("a quiet server's states, made close together, do not wait", () => {
  expect(delivered([[state(6), state(6), state(7), state(12)]]).map(([, ms]) => ms)).toEqual([0, 0, 0, 0]);
});

test("nothing overtakes a state that waits", () => {
  expect(delivered([[state(6), state(12), state(18), { type: "room" }]])).toEqual([
    [6, 0],
    [12, 0],
    [18, 0],
    ["room", 0],
  ]);
});

test("a backlog is caught up at once", () => {
  const frames = [6, 12, 18, 24, 30];
  expect(delivered([frames.map(state)])).toEqual(frames.map((frame) => [frame, 0]));
});
