import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { startChild } from "./child.ts";
import type { ServerUnderTest } from "./server-under-test.ts";

/** It is outside the workspace, so that nothing but this benchmark installs it. */
const FOLDER = "tools/bench/hosting/colyseus";

export function installColyseus(): void {
  const flags = ["--ignore-scripts", "--no-package-lock", "--no-audit", "--no-fund", "--loglevel=error"];
  execFileSync("npm", ["install", "--prefix", ".", ...flags], { cwd: FOLDER, stdio: ["ignore", "ignore", "inherit"] });
}

export async function startColyseus(): Promise<ServerUnderTest> {
  const { port, pid, stop } = await startChild(`${FOLDER}/server.mjs`, `${FOLDER}/node_modules/.cache/server.mjs`);
  const { match } = await import(pathToFileURL(resolve(FOLDER, "client.mjs")).href);
  return { pid, stop, match: (_, listeners) => match(port, listeners) };
}
