import { mkdirSync, mkdtempSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { cruise } from "dependency-cruiser";
import { beforeAll, expect, test } from "vitest";
import config, { importRules } from "./rules.mjs";

/** A package, a file in its `src`, that file's text, and the rules that it breaks. */
const CASES = [
  ["bot", "cycle.ts", 'import type { A } from "./cycle-back.ts";', ["no-cycles"]],
  ["bot", "lost.ts", 'import "./missing.ts";', ["import-not-found"]],
  [
    "web-client",
    "views/a.tsx",
    'import { WIDTH } from "@wellduel/engine";',
    ["web-client-may-not-import-that-package"],
  ],
  [
    "web-client",
    "views/b.ts",
    'import type { Board } from "@wellduel/engine";',
    ["web-client-may-not-import-that-package"],
  ],
  ["bot", "c.ts", 'export * from "../../engine/src/index.ts";', ["import-another-package-by-its-name"]],
  ["term-client", "views/d.ts", 'import type { Seat } from "@wellduel/protocol";', []],
  [
    "term-client",
    "views/e.ts",
    'import type { Seat } from "@wellduel/protocol"; import { LIMITS } from "@wellduel/protocol";',
    ["term-client-may-import-only-types-from-that-package"],
  ],
  ["term-client", "views/f.ts", 'await import("node:fs");', ["may-not-use-node"]],
  ["engine", "g.ts", 'import "zod";', ["engine-has-no-dependencies"]],
  ["unlisted", "h.ts", 'import "zod";', ["package-is-not-in-the-table"]],
  ["server", "storage/early.ts", 'import "node:fs";', []],
  ["server", "http/late.ts", 'import "../storage/early.ts";', []],
  [
    "server",
    "rooms/middle.ts",
    'import type { A } from "../http/late.ts";',
    ["rooms-may-import-only-from-earlier-folders"],
  ],
  ["server", "testing/helper.ts", 'import "../http/late.ts";', []],
  ["server", "loose.ts", "", ["not-in-the-order-of-folders"]],
  ["server", "unlisted/file.ts", "", ["not-in-the-order-of-folders"]],
];

let violations;

beforeAll(async () => {
  const baseDir = realpathSync(mkdtempSync(join(tmpdir(), "imports-")));
  const write = (path, text) => {
    mkdirSync(dirname(join(baseDir, path)), { recursive: true });
    writeFileSync(join(baseDir, path), text);
  };
  write("node_modules/zod/index.js", "");
  mkdirSync(join(baseDir, "node_modules/@wellduel"));
  for (const name of ["engine", "protocol"]) {
    write(`packages/${name}/package.json`, '{ "exports": "./src/index.ts" }');
    write(`packages/${name}/src/index.ts`, "");
    symlinkSync(join(baseDir, "packages", name), join(baseDir, "node_modules/@wellduel", name), "junction");
  }
  write("packages/bot/src/cycle-back.ts", 'import type { B } from "./cycle.ts";');
  for (const [name, file, source] of CASES) write(`packages/${name}/src/${file}`, source);
  const { enhancedResolveOptions, ...options } = config.options;
  const ruleSet = { forbidden: importRules() };
  const { output } = await cruise(
    ["packages"],
    { ...options, baseDir, validate: true, ruleSet },
    enhancedResolveOptions,
  );
  violations = output.summary.violations;
});

test.each(CASES)("%s/src/%s with %j breaks %j", (name, file, _source, rules) => {
  const path = `packages/${name}/src/${file}`;
  const broken = violations.filter(({ from, cycle = [] }) => from === path || cycle.some((step) => step.name === path));
  expect(broken.map(({ rule }) => rule.name)).toEqual(rules);
});
