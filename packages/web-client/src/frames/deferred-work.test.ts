import { expect, test } from "vitest";
import { DeferredWork } from "./deferred-work.ts";

function setUp() {
  const clock = { ms: 0 };
  const done = [];
  const deferred = new DeferredWork(
    () => clock.ms,
    () => {},
  );
  const add = (name, subject) =>
    deferred.add(() => {
      done.push(name);
      clock.ms++;
    }, subject);
  return { clock, done, deferred, add };
}

test("a frame runs tasks in order until its time is up, and the newest of a subject keeps the first one's place", () => {
  const { done, deferred, add } = setUp();
  add("old well", "well");
  add("sound");
  add("sparks");
  add("new well", "well");
  deferred.runUntil(2);
  expect(done).toEqual(["new well", "sound"]);
});

test("a task is done by the fourth frame, though none has time and it is asked for again in each", () => {
  const { clock, done, deferred, add } = setUp();
  for (const frame of [0, 1, 2, 3, 4]) {
    clock.ms = (frame * 1000) / 60;
    add(frame, "well");
    deferred.runUntil(clock.ms);
  }
  expect(done).toEqual([4]);
});

test("a task that asks for itself again runs once a frame", () => {
  const { deferred } = setUp();
  let runs = 0;
  const glide = () => runs++ < 9 && deferred.add(glide);
  deferred.add(glide);
  deferred.runUntil(1);
  expect([runs, deferred.areWaiting]).toEqual([1, true]);
});

test("a long task that must wait does not hold up a short one", () => {
  const { done, deferred, add } = setUp();
  deferred.add(() => done.push("page"), "page", 2);
  add("sound");
  deferred.runUntil(1);
  expect(done).toEqual(["sound"]);
});
