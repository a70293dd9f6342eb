import type { KeyBatch } from "@wellduel/client-core";
import type { Seat } from "./server-under-test.ts";

/** Stamps its keys and hands them to the real clients' batching code, once there is a batch. */
export function batchingSeat(batchOf: () => KeyBatch | undefined): Seat {
  let seq = 0;
  return {
    frame(frame, events, hasMoved) {
      const batch = batchOf();
      for (const { key, down, seat, piece } of events) batch?.add({ key, down, seat, seq: ++seq, frame, piece });
      const hasLocked = events.some(({ key }) => key === "hard");
      batch?.reach(frame, hasLocked, hasMoved);
    },
  };
}
