import { expect, test } from "vitest";
import { rowsAt } from "./rows.ts";

const SEED = 1;

// With this seed, the modern control rows misplace a piece within the 600 that the other rows play. With most seeds they
// need thousands, so if a change to the simulation makes a control row fail, first try another seed or more pieces.
const rows = rowsAt({
  seed: SEED,
  pace: "changing",
  pieces: 600,
  controlPieces: 600,
  matches: 120,
  tournaments: 0,
}).filter(({ name }) => /^(pace|modern|churn|(classic|retro)(?!.*, no )|(8 boards|league, |custom).*both$)/.test(name));

test.each(rows)("the quick set: $name", async ({ run }) => {
  const { passed, figures } = await run();
  expect(passed, `${figures} (seed ${SEED})`).toBe(true);
});
