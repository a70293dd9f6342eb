import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ERROR_MESSAGES } from "@wellduel/protocol";
import { describe, expect, test } from "vitest";
import { importTool } from "../build/tool.mjs";
import { finished, ROOT, scratchFolder, startServer, wellduel } from "../e2e/support/processes.ts";
import { RELEASE, readJson, released } from "./support.ts";

const offered = readJson(RELEASE, "interface.json");
const missing = (names, present) => names.filter((name) => !present.includes(name));

/** The present exports of each entry that the release had, from one bundle. */
function importEntries() {
  const lines = Object.keys(offered.exports).map((entry) => {
    const [, name, ...subpath] = entry.split("/");
    const folder = join(ROOT, "packages", name);
    const file = join(folder, readJson(folder, "package.json").exports[[".", ...subpath].join("/")]);
    return `export * as ${JSON.stringify(entry)} from ${JSON.stringify(file)};`;
  });
  const folder = join(scratchFolder(), "compatibility");
  mkdirSync(folder);
  writeFileSync(join(folder, "entries.ts"), lines.join("\n"));
  return importTool(join(folder, "entries.ts"));
}

describe("what the release offered still exists:", () => {
  test("commands, flags and environment variables", async () => {
    async function check([command, names]) {
      const { stdout } = await finished(wellduel([...command.split(" ").slice(1), "--help"]));
      const listed = [...stdout.matchAll(/^ {2}(?:(-\w), )?([\w-]+)/gm)].flat();
      expect(missing(names, listed), command).toEqual([]);
      if (command === "wellduel serve") expect(missing(offered.variables, stdout.match(/WELLDUEL_\w+/g))).toEqual([]);
    }
    await Promise.all(Object.entries(offered.commands).map(check));
  });

  test("pages, health checks and metrics", async () => {
    const { url } = await startServer();
    for (const path of offered.otherRoutes) expect((await fetch(url + path)).status, path).toBe(200);
    const metrics = await (await fetch(`${url}/metrics`)).text();
    expect(missing(offered.metrics, metrics.match(/(?<=^# TYPE ).*/gm))).toEqual([]);
  });

  test("error codes", () => {
    expect(missing(Object.keys(released.ERROR_MESSAGES), Object.keys(ERROR_MESSAGES))).toEqual([]);
  });

  test("npm scripts", () => {
    expect(missing(offered.scripts, Object.keys(readJson(ROOT, "package.json").scripts))).toEqual([]);
  });

  let entries;
  test.each(Object.entries(offered.exports))("the functions and classes of %s", async (entry, names) => {
    entries ??= await importEntries();
    expect(names.filter((each) => typeof entries[entry][each] !== "function")).toEqual([]);
  });
});
