import { expect, test } from "vitest";
import { testDisk } from "../testing/test-disk.ts";

test("a kept value is read from a disk that takes no writes, and is never replaced", async () => {
  const { direct, setReadOnly } = await testDisk();
  await direct.call("keepFirst", "key", "first");
  await setReadOnly(true);
  expect(await direct.call("keepFirst", "key", "second")).toBe("first");
  await expect(direct.call("keepFirst", "other", "second")).rejects.toThrow("readonly");
});
