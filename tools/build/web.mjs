import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, extname, join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import { build } from "esbuild";
import { OLDEST_BROWSERS } from "./browsers.mjs";
import { dist, root } from "./targets.mjs";

/** The chunks that a script imports at once, and theirs. */
function chunksOf(outputs, file) {
  const direct = outputs[file].imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path);
  return [...new Set(direct.flatMap((chunk) => [chunk, ...chunksOf(outputs, chunk)]))];
}

/**
 * esbuild makes a chunk for each set of entry points that share code, which would cut the first page into a dozen files that
 * compress badly. If every lazy module refers to the main one, all that the first page needs is one chunk, and 5% smaller.
 */
function oneSharedChunk(main) {
  function setup({ onResolve, onLoad }) {
    onResolve({ filter: /./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import"
        ? { namespace: "lazy", path: relative(root, join(resolveDir, path)), pluginData: { path, resolveDir } }
        : undefined,
    );
    onLoad({ namespace: "lazy", filter: /./ }, ({ pluginData: { path, resolveDir } }) => ({
      contents: [main, path].map((file) => `export * from ${JSON.stringify(file)};`).join(""),
      resolveDir,
    }));
  }
  return { name: "one-shared-chunk", setup };
}

/** esbuild puts all that an index exports, and that any chunk uses, in the first page's chunk. For a whole match that is 2.6 KB. */
const engineWithoutMatch = {
  name: "engine-without-match",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^@wellduel\/engine$/ }, () => ({
      path: join(root, "packages/engine/src/boards.ts"),
      sideEffects: false,
    })),
};

/** For the same reason, the protocol's index loses the check of settings. In a browser, only the reader of replays uses it. */
const protocolWithoutSettingsCheck = {
  name: "protocol-without-settings-check",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\.\/settings-check\.ts$/ }, ({ path }) => ({ namespace: "left-out", path }));
    onLoad({ namespace: "left-out", filter: /./ }, () => ({ contents: "export {};" }));
  },
};

/** Zopfli's gzip is 3.5% smaller than zlib's and far slower to make, so only the first page's files get it. */
function compress(contents, isOnFirstPage) {
  return isOnFirstPage ? zopfli.gzipAsync(contents, { numiterations: 5 }) : gzipSync(contents, { level: 9 });
}

/** Writes the page, and its assets under hashed names, with a gzipped copy of each text. A lazy module is a chunk of its own. */
export async function bundleWeb() {
  const source = "packages/web-client/src";
  const assets = join(dist, "web/assets");
  const images = ["images/icon.svg", "images/touch-icon.png", "images/preview.png"];
  const styles = [
    "index",
    "field",
    "chart",
    "details",
    "records",
    "custom-rules",
    "tournament",
    "practice",
    "effects",
  ].map((name) => `styles/${name}.css`);
  const entries = ["main.tsx", ...styles, ...images];
  const shared = {
    absWorkingDir: root,
    entryNames: "[name]-[hash]",
    outdir: assets,
    bundle: true,
    minify: true,
    charset: "utf8",
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
    logLevel: "warning",
    write: false,
  };
  // It shares no chunk with the page, since each of those imports the module that starts the page.
  const worker = await build({ ...shared, entryPoints: [`${source}/analysis-worker.ts`], format: "iife" });
  const { outputFiles, metafile } = await build({
    ...shared,
    entryPoints: entries.map((file) => `${source}/${file}`),
    loader: { ".svg": "copy", ".png": "copy" },
    splitting: true,
    plugins: [oneSharedChunk(join(root, source, "main.tsx")), engineWithoutMatch, protocolWithoutSettingsCheck],
    format: "esm",
    metafile: true,
  });
  const { outputs } = metafile;
  const outputOf = (entry) => Object.keys(outputs).find((file) => outputs[file].entryPoint === `${source}/${entry}`);
  const chunks = chunksOf(outputs, outputOf("main.tsx"));
  const firstPage = [...chunks, outputOf("styles/index.css")].map((file) => basename(file));
  await mkdir(assets, { recursive: true });
  let page = await readFile(join(root, source, "index.html"), "utf8");
  for (const { path, contents } of [...outputFiles, ...worker.outputFiles]) {
    await writeFile(path, contents);
    if (extname(path) !== ".png")
      await writeFile(`${path}.gz`, await compress(contents, firstPage.includes(basename(path))));
    page = page.replace(`assets/${basename(path).replace(/-\w{8}\./, ".")}`, `assets/${basename(path)}`);
  }
  const preloads = chunks.map((chunk) => `<link rel="modulepreload" href="assets/${basename(chunk)}" />`);
  await writeFile(join(dist, "web/index.html"), page.replace("<script", `${preloads.join("")}<script`));
}
