// Vitest's own loader transforms each module on demand, and reads every import through a getter. An esbuild bundle that
// Node imports itself loads and runs faster. The cost is that `vi.mock` cannot replace a module.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { extname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { forTools, root } from "./targets.mjs";

/** From here, Node finds the packages that stay outside the bundle. */
const CACHE = join(root, "tools/node_modules/.cache");

const bundles = new Map();

/** In our own code, `import.meta.url` stays the address of the source file. */
const sourceUrls = {
  name: "source-urls",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.ts$|[/\\]tools[/\\]build[/\\]/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replaceAll("import.meta.url", JSON.stringify(pathToFileURL(path))),
      loader: "ts",
    })),
};

/** Bundles these test files. What several of them import is in shared chunks, which a worker loads once. */
export async function bundleTests(files) {
  mkdirSync(CACHE, { recursive: true });
  const outdir = mkdtempSync(join(CACHE, "tests-"));
  process.on("exit", () => rmSync(outdir, { recursive: true, force: true }));
  await build({
    ...forTools,
    external: [...forTools.external, "vitest", "dependency-cruiser", "@axe-core/playwright"],
    entryPoints: [...new Set(files)],
    outbase: root,
    outdir,
    outExtension: { ".js": ".mjs" },
    splitting: true,
    sourcemap: true,
    sourcesContent: false,
    plugins: [sourceUrls],
  });
  for (const file of files)
    bundles.set(file, join(outdir, `${relative(root, file).slice(0, -extname(file).length)}.mjs`));
}

/** A Vite plugin that stands in for each bundled test file with an import of its bundle. */
export const loadBundles = {
  name: "load-bundles",
  enforce: "pre",
  load: (file) => (bundles.has(file) ? `await import(${JSON.stringify(bundles.get(file))});` : undefined),
};
