import { test } from "vitest";
import { findProgram } from "../../common/programs.ts";

/** A `test` that needs programs, each under one of its names. Without them it is skipped and says so, except in CI, where it fails. */
export function needing(label, names, ...others) {
  const path = others.every(findProgram) ? findProgram(names) : undefined;
  const testWith = (title, body) =>
    test(title, (context) => {
      if (path) return body(context);
      if (process.env.CI) throw new Error(`${label} is not installed, and CI may skip nothing.`);
      console.warn(`SKIPPED, because ${label} is not installed: ${title}`);
      return context.skip();
    });
  return { path, test: testWith };
}
