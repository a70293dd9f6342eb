// Runs one TypeScript tool on Node 20: `node tools/build/run.mjs ENTRY [ARGUMENTS]`.
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { forNode, root } from "./targets.mjs";

const [entry] = process.argv.splice(2, 1);
const outfile = join(root, "tools/node_modules/.cache", basename(dirname(entry)), `${basename(entry, ".ts")}.mjs`);
// These read files of their own, so they stay where they are installed.
const external = [...forNode.external, "esbuild", "playwright-core", "@lydell/node-pty"];
await build({ ...forNode, external, entryPoints: [entry], outfile, sourcemap: "inline" });
process.setSourceMapsEnabled(true);
await import(pathToFileURL(outfile).href);
