import { VirtualClock } from "@wellduel/protocol/testing";
import { expect, test } from "vitest";
import { PacedQueue } from "./paced-queue.ts";

/** How many messages of 200,000 characters each queue sends in ten seconds. */
function sentBy(queues) {
  const [clock, busy] = [new VirtualClock(), new Set<object>()];
  const sent = Array(queues).fill(0);
  for (const index of sent.keys()) {
    const serve = () => {
      sent[index]++;
      return 200_000;
    };
    new PacedQueue(clock, serve, busy).add(Array(1000).keys());
  }
  clock.advance({ seconds: 10 });
  return sent;
}

test("queues that are behind together divide one rate evenly", () => {
  const [alone] = sentBy(1);
  for (const sent of sentBy(4)) expect(sent / alone).toBeCloseTo(1 / 4, 1);
});
