import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { median } from "../common/figures.ts";
import { scratchFolder } from "../common/processes.ts";
import { startServer } from "../common/server.ts";

/** Runs the body of an async function inside a server that has started, and gives what it returns. */
async function inServer(body) {
  const probe = join(scratchFolder(), "probe.cjs");
  writeFileSync(
    probe,
    `const spaceNamed = (name) => require("node:v8").getHeapSpaceStatistics().find((space) => space.space_name === name);
    const megabytes = (bytes) => bytes / 2 ** 20;
    const afterNextCheck = () => require("node:timers/promises").setTimeout(260);
    process.on("SIGUSR2", async () => console.log("probe " + JSON.stringify(await (async () => { ${body} })())));`,
  );
  const server = await startServer({ nodeFlags: ["--require", probe] });
  server.child.kill("SIGUSR2");
  const answer = await server.printed("stdout", /(?<=probe ).*\n/);
  await server.stop();
  return JSON.parse(answer);
}

test("a server's heap stays small from its start, and after another thread has started, as a bot's does", async () => {
  const { young, old } = await inServer(`
    await require("node:events").once(new (require("node:worker_threads").Worker)("", { eval: true }), "exit");
    const [kept, young, old] = [[], [], []];
    for (let round = 0; round < 6; round++) {
      for (let count = 0; count < 1_200_000; count++) kept[count % 400_000] = { count };
      young.push(megabytes(spaceNamed("new_space").space_size));
      old.push(megabytes(spaceNamed("old_space").space_size));
      await afterNextCheck();
    }
    return { young, old };`);
  // Left to V8, they reach 32 MB or more, and over 90 MB.
  expect(median(young)).toBeLessThan(32);
  expect(Math.max(...old)).toBeLessThan(75);
});

test("a server gives back the gaps in its old heap, though every page is over half full", async () => {
  const unusedMb = await inServer(`
    globalThis.kept = Array.from({ length: 1_500_000 }, (_, count) => ({ count }));
    for (let count = 0; count < kept.length; count += 5) kept[count] = kept[count + 1] = null;
    for (let round = 0; ; round++) {
      // These have pages of their own, so they cause collections and fill no gap.
      globalThis.large = Array.from({ length: 30 }, () => new Array(131_072).fill(0));
      const { space_size: size, space_used_size: used } = spaceNamed("old_space");
      if (round === 20 || megabytes(size) < 50) return megabytes(size - used);
      await afterNextCheck();
    }`);
  // Left to V8, 18 MB or more of about 60 stay unused.
  expect(unusedMb).toBeLessThan(12);
});
