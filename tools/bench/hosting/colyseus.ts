import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { startChild } from "./child.ts";
import type { Contender } from "./contender.ts";

/** It is outside the workspace, so that nothing but this benchmark installs it. */
const PEER = "tools/bench/hosting/peer";

export function installColyseus(): void {
  const flags = ["--ignore-scripts", "--no-package-lock", "--no-audit", "--no-fund", "--loglevel=error"];
  execFileSync("npm", ["install", "--prefix", ".", ...flags], { cwd: PEER, stdio: ["ignore", "ignore", "inherit"] });
}

export async function startColyseus(): Promise<Contender> {
  const { port, pid, stop } = await startChild(`${PEER}/server.mjs`, `${PEER}/node_modules/.cache/server.mjs`);
  const { match } = await import(pathToFileURL(resolve(PEER, "client.mjs")).href);
  return { pid, stop, match: (_, ears) => match(port, ears) };
}
