import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const PACKAGES = fileURLToPath(new URL("../../packages", import.meta.url));

/** What a package may not use, even without an import. */
const FORBIDDEN = {
  engine: /\b(Math\.random|Date|performance|setTimeout|setInterval|process|crypto)\b/,
  "client-core": /\b(process\.|document\.|window\.|localStorage|setTimeout|Date\.|fetch\()/,
  "term-client": /\b(process\.|setTimeout|Date\.)/,
  ssh: /\bprocess\.|node:(fs|child_process|os)/,
};

const forbiddenIn = (name, source) => FORBIDDEN[name].exec(source.replace(/\/\*[\s\S]*?\*\/|\/\/ .*/g, ""))?.[0];

test.each(Object.keys(FORBIDDEN))("%s uses no global that is forbidden to it", (name) => {
  const source = join(PACKAGES, name, "src");
  const files = readdirSync(source, { recursive: true }).filter(
    (file) => /\.tsx?$/.test(file) && !/\.test\.|^testing/.test(file),
  );
  expect(files.length).toBeGreaterThan(0);
  for (const file of files) expect(forbiddenIn(name, readFileSync(join(source, file), "utf8")), file).toBeUndefined();
});

test.each([
  ["term-client", "process.exit();", "process."],
  ["engine", "Math.random();", "Math.random"],
])("the check catches %s with %j", (name, source, found) => {
  expect(forbiddenIn(name, source)).toBe(found);
});
