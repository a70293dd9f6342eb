// Processes and folders that last as long as one test.
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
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
