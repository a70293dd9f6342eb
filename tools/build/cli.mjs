import { chmod, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { build } from "esbuild";
import { dist, forNode } from "./targets.mjs";

const SOURCE = "packages/cli/src";
const asScript = { ...forNode, format: "cjs", banner: {}, define: {} };

/** The flags and the terminal client, as one script with its compiled form. Returns the files that it imports lazily. */
async function bundleMain() {
  const late = {};
  const leaveLate = ({ onResolve }) =>
    onResolve({ filter: /\.ts$/ }, ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      late[basename(path, ".ts")] = join(resolveDir, path);
      return { path: `./${basename(path, ".ts")}.mjs`, external: true };
    });
  const { outputFiles } = await build({
    ...asScript,
    entryPoints: [`${SOURCE}/main.ts`],
    plugins: [{ name: "late", setup: leaveLate }],
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    write: false,
  });
  const source = `(function (require, importLate) {${outputFiles[0].text.replaceAll('import("./', 'importLate("./')}\n})`;
  // V8 compiles a function when it is first called. Here all of them are, so that none is at the start.
  setFlagsFromString("--no-lazy");
  const script = new Script(source);
  setFlagsFromString("--lazy");
  await writeFile(join(dist, "main.js"), source);
  await writeFile(join(dist, `main.js.${process.platform}-${process.arch}.cache`), script.createCachedData());
  return late;
}

/** The executable is CommonJS, which Node starts sooner. The rest is split, so that a command reads only what it runs. */
export async function bundleCli() {
  await build({
    ...asScript,
    entryPoints: { cli: `${SOURCE}/launch.cts` },
    outdir: dist,
    banner: { js: "#!/usr/bin/env node" },
  });
  await writeFile(join(dist, "package.json"), '{ "type": "commonjs" }\n');
  await chmod(join(dist, "cli.js"), 0o755);
  const workers = {
    "analysis-worker": `${SOURCE}/terminal/analysis-worker.ts`,
    "bot-worker": "packages/bot/src/pool/worker.ts",
    "storage-worker": "packages/server/src/storage/worker.ts",
  };
  await build({
    ...forNode,
    entryPoints: { ...(await bundleMain()), ...workers },
    outdir: dist,
    outExtension: { ".js": ".mjs" },
    splitting: true,
  });
}
