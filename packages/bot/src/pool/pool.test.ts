import { EventEmitter } from "node:events";
import { analystOver } from "@wellduel/client-core";
import { expect, test } from "vitest";
import { ThinkerPool } from "./pool.ts";

function poolOf(size) {
  const [threads, faults, replies] = [[], [], []];
  const spawn = () => {
    const thread = Object.assign(new EventEmitter(), {
      jobs: [],
      postMessage: (job) => thread.jobs.push(job),
      unref() {},
    });
    threads.push(thread);
    return thread;
  };
  const pool = new ThinkerPool(size, spawn, (error) => faults.push(error));
  const ask = (position, thinker = pool.thinker(5)) => {
    thinker.think(position, (moves) => replies.push([position, moves]));
    return thinker;
  };
  return { pool, threads, faults, replies, ask };
}

test("many bots share a bounded number of threads, with less time each the more are waiting", () => {
  const { threads, ask, replies } = poolOf(2);
  for (let bot = 0; bot < 18; bot++) ask(bot);
  threads[0].emit("message", ["move"]);
  expect(replies).toEqual([[0, ["move"]]]);
  expect(threads.map(({ jobs }) => jobs.map(({ position, budgetMs }) => [position, budgetMs]))).toEqual([
    [
      [0, 80],
      [2, 20],
    ],
    [[1, 80]],
  ]);
});

test("a bot's new request takes the place of its waiting one", () => {
  const { threads, ask } = poolOf(1);
  ask("busy");
  ask("new", ask("old"));
  for (const _ of [1, 2]) threads[0].emit("message", []);
  expect(threads[0].jobs.map(({ position }) => position)).toEqual(["busy", "new"]);
});

test("a thread that crashes is reported and replaced", () => {
  const { threads, faults, replies, ask } = poolOf(1);
  ask("first");
  ask("second");
  threads[0].emit("error", "boom");
  expect([faults, replies, threads[1].jobs[0].position]).toEqual([["boom"], [["first", []]], "second"]);
});

function reviewIn(pool) {
  const heard = [];
  const hear = (news) => heard.push(news);
  return { heard, cancel: analystOver(pool.openAnalysis).review("bytes", 0, hear, hear) };
}

const WORKING = { type: "progress", progress: null };
const namesOf = ({ jobs }) => jobs.map((job) => job.position ?? job.request?.type ?? "forget");

test("a review's parts wait behind the bots' moves, and a cancel makes the thread forget it", () => {
  const { pool, threads, ask } = poolOf(1);
  const { heard, cancel } = reviewIn(pool);
  ask("first");
  threads[0].emit("message", WORKING);
  ask("second");
  for (const _ of [1, 2]) threads[0].emit("message", []);
  cancel();
  threads[0].emit("message", { type: "progress", progress: { done: 0.5 } });
  expect([namesOf(threads[0]), heard]).toEqual([["review", "first", "second", "continue", "forget"], []]);
});

test("a review stays on its thread, and fails if that crashes", () => {
  const { pool, threads, ask } = poolOf(2);
  ask("move");
  const { heard } = reviewIn(pool);
  threads[0].emit("message", []);
  threads[1].emit("message", WORKING);
  threads[1].emit("error", "boom");
  expect([namesOf(threads[0]), namesOf(threads[1]).slice(0, 2), heard]).toEqual([
    ["move"],
    ["review", "continue"],
    ["failed"],
  ]);
});
