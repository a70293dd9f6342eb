import { LIMITS } from "@wellduel/protocol";
import { expect, test } from "vitest";
import { KeyBatch } from "./key-batch.ts";

/** Plays a frame for each character: `k` is a key that moves the piece, `r` a release, `m` a move with no key, `L` a lock. */
function sentFrames(moveFrames, frames) {
  const sent = [];
  const batch = new KeyBatch(1, ({ frame }) => sent.push(frame));
  if (moveFrames !== undefined) batch.moveFrames = moveFrames;
  for (const [index, event] of [...frames].entries()) {
    const frame = index + 1;
    if ("krL".includes(event)) batch.add({ key: "left", down: event !== "r", seat: 0, seq: frame, frame, piece: 0 });
    batch.reach(frame, event === "L", "kmL".includes(event));
  }
  return sent;
}

test.each([
  ["until it is told a pace, moves wait for the heartbeat", undefined, "k.r.m.k.....", [6, 12]],
  ["a lock never waits", undefined, "k.L", [3]],
  ["at the fastest pace a move goes on its own frame, with a key or without", 0, "k.mm.k", [1, 3, 4, 6]],
  ["a release moves nothing, so it waits", 0, "kr......", [1, 7]],
  ["between the two, a move waits only for the gap after the last batch", 4, "....kk.....", [5, 9]],
])("%s", (_, moveFrames, frames, expected) => {
  expect(sentFrames(moveFrames, frames)).toEqual(expected);
});

test("a piece that moves on every frame for a minute takes nothing from its address's share", () => {
  const sent = sentFrames(0, "m".repeat(3600));
  expect(sent.slice(0, 30)).toEqual(Array.from({ length: 30 }, (_, index) => index + 1));
  expect(sent.length).toBeLessThan(60 * LIMITS.guaranteedMessages.perSecond);
  expect(Math.max(...sent.map((frame, index) => frame - (sent[index - 1] ?? 0)))).toBe(2);
});
