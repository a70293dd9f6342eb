import { expect, test } from "vitest";
import { importTool } from "../build/tool.mjs";

const { rowsAt } = await importTool("tools/simulator/rows.ts");

const SEED = 1;

// A control row needs thousands of pieces before one is misplaced, so only the modern rules have them here.
const rows = rowsAt({ seed: SEED, pieces: 600, controlPieces: 4000, matches: 120 }).filter(
  ({ name }) => name.startsWith("modern") || !name.includes(", no "),
);

test.each(rows)("the quick set: $name", async ({ run }) => {
  const { passed, figures } = await run();
  expect(passed, `${figures} (seed ${SEED})`).toBe(true);
});
