import { test } from "vitest";
import { findProgram } from "../../runner/programs.ts";

/** A `test` that needs a program. Without the program it is skipped and says so, except in CI, where it fails. */
export function needing(label, names) {
  const path = findProgram(names);
  const testWith = (title, body) =>
    test(title, (context) => {
      if (path) return body(context);
      if (process.env.CI) throw new Error(`${label} is not installed, and CI may skip nothing.`);
      console.warn(`SKIPPED, because ${label} is not installed: ${title}`);
      return context.skip();
    });
  return { path, test: testWith };
}
