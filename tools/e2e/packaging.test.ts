import { execFile } from "node:child_process";
import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { browserTest, button, createRoom, openPage, STILL } from "./support/browser.ts";
import { launch, ROOT, SERVE, scratchFolder, whenServing } from "./support/processes.ts";
import { dropPiece, spectator } from "./support/socket.ts";
import { openSsh } from "./support/ssh.ts";

/** As a user's shell has it: without what `npm test` and a git hook add. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|GIT_|NODE_ENV$|INIT_CWD$)/.test(name)),
);
const run = async (cwd, command, ...args) => (await promisify(execFile)(command, args, { cwd, env })).stdout;

/** A repository of its own that holds the working tree as it stands, with nothing installed or built. */
async function freshCheckout() {
  const folder = scratchFolder();
  const files = (await run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")).split("\0");
  for (const file of files) if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  await run(folder, "git", "init", "-q");
  await run(folder, "git", "add", ".");
  await run(
    folder,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "-c",
    "commit.gpgsign=false",
    "commit",
    "-qm",
    "Test",
  );
  return folder;
}

test("the compiled script is named for its platform, and on another the program runs without it", async () => {
  const copy = scratchFolder();
  cpSync(join(ROOT, "dist"), copy, { recursive: true, filter: (file) => !file.endsWith(".cache") });
  expect(readdirSync(join(ROOT, "dist")).filter((file) => file.endsWith(".cache"))).toEqual([
    `main.js.${process.platform}-${process.arch}.cache`,
  ]);
  expect(await run(copy, process.execPath, "cli.js", "--help")).toContain("serve");
});

const SOURCES = {
  "npm pack": async (checkout) => join(checkout, (await run(checkout, "npm", "pack", "--silent")).trim()),
  "a git+file:// URL": async (checkout) => `git+${pathToFileURL(checkout)}`,
};

async function installAndPlay(source) {
  const [checkout, prefix] = [await freshCheckout(), scratchFolder()];
  // npm 12 refuses a git source unless it is allowed; earlier versions ignore the flag.
  await run(
    prefix,
    "npm",
    "install",
    "--global",
    "--prefix",
    prefix,
    "--allow-git=root",
    await SOURCES[source](checkout),
  );
  rmSync(checkout, { recursive: true });

  const server = await whenServing(
    launch(join(prefix, "bin/wellduel"), [...SERVE, "--ssh-port", "0"], {
      cwd: prefix,
    }),
  );
  const { url } = server;
  const page = await openPage(url, { ...STILL, saved: { name: "Ada" } });
  const { code } = await createRoom(page);
  const [ssh, watcher] = [openSsh(server.sshPort, [code]), await spectator(url, code)];
  await ssh.shows("Not ready");
  ssh.type("\r");
  await button(page, "Ready").click();
  await watcher.reaches("playing");
  while (watcher.room.phase === "playing") await dropPiece(watcher, 0, () => page.keyboard.press("Space"));
  await ssh.shows("Ada topped out");
}

for (const source of Object.keys(SOURCES))
  browserTest(`installed globally from ${source}, it hosts a match between a browser and OpenSSH`, () =>
    installAndPlay(source),
  );
