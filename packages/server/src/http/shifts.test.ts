import { expect, test } from "vitest";
import { Shifts } from "./shifts.ts";

test("one address's flood keeps its order, and another address's step does not wait behind it", async () => {
  const [shifts, done] = [new Shifts(), []];
  const flood = [...Array(1000).keys()];
  for (const number of flood) shifts.later("greedy", () => done.push(number));
  shifts.later("bystander", () => done.push("key"));
  await expect.poll(() => done.length).toBe(1001);
  expect([done.indexOf("key"), done.filter((each) => each !== "key")]).toEqual([32, flood]);
});
