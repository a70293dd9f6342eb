import { expect, test } from "vitest";
import { runKills } from "../crash/kills.ts";

test("killed at random under load, it keeps every stored result once and resumes every live match", async () => {
  const { problems, results, resumed } = await runKills(3, 1);
  expect([problems, results > 0, resumed > 0]).toEqual([[], true, true]);
});
