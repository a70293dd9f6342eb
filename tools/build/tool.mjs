import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { forNode, root } from "./targets.mjs";

/** Imports a TypeScript tool as one bundle. Under vitest that also runs it several times as fast as its own loader would. */
export async function importTool(entry) {
  const outfile = join(root, "tools/node_modules/.cache", basename(dirname(entry)), `${basename(entry, ".ts")}.mjs`);
  // These read files of their own, so they stay where they are installed.
  const external = [...forNode.external, "esbuild", "playwright-core", "@lydell/node-pty"];
  await build({ ...forNode, external, entryPoints: [entry], outfile, sourcemap: "inline" });
  return import(pathToFileURL(outfile).href);
}
