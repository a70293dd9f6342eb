// The import rules, which `npm run check` gives to dependency-cruiser. docs/architecture.md gives the reasons.

/** The packages that each package may import. `type` allows only `import type`. */
const MAY_IMPORT = {
  engine: [],
  protocol: ["engine"],
  analysis: ["engine"],
  server: ["engine", "protocol"],
  "client-core": ["engine", "protocol", "analysis"],
  "web-client": ["client-core"],
  "term-client": ["client-core", "type protocol"],
  bot: ["engine", "protocol", "analysis", "client-core"],
  ssh: ["term-client", "client-core", "protocol"],
  cli: ["ssh", "engine", "protocol", "analysis", "server", "client-core", "term-client", "bot"],
};

const MAY_USE_NODE = ["server", "bot", "ssh", "cli"];

/** All that a package's `src` may hold, besides tests and `testing/`. Each may import only from those before it. */
const FOLDER_ORDER = {
  analysis: "search review index.ts",
  server: `support brackets storage limits transport clients journal match rooms matchmaking tournaments sessions admin
    topology cluster game-server.ts http index.ts`,
  "client-core": `i18n analysis prediction connection state custom-rules navigation input screens practice review
    tournaments lazy-parts.ts app.ts index.ts`,
  "web-client": "browser frames canvas input feedback views main.tsx analysis-worker.ts",
  "term-client": "output input views tournaments terminal-client.ts index.ts",
};

const TESTING = "/testing/";
const anyOf = (names) => `(${names.map((name) => name.replaceAll(".", "\\.")).join("|")})`;
const inPackages = (names) => `^packages/${anyOf(names)}/`;
const sourceOf = (names) => ({ path: inPackages(names), pathNot: TESTING });
const rule = (name, from, to) => ({ name, severity: "error", from, to });

function packageRules(name, allowed) {
  const typesOnly = allowed.filter((other) => other.startsWith("type ")).map((other) => other.slice("type ".length));
  return [
    rule(`${name}-may-not-import-that-package`, sourceOf([name]), {
      path: "^(packages|tools)/",
      pathNot: inPackages([name, ...allowed, ...typesOnly]),
    }),
    rule(`${name}-may-import-only-types-from-that-package`, sourceOf([name]), {
      path: inPackages(typesOnly),
      dependencyTypesNot: ["type-only"],
    }),
  ];
}

function folderRules(name, order) {
  const inFolders = (folders) => `^packages/${name}/src/${anyOf(folders)}(/|$)`;
  return order.map((folder, index) =>
    rule(
      `${folder}-may-import-only-from-earlier-folders`,
      { path: inFolders([folder]) },
      { path: inPackages([name]), pathNot: inFolders(order.slice(0, index + 1)) },
    ),
  );
}

/** Matches a file by its path alone, since every file has fewer importers than that. */
function unlistedFileRule(name, order) {
  const pathNot = `^packages/${name}/src/${anyOf([...order, "testing"])}(/|$)`;
  const module = { path: `^packages/${name}/src/`, pathNot, numberOfDependentsLessThan: 100 };
  return { name: "not-in-the-order-of-folders", severity: "error", from: {}, module };
}

export function importRules() {
  const packages = Object.keys(MAY_IMPORT);
  const orders = Object.entries(FOLDER_ORDER).map(([name, order]) => [name, order.split(/\s+/)]);
  return [
    rule("no-cycles", {}, { circular: true }),
    rule("import-not-found", {}, { couldNotResolve: true }),
    rule("package-is-not-in-the-table", { path: "^packages/", pathNot: inPackages(packages) }, {}),
    rule(
      "import-another-package-by-its-name",
      { path: "^packages/([^/]+)/", pathNot: TESTING },
      { path: "^packages/", pathNot: "^packages/$1/", dependencyTypes: ["local"] },
    ),
    rule("may-not-use-node", sourceOf(packages.filter((name) => !MAY_USE_NODE.includes(name))), {
      dependencyTypes: ["core"],
    }),
    rule("engine-has-no-dependencies", sourceOf(["engine"]), { path: "node_modules/" }),
    ...Object.entries(MAY_IMPORT).flatMap(([name, allowed]) => packageRules(name, allowed)),
    ...orders.flatMap(([name, order]) => [...folderRules(name, order), unlistedFileRule(name, order)]),
  ];
}

export default {
  forbidden: importRules(),
  options: {
    // Counts type imports too.
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.test\\.ts$|^tools/(fixtures|bench/hosting/colyseus)/" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "require", "node", "default"] },
  },
};
