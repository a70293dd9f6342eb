import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { webServer } from "../testing/web-server.ts";

test("every address that docs/browser.md lists serves the page, and another does not", async () => {
  const webRoot = mkdtempSync(join(tmpdir(), "site-"));
  onTestFinished(() => rmSync(webRoot, { recursive: true }));
  mkdirSync(join(webRoot, "assets"));
  writeFileSync(join(webRoot, "index.html"), "<title>{title}</title>");
  const { localUrl } = await webServer({ webRoot });

  const doc = readFileSync(new URL("../../../../docs/browser.md", import.meta.url), "utf8");
  const listed = (doc.match(/^\| `\/[^|]*/gm) ?? []).flatMap((cell) => cell.match(/\/[^`]*/g));
  expect(listed).toContain("/m/ID/review?board=1&piece=18");
  const missing = [];
  for (const path of [...listed, "/m/ID/other"]) {
    const page = await (await fetch(localUrl + path)).text();
    if (!page.startsWith("<title>")) missing.push(path);
  }
  expect(missing).toEqual(["/m/ID/other"]);
});
