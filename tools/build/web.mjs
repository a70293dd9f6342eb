import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { dist, root } from "./targets.mjs";

/** The chunks that a script imports at once, and theirs. */
function chunksOf(outputs, file) {
  const direct = outputs[file].imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path);
  return [...new Set(direct.flatMap((chunk) => [chunk, ...chunksOf(outputs, chunk)]))];
}

/** The page, and its assets under hashed names, each text with a gzipped twin. What is imported late is a chunk of its own. */
export async function bundleWeb() {
  const source = "packages/web-client/src";
  const assets = join(dist, "web/assets");
  const entries = ["main.tsx", "styles/index.css", "images/icon.svg", "images/touch-icon.png", "images/preview.png"];
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: entries.map((file) => `${source}/${file}`),
    entryNames: "[name]-[hash]",
    loader: { ".svg": "copy", ".png": "copy" },
    outdir: assets,
    bundle: true,
    splitting: true,
    minify: true,
    charset: "utf8",
    format: "esm",
    target: "es2022",
    logLevel: "warning",
    metafile: true,
    write: false,
  });
  await mkdir(assets, { recursive: true });
  let page = await readFile(join(root, source, "index.html"), "utf8");
  for (const { path, contents } of outputFiles) {
    await writeFile(path, contents);
    if (extname(path) !== ".png") await writeFile(`${path}.gz`, gzipSync(contents, { level: 9 }));
    page = page.replace(`assets/${basename(path).replace(/-\w{8}\./, ".")}`, `assets/${basename(path)}`);
  }
  const [main] = Object.entries(metafile.outputs).find(([, { entryPoint }]) => entryPoint === `${source}/main.tsx`);
  const preloads = chunksOf(metafile.outputs, main).map(
    (chunk) => `<link rel="modulepreload" href="assets/${basename(chunk)}" />`,
  );
  await writeFile(join(dist, "web/index.html"), page.replace("<script", `${preloads.join("")}<script`));
}
