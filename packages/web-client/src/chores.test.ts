import { expect, test } from "vitest";
import { Chores } from "./chores.ts";

function setUp() {
  const clock = { ms: 0 };
  const done = [];
  const chores = new Chores(
    () => clock.ms,
    () => {},
  );
  const add = (name, subject) =>
    chores.add(() => {
      done.push(name);
      clock.ms++;
    }, subject);
  return { clock, done, chores, add };
}

test("a frame does chores in turn until its time is up, and the newest of a subject keeps the first one's place", () => {
  const { done, chores, add } = setUp();
  add("old well", "well");
  add("sound");
  add("sparks");
  add("new well", "well");
  chores.runUntil(2);
  expect(done).toEqual(["new well", "sound"]);
});

test("a chore is done by the fourth frame, though none has time and it is asked for again in each", () => {
  const { clock, done, chores, add } = setUp();
  for (const frame of [0, 1, 2, 3, 4]) {
    clock.ms = (frame * 1000) / 60;
    add(frame, "well");
    chores.runUntil(clock.ms);
  }
  expect(done).toEqual([4]);
});

test("a chore that asks for itself again runs once a frame", () => {
  const { chores } = setUp();
  let runs = 0;
  const glide = () => runs++ < 9 && chores.add(glide);
  chores.add(glide);
  chores.runUntil(1);
  expect([runs, chores.areWaiting]).toEqual([1, true]);
});

test("a long chore that must wait does not hold up a short one", () => {
  const { done, chores, add } = setUp();
  chores.add(() => done.push("page"), "page", 2);
  add("sound");
  chores.runUntil(1);
  expect(done).toEqual(["sound"]);
});
