import { VirtualClock } from "@wellduel/protocol/testing";
import { expect, test } from "vitest";
import { settle } from "../testing/test-server.ts";
import { FairQueue } from "./fair-queue.ts";

test("addresses take turns, and one that has too many waiting is refused", async () => {
  const queue = new FairQueue(new VirtualClock(), { slots: 1, mostWaiting: 2 });
  const order = [];
  const outcomes = await Promise.allSettled([..."aaaabc"].map((each) => queue.run(each, async () => order.push(each))));
  expect(order.join("")).toBe("abcaa");
  expect(outcomes[3].reason).toMatchObject({ code: "too_many_from_address", detail: { max: 2 } });
});

test("an address that has used its time waits for more, and keeps nobody else waiting", async () => {
  const clock = new VirtualClock();
  const queue = new FairQueue(clock, { slots: 1, mostWaiting: 9, budget: { burstMs: 100, msPerSecond: 50 } });
  const order = [];
  const run = (address, tookMs, mostMs) =>
    queue.run(
      address,
      async () => {
        order.push(address);
        clock.advance({ ms: tookMs });
      },
      () => mostMs,
    );
  await run("a", 200, 999);
  run("a", 0, 0);
  await run("b", 0, 0);
  clock.advance({ ms: 1700 });
  await settle();
  expect(order.join("")).toBe("ab");
  clock.advance({ ms: 100 });
  await settle();
  expect(order.join("")).toBe("aba");

  // A stalled disk is not charged to whoever was waiting for it.
  await run("c", 5000, 1);
  await run("c", 0, 0);
  expect(order.join("")).toBe("abacc");
});
