// npm's `prepare` step: builds dist/ for `npm pack` and for an install from git.
import { lstatSync, mkdirSync, readdirSync, realpathSync, renameSync, unlinkSync } from "node:fs";
import { join } from "node:path";

/**
 * For `npm install -g git+…`, npm first runs an inner install in a temporary clone. That one is global too, so it
 * links the destination to the clone, which is about to be deleted. This undoes the link.
 */
function undoLinkToClone({ npm_config_global_prefix: prefix, npm_package_name: name }) {
  const modules = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules");
  const destination = join(modules, name);
  const isLink = lstatSync(destination, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || realpathSync(destination) !== realpathSync(".")) return;
  unlinkSync(destination);
  const setAside = readdirSync(modules).find((entry) => entry.startsWith(`.${name}-`));
  if (setAside) renameSync(join(modules, setAside), destination);
  else mkdirSync(destination);
}

// This private variable is the only sign of the inner install, so the packaging test checks that it still works.
if (process.env._PACOTE_NO_PREPARE_) {
  undoLinkToClone(process.env);
} else {
  process.argv.push("--build");
  await import("./setup.mjs");
}
