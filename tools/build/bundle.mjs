import { rm } from "node:fs/promises";
import { bundleCli } from "./cli.mjs";
import { dist } from "./targets.mjs";
import { bundleWeb } from "./web.mjs";

export async function bundle() {
  await rm(dist, { recursive: true, force: true });
  await Promise.all([bundleCli(), bundleWeb()]);
}
