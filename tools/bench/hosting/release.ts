import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const RELEASE = "bca15df";

/** The first release's executable. It is built from git once, outside the tree, where it cannot pick up today's packages. */
export function releaseCli(): string {
  const folder = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "wellduel", `release-${RELEASE}`);
  const builtMark = join(folder, ".built");
  if (!existsSync(builtMark)) {
    if (spawnSync("git", ["cat-file", "-e", `${RELEASE}^{commit}`]).status !== 0)
      throw new Error(`Git has no commit ${RELEASE} to compare with. In a shallow clone, run "git fetch --unshallow".`);
    console.error(`Building ${RELEASE} in ${folder}.`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    const archive = join(folder, "source.tar");
    execFileSync("git", ["archive", "--output", archive, RELEASE]);
    execFileSync("tar", ["-xf", archive], { cwd: folder });
    execFileSync("npm", ["run", "build"], { cwd: folder, stdio: ["ignore", 2, 2] });
    writeFileSync(builtMark, "");
  }
  return join(folder, "dist/cli.js");
}
