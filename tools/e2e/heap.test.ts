import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { median } from "../common/figures.ts";
import { scratchFolder } from "../common/processes.ts";
import { startServer } from "../common/server.ts";

/** Preloaded into the server. On a signal it starts a thread, as a bot does, and makes garbage that outlives the young heap. */
const PROBE = `
  const { getHeapSpaceStatistics } = require("node:v8");
  const { Worker } = require("node:worker_threads");
  const megabytesOf = (name) => getHeapSpaceStatistics().find((space) => space.space_name === name).space_size / 2 ** 20;
  process.on("SIGUSR2", async () => {
    await require("node:events").once(new Worker("", { eval: true }), "exit");
    const [kept, sizes] = [[], { young: [], old: [] }];
    for (let round = 0; round < 6; round++) {
      for (let count = 0; count < 1_200_000; count++) kept[count % 400_000] = { count };
      sizes.young.push(megabytesOf("new_space"));
      sizes.old.push(megabytesOf("old_space"));
      await require("node:timers/promises").setTimeout(260);
    }
    console.log(JSON.stringify(sizes));
  });`;

test("a server's heap stays small from its start, and after another thread has started", async () => {
  const probe = join(scratchFolder(), "probe.cjs");
  writeFileSync(probe, PROBE);
  const server = await startServer({ nodeFlags: ["--require", probe] });
  server.child.kill("SIGUSR2");
  const { young, old } = JSON.parse(await server.printed("stdout", /\{"young".*\}/));
  await server.stop();
  // Left to V8, they reach 32 MB or more, and over 90 MB.
  expect(median(young)).toBeLessThan(32);
  expect(Math.max(...old)).toBeLessThan(75);
});
