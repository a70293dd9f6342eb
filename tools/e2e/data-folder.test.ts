// The data folder on a failing disk, and its files' modes and owners.
import { execFileSync } from "node:child_process";
import { chmodSync, chownSync, readdirSync, readlinkSync, statSync } from "node:fs";
import { join } from "node:path";
import { backUp, restore } from "@wellduel/server/storage";
import { expect, test } from "vitest";
import { fixtureData, get, KEPT } from "./support/fixture.ts";
import {
  CLI,
  finished,
  launch,
  SERVE,
  scratchFolder,
  startServer,
  wellduel,
  whenServing,
} from "./support/processes.ts";
import { needing } from "./support/programs.ts";

const TOKEN = "a-token-for-this-test";
const NOBODY = 65_534;

const isRoot = process.getuid?.() === 0;
const prlimit = needing("prlimit", ["prlimit"]);
const setpriv = needing("setpriv", ["setpriv"]);

const health = async ({ url }) => (await fetch(`${url}/healthz`)).json();
const eachFile = (folder, tell) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, tell(statSync(join(folder, name)))]));
const modesIn = (folder) => eachFile(folder, ({ mode }) => (mode & 0o777).toString(8));
const headers = { authorization: `Bearer ${TOKEN}`, "content-type": "application/json" };
const ban = ({ url }, subject) => get(url, "admin/ban", { method: "POST", headers, body: JSON.stringify({ subject }) });

/** Root is made to obey files' modes, as any other user does. */
function serveUnprivileged(args) {
  const command = [process.execPath, CLI, ...SERVE, ...args];
  const [program, ...rest] = isRoot ? [setpriv.path, "--bounding-set=-all", "--inh-caps=-all", ...command] : command;
  return whenServing(launch(program, rest));
}

async function serveOnFullDisk(args) {
  const server = await whenServing(launch(prlimit.path, ["--fsize=1:", process.execPath, CLI, ...SERVE, ...args]));
  return { server, mend: () => execFileSync(prlimit.path, ["--pid", String(server.child.pid), "--fsize=unlimited:"]) };
}

async function serveOnReadOnlyDisk(args) {
  const folder = args[1];
  const setModes = (ofFolder, ofFiles) => {
    for (const name of readdirSync(folder)) chmodSync(join(folder, name), ofFiles);
    chmodSync(folder, ofFolder);
  };
  setModes(0o500, 0o400);
  return { server: await serveUnprivileged(args), mend: () => setModes(0o700, 0o600) };
}

for (const [disk, needs, serve] of [
  ["full", prlimit, serveOnFullDisk],
  ["read-only", setpriv, serveOnReadOnlyDisk],
]) {
  for (const signal of ["SIGTERM", "SIGKILL"]) {
    needs.test(
      `restarted on a ${disk} disk after ${signal}, it reads its bans, and writes once the disk works again`,
      async () => {
        const args = [...fixtureData(), "--admin-token", TOKEN];
        const before = await startServer(args);
        await ban(before, "203.0.113.8");
        before.child.kill(signal);
        await before.exited;

        const { server, mend } = await serve(args);
        expect((await get(server.url, "admin/bans", { headers })).bans).toMatchObject([{ subject: "203.0.113.8" }]);
        expect((await get(server.url, `profiles/${KEPT.ada.id}`)).name).toBe("Ada");
        expect((await health(server)).status).toBe("degraded");
        mend();
        await expect.poll(() => health(server)).toEqual({ status: "ok" });
      },
    );
  }
}

prlimit.test("data of an older format is read on a full disk, and migrated once the disk works again", async () => {
  const { server, mend } = await serveOnFullDisk([...fixtureData(), "--admin-token", TOKEN]);
  expect((await get(server.url, `matches/${KEPT.ratedMatch}`)).players).toHaveLength(2);
  mend();
  await expect.poll(() => health(server)).toEqual({ status: "ok" });
  expect((await ban(server, "203.0.113.8")).status).toBe(200);
});

test("in a folder that others may read, the files are private, whether they are new or were not", async () => {
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  const expected = { "server.lock": "600", "wellduel.db": "600", "wellduel.db-shm": "600", "wellduel.db-wal": "600" };
  const first = await startServer(["--data", folder]);
  expect(modesIn(folder)).toEqual(expected);
  first.child.kill("SIGKILL");
  await first.exited;
  for (const name of readdirSync(folder)) chmodSync(join(folder, name), 0o644);
  await startServer(["--data", folder]);
  expect(modesIn(folder)).toEqual(expected);
});

setpriv.test("a database that the server's user may not open is named", async () => {
  const data = fixtureData();
  const file = join(data[1], "wellduel.db");
  chmodSync(file, 0);
  const server = await serveUnprivileged(data);
  expect((await health(server)).status).toBe("degraded");
  expect(server.stderr).toContain(`this user may not read and write ${file}`);
});

test.runIf(isRoot)("root's restore and backup leave only files of the folder's owner", async () => {
  const [folder, backup] = [scratchFolder(), join(scratchFolder(), "backup")];
  chownSync(folder, NOBODY, NOBODY);
  const expected = { "server.lock": NOBODY, "wellduel.db": NOBODY };
  await finished(wellduel(["restore", join(fixtureData()[1], "wellduel.db"), "--data", folder]));
  expect(eachFile(folder, ({ uid }) => uid)).toEqual(expected);
  const server = await startServer(["--data", folder]);
  server.child.kill("SIGTERM");
  await server.exited;
  expect((await finished(wellduel(["backup", backup, "--data", folder]))).code).toBe(0);
  expect(eachFile(folder, ({ uid }) => uid)).toEqual(expected);
});

test.runIf(process.platform === "linux")("a backup or a restore leaves no file open, and its own private", async () => {
  const [[, data], copies] = [fixtureData(), scratchFolder()];
  const backup = join(copies, "backup");
  const openFiles = () =>
    readdirSync("/proc/self/fd", { withFileTypes: true }).flatMap(({ name }) => {
      const link = `/proc/self/fd/${name}`;
      return statSync(link, { throwIfNoEntry: false })?.isFile() ? readlinkSync(link) : [];
    });
  const before = openFiles();
  for (const step of [() => backUp(data, backup, false), () => restore(copies, backup, false)]) {
    await step();
    expect(openFiles().filter((path) => !before.includes(path) && /wellduel\.db|backup/.test(path))).toEqual([]);
  }
  expect(modesIn(copies)).toEqual({ backup: "600", "server.lock": "600", "wellduel.db": "600" });
});
