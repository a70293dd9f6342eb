// Installs the workspace with the pinned pnpm, and with --build also builds it. It needs only Node and npm.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("..", import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));

// `npm install -g` hands these down, and pnpm would obey them and install into the global folder.
const OUTER_NPM_SETTINGS = /^npm_config_(global|location|prefix|force|dry_run)$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_NPM_SETTINGS.test(name)));

/** Standard input and output are left to the command that follows set-up; progress goes to standard error. */
const options = { cwd: fileURLToPath(root), env, stdio: ["ignore", 2, 2] };

function exitOnFailure({ status }) {
  if (status !== 0) process.exit(status ?? 1);
}

const install = ["install", "--frozen-lockfile", "--ignore-scripts", "--prod=false"];
const unattended = ["--config.confirmModulesPurge=false", "--config.updateNotifier=false"];
// On Windows npx needs a shell, and Node 24 warns if a shell is given a list of arguments.
const command = ["npx", "--yes", packageManager, ...install, ...unattended].join(" ");
exitOnFailure(spawnSync(command, { ...options, shell: true }));
if (process.argv.includes("--build")) exitOnFailure(spawnSync(process.execPath, ["tools/build/build.mjs"], options));
