import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { forTools, root } from "./targets.mjs";

/** Imports a TypeScript tool as one bundle. */
export async function importTool(entry) {
  const outfile = join(root, "tools/node_modules/.cache", basename(dirname(entry)), `${basename(entry, ".ts")}.mjs`);
  await build({ ...forTools, entryPoints: [entry], outfile, sourcemap: "inline" });
  return import(pathToFileURL(outfile).href);
}
