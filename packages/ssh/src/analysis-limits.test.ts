import { expect, test } from "vitest";
import { LimitedAnalyst } from "./analysis-limits.ts";
import { Budget } from "./budget.ts";
import { SSH_LIMITS } from "./limits.ts";

function serverOf() {
  const [running, timers, failures] = [new Set(), new Set(), []];
  const listed = (list, item) => {
    list.add(item);
    return () => list.delete(item);
  };
  const clock = { ms: 0, now: () => clock.ms, after: (_, run) => listed(timers, run) };
  const analyst = {
    review: (_, __, onProgress) => listed(running, { onProgress }),
    hint: () => listed(running, {}),
  };
  const server = { reviews: 0 };
  const address = () => ({ analysisMs: new Budget(clock, SSH_LIMITS.addressAnalysisMs), reviews: 0 });
  const player = (share = address()) =>
    new LimitedAnalyst({ analyst, clock, share, server, deliver: (step) => step() });
  /** Gives the refusal, if there is one. */
  function ask(who, what = "review") {
    const onFailure = (failure) => failures.push(failure);
    who[what](...(what === "review" ? [null, 0] : [null]), () => {}, onFailure);
    for (const run of timers) run();
    timers.clear();
    return failures.pop();
  }
  const finish = (judged) => [...running].at(-1).onProgress({ judged, isFinished: true });
  return { clock, running, address, player, ask, finish };
}

test("a player has one review and one hint at a time, and leaving ends both", () => {
  const { running, player, ask } = serverOf();
  const ada = player();
  for (const what of ["review", "hint", "review", "hint"]) ask(ada, what);
  expect(running.size).toBe(2);
  ada.stop();
  expect(running.size).toBe(0);
});

test("an address gets a share of the reviews that run at once, and hints go on beside them", () => {
  const { address, player, ask } = serverOf();
  const share = address();
  expect([1, 2, 3, 4].map(() => ask(player(share)))).toEqual([undefined, undefined, undefined, "limit"]);
  expect([4, 5, 6, 7, 8, 9].map(() => ask(player())).slice(-2)).toEqual([undefined, "busy"]);
  expect(ask(player(), "hint")).toBeUndefined();
});

test("long reviews use up a player's budget, and then the address's, until time has passed", () => {
  const { clock, address, player, ask, finish } = serverOf();
  const share = address();
  function reviewsGiven(who) {
    let count = 0;
    for (; !ask(who); count++) finish(3000);
    return count;
  }
  expect([1, 2, 3, 4].map(() => reviewsGiven(player(share)))).toEqual([2, 2, 2, 0]);
  expect(ask(player(share), "hint")).toBe("limit");
  clock.ms += 10_000;
  expect(reviewsGiven(player(share))).toBe(1);
});
