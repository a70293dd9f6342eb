import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { seededDealer } from "@wellduel/engine/testing";
import { expect, test } from "vitest";
import { SECRET_BYTES } from "../match/secret-dealer.ts";
import { testServer } from "../testing/test-server.ts";

async function collectGarbage() {
  // A WeakRef holds its target until the end of the turn that made it.
  await setImmediate();
  setFlagsFromString("--expose-gc");
  runInNewContext("gc()");
}

test("an emptied room is kept without the connections that its players lost", async () => {
  const { match, clock, game } = testServer();
  const lost = await match().then(({ ada, bob }) =>
    [ada, bob].map(({ session }) => {
      session.end();
      return new WeakRef(session);
    }),
  );
  clock.advance({ seconds: 30 });
  await collectGarbage();
  expect(game.directory.size).toBe(1);
  expect(lost.map((session) => session.deref() === undefined)).toEqual([true, true]);
});

test("a match's secret keeps no larger buffer alive", async () => {
  const keptBytes = [];
  const dealerFor = (rules, secret) => {
    keptBytes.push(secret.buffer.byteLength);
    return seededDealer(rules, 1);
  };
  await testServer({ dealerFor }).match();
  expect(keptBytes).toEqual([SECRET_BYTES]);
});
