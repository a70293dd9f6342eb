import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const PACKAGES = fileURLToPath(new URL("../packages", import.meta.url));

/** What each package may import. `type` allows only `import type`. docs/architecture.md gives the reasons. */
const TABLE = {
  engine: [],
  protocol: ["engine"],
  server: ["engine", "protocol"],
  "client-core": ["engine", "protocol"],
  "web-client": ["client-core"],
  "term-client": ["client-core", "type protocol"],
  bot: ["engine", "protocol", "client-core"],
  ssh: ["term-client", "client-core", "protocol"],
  cli: ["ssh", "engine", "protocol", "server", "client-core", "term-client", "bot"],
};

/** What a package may not reach for, even without an import. */
const AMBIENT = {
  engine: /\b(Math\.random|Date|performance|setTimeout|setInterval|process|crypto)\b/,
  "client-core": /\b(process\.|document\.|window\.|localStorage|setTimeout|Date\.|fetch\()/,
  "term-client": /\b(process\.|setTimeout|Date\.)/,
  ssh: /\bprocess\.|node:(fs|child_process|os)/,
};

const MAY_USE_NODE = ["server", "bot", "ssh", "cli"];

function breaches(name, file, source) {
  const imports = source.matchAll(/\b(?:(?:import|export)( type)?\b[^;"]*?\bfrom|import\(?) ?"([^"]+)"/g);
  const refused = [...imports].filter(([, typeOnly, target]) => {
    if (target.startsWith(".")) {
      const path = relative(PACKAGES, resolve(dirname(file), target)).replaceAll("\\", "/");
      return !path.startsWith(`${name}/`) && !path.endsWith("/package.json");
    }
    if (target.startsWith("node:")) return !MAY_USE_NODE.includes(name);
    if (!target.startsWith("@wellduel/")) return name === "engine";
    const [, other] = target.split("/");
    return !TABLE[name].includes(other) && !(typeOnly && TABLE[name].includes(`type ${other}`));
  });
  const code = source.replace(/\/\*[\s\S]*?\*\/|\/\/ .*/g, "");
  return [...refused.map(([, , target]) => target), ...(AMBIENT[name]?.exec(code)?.slice(0, 1) ?? [])];
}

test.each(readdirSync(PACKAGES))("%s imports only what the table allows", (name) => {
  const source = join(PACKAGES, name, "src");
  const files = readdirSync(source, { recursive: true }).filter(
    (file) => /\.tsx?$/.test(file) && !/\.test\.|^testing/.test(file),
  );
  expect(TABLE).toHaveProperty([name]);
  expect(files.length).toBeGreaterThan(0);
  for (const file of files)
    expect(breaches(name, join(source, file), readFileSync(join(source, file), "utf8")), file).toEqual([]);
});

test.each([
  ["web-client", 'import { WIDTH } from "@wellduel/engine";'],
  ["web-client", 'import type { Board } from "@wellduel/engine";'],
  ["web-client", 'export * from "../../engine/src/index.ts";'],
  ["term-client", 'import {\n  LIMITS,\n} from "@wellduel/protocol";'],
  ["term-client", 'await import("node:fs");'],
  ["term-client", "process.exit();"],
  ["engine", 'import "zod";'],
  ["engine", "Math.random();"],
])("the check catches %s with %j", (name, source) => {
  expect(breaches(name, join(PACKAGES, name, "src/index.ts"), source)).toHaveLength(1);
});
