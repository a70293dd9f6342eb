import { expect, test } from "vitest";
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

/** Settles after the next batch. */
const nextBatch = () => new Promise((resolve) => setImmediate(resolve));

test("an address that has just come has its writes sent before those of one that is part way through a flood", async () => {
  const [batcher, written] = [new IoBatcher(() => 0), []];
  const send = (address) => batcher.later(address, () => batcher.write(() => written.push(address)));
  for (const _ of flood) send("greedy");
  await nextBatch();
  send("bystander");
  await nextBatch();
  expect([written.indexOf("bystander"), written.length]).toEqual([64, 129]);
});

function socketsOf(batcher, addresses) {
  const calls = [];
  const readers = Object.entries(addresses).map(([name, address]) =>
    batcher.readFrom(address, { pause: () => calls.push(`pause ${name}`), resume: () => calls.push(`resume ${name}`) }),
  );
  return { calls, readers };
}

test.each([
  ["many frames", 1024, 1],
  ["large frames", 16, 65_536],
])("once %s fill an address's queue, none of its sockets is read until it is empty", async (_, fitting, bytes) => {
  const batcher = new IoBatcher(() => 0);
  const { calls, readers } = socketsOf(batcher, { loud: "greedy", quiet: "greedy", closed: "greedy", far: "other" });
  const [loud, , closed, far] = readers;
  closed.release();
  for (let count = 0; count < fitting; count++) loud.later(() => {}, bytes);
  expect(calls).toEqual([]);
  loud.later(() => batcher.endTurn(), bytes);
  loud.later(() => {}, bytes);
  far.later(() => {}, bytes);
  const late = socketsOf(batcher, { late: "greedy" });
  await nextBatch();
  expect([calls.splice(0), late.calls.splice(0)]).toEqual([["pause quiet", "pause loud"], ["pause late"]]);
  await nextBatch();
  expect([calls, late.calls]).toEqual([["resume quiet", "resume loud"], ["resume late"]]);
});
