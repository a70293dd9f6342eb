import { expect, test } from "vitest";
import { WindowSize } from "./window-size.ts";

test("past an address's share of cells a window is drawn at 80×24, until another makes room", () => {
  const share = { cells: 0 };
  const windows = Array.from({ length: 26 }, () => new WindowSize(share));
  for (const window of windows) window.set(9999, 9999);
  expect(windows.slice(24)).toMatchObject([
    { columns: 400, rows: 120, isReduced: false },
    { columns: 80, rows: 24, isReduced: true },
  ]);
  windows[0].release();
  windows[25].set(400, 120);
  expect(windows[25]).toMatchObject({ columns: 400, isReduced: false });
  for (const window of windows) window.release();
  expect(share.cells).toBe(0);
});
