import { VirtualClock } from "@wellduel/protocol/testing";
import { expect, test } from "vitest";
import { KeyInput } from "./key-input.ts";

test("a paste is cut into short chunks, none of which ends in a sequence's Escape", () => {
  const typed = "\x1b[A".repeat(100);
  const chunks = new KeyInput(new VirtualClock()).chunksOf(Buffer.from(typed)).map(String);
  expect(chunks.join("")).toBe(typed);
  expect(chunks.filter((chunk) => chunk.length > 17 || chunk.endsWith("\x1b"))).toEqual([]);
});

test.each([
  [8, 1024],
  [400, 1],
])("after %i packets of %i bytes, the rest of that second is dropped", (packets, bytes) => {
  const clock = new VirtualClock();
  const input = new KeyInput(clock);
  const isTaken = () => input.chunksOf(Buffer.alloc(bytes)) !== null;
  expect(Array.from({ length: packets + 5 }, isTaken).filter(Boolean)).toHaveLength(packets);
  clock.advance({ ms: 1001 });
  expect(isTaken()).toBe(true);
});
