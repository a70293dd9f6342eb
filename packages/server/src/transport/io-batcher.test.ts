import { expect, test, vi } from "vitest";
import { IoBatcher } from "./io-batcher.ts";

const flood = [...Array(2000).keys()];

test.each([
  ["time", 8, (time) => (time.nowMs += 0.125)],
  ["work that is finished later", 1, (_, batcher) => batcher.endTurn()],
  ["writes", 64, (_, batcher) => batcher.write(() => {})],
])(
  "a flood that takes %s keeps its order, and another address's step does not wait behind it",
  async (_, ahead, cost) => {
    const [time, done] = [{ nowMs: 0 }, []];
    const batcher = new IoBatcher(() => time.nowMs);
    for (const number of flood) batcher.later("greedy", () => done.push(number) && cost(time, batcher));
    batcher.later("bystander", () => done.push("key"));
    await expect.poll(() => done.length, { timeout: 30_000 }).toBe(2001);
    expect([done.indexOf("key"), done.filter((each) => each !== "key")]).toEqual([ahead, flood]);
  },
);

test("a socket is not read while its address's queue is full, and is read again afterwards", async () => {
  const batcher = new IoBatcher();
  const [greedy, other] = [0, 1].map(() => ({ pause: vi.fn(), resume: vi.fn() }));
  for (const _ of flood) batcher.later("greedy", () => {}, greedy);
  batcher.later("other", () => {}, other);
  expect([greedy.pause, greedy.resume, other.pause].map(({ mock }) => mock.calls.length)).toEqual([1, 0, 0]);
  await expect.poll(() => greedy.resume.mock.calls.length, { timeout: 30_000 }).toBe(1);
});
