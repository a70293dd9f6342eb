import { readFileSync } from "node:fs";
import { inProcessAnalyst } from "@wellduel/client-core/analysis";
import { systemClock } from "@wellduel/protocol";
import { expect, onTestFinished, test, vi } from "vitest";
import { printReview } from "./replay-review.ts";

/** Its first player drops 12 pieces in one heap. */
const REPLAY = readFileSync("tools/fixtures/replay-2/free-for-all.json.gz");

async function printed(flags) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await printReview(REPLAY, flags);
  return log.mock.lastCall[0];
}

const analysed = (bytes) =>
  new Promise((resolve) =>
    inProcessAnalyst(systemClock).review(bytes, 0, (progress) => progress.isFinished && resolve(progress), resolve),
  );

test("a finding is printed beside the better move, and the JSON has what a client's analyst finds", async () => {
  const { players } = JSON.parse(await printed({ seat: "0", json: true }));
  const [{ name, placements, findings }] = players;
  const text = await printed({ seat: name });
  expect([players.length, placements]).toEqual([1, 12]);
  expect(text).toContain(`1. ${findings[0].text}\n   Placement ${findings[0].piece}, at `);
  expect(text).toMatch(/Played: \w +Better: .*\n +\|.{20}\| +\|.{20}\|\n/);
  expect((await analysed(REPLAY)).findings).toMatchObject(findings.map(({ text, seen, ...finding }) => finding));
});

test("among many players one must be chosen, and a damaged replay fails", async () => {
  await expect(printReview(REPLAY, {})).rejects.toThrow(/has \d players\. Give --seat one of: 0 \(/);
  await expect(printReview(REPLAY, { seat: "9" })).rejects.toThrow('It has no player "9"');
  expect(await analysed(REPLAY.subarray(0, 200))).toBe("failed");
});
