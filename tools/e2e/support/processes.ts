// Processes and folders that last as long as one test.
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { afterAll, expect, onTestFinished } from "vitest";
import * as processes from "../../common/processes.ts";
import { launchServer, whenServing } from "../../common/server.ts";

export { SERVE, whenServing } from "../../common/server.ts";
export const { CLI } = processes;
export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

export function scratchFolder() {
  const folder = processes.scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** An environment with an empty home folder, so that none of the real user's files is read or written. */
export function freshUser(extra = {}) {
  return { PATH: process.env.PATH, HOME: scratchFolder(), LANG: "en_US.UTF-8", ...extra };
}

export function stopWithTest(running) {
  onTestFinished(() => running.stop());
  return running;
}

export const launch = (command, args, options) =>
  stopWithTest(processes.launch(command, args, { env: freshUser(), ...options }));

export const wellduel = (args, options) => launch(process.execPath, [CLI, ...args], options);

export const startServer = (flags = [], options = {}) =>
  whenServing(stopWithTest(launchServer(flags, { env: freshUser(), ...options })));

/** Called at the top of a file. Gives a function that starts one server, for all the file's tests that leave it as they found it. */
export function sharedServer(flags = []) {
  let server;
  afterAll(() => server?.stop());
  return () => {
    server ??= launchServer(flags, { env: { PATH: process.env.PATH, HOME: processes.scratchFolder() } });
    return whenServing(server);
  };
}

export async function finished(run) {
  const code = await run.exited;
  return { code, stdout: run.stdout, stderr: run.stderr };
}

/** Matches a command that failed with a one-line error. */
export const oneLine = (pattern) => ({
  code: 1,
  stdout: "",
  stderr: expect.stringMatching(new RegExp(`^[^\\n]*${pattern}[^\\n]*\\n$`)),
});
