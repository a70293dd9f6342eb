import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const dist = fileURLToPath(new URL("../../dist", import.meta.url));

/** What every bundle for Node shares. The banner gives bundled CommonJS packages the `require` that they expect. */
export const forNode = {
  absWorkingDir: root,
  bundle: true,
  // libsql is native, so it is the one package that is installed beside the bundle. ssh2 and pg do without the others.
  external: ["libsql", "cpu-features", "*.node", "pg-native"],
  // ssh2 works out paths from this that a server never opens.
  define: { __dirname: '"."' },
  platform: "node",
  target: "node20",
  format: "esm",
  logLevel: "warning",
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
};

/** For tools and tests. These packages read files of their own, so they stay where they are installed. */
export const forTools = {
  ...forNode,
  external: [...forNode.external, "esbuild", "playwright-core", "puppeteer-core", "@lydell/node-pty"],
};
