import { expect, test } from "vitest";
import { DRAWING, showableLength } from "./terminal.ts";

test("wherever a pty splits its output, only whole drawings are shown", () => {
  const drawing = `${DRAWING.begin}\x1b[1;1Hcells${DRAWING.end}`;
  const output = drawing.repeat(2);
  for (let split = 0; split <= output.length; split++)
    expect(showableLength(output.slice(0, split)), `split at ${split}`).toBe(split - (split % drawing.length));
});

test("text outside a drawing is shown at once", () => {
  const prompt = "\x1b[?25hready> ";
  expect(showableLength(prompt)).toBe(prompt.length);
});
