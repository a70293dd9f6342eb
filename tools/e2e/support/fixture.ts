import { cpSync } from "node:fs";
import { join } from "node:path";
import { ROOT, scratchFolder } from "./processes.ts";

export const FIXTURES = join(ROOT, "tools/fixtures/format-1");

/** What the data folder of format 1 holds. The secret and the tokens open nothing else. */
export const KEPT = {
  ada: { id: "9d13e7c51a573a91a8d1fecb4a31f8e7", secret: "AWVZ6X_CAQe-4K1hkq-SxDVgqwwBVzBC" },
  ratedMatch: "c5336f0ce11519a1526ffe6bb44f0f30",
  liveTokens: ["9MLQW.gSsi10CszJi1_w7Ba7V573MtLpPoqokC", "9MLQW.9Zc9SW5L1hLI0d-ckXHy6vRlGyrjv75_"],
};

export function fixtureData() {
  const folder = scratchFolder();
  cpSync(join(FIXTURES, "data"), folder, { recursive: true });
  return ["--data", folder];
}

export async function get(url, path, init) {
  const response = await fetch(`${url}/api/${path}`, init);
  return { status: response.status, ...(await response.json()) };
}
