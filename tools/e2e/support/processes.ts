import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const CLI = join(ROOT, "dist/cli.js");

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "wellduel-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** A user of their own: no file of the real one is read or written. */
export function freshUser(extra = {}) {
  return { PATH: process.env.PATH, HOME: scratchFolder(), LANG: "en_US.UTF-8", ...extra };
}

/** Starts a program that is ended with the test, and gathers what it prints. */
export function launch(command, args, options = {}) {
  const child = spawn(command, args, { env: freshUser(), ...options });
  const run = { child, stdout: "", stderr: "", exited: once(child, "close").then(([code]) => code) };
  child.stdout.on("data", (data) => {
    run.stdout += data;
  });
  child.stderr.on("data", (data) => {
    run.stderr += data;
  });
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await run.exited;
  });
  return run;
}

export async function finished(run) {
  const code = await run.exited;
  return { code, stdout: run.stdout, stderr: run.stderr };
}

export const wellduel = (args, options) => launch(process.execPath, [CLI, ...args], options);

export async function whenServing(run) {
  await expect.poll(() => run.stdout + run.stderr).toMatch(/https?:\/\/\S+\n/);
  const url = /https?:\/\/\S+/.exec(run.stdout)[0];
  return Object.assign(run, { url, port: Number(new URL(url).port) });
}

export const startServer = (args = [], options = {}) =>
  whenServing(wellduel(["serve", "--host", "127.0.0.1", "--port", "0", ...args], options));

/** What a command that fails must leave. */
export const oneLine = (pattern) => ({
  code: 1,
  stdout: "",
  stderr: expect.stringMatching(new RegExp(`^[^\\n]*${pattern}[^\\n]*\\n$`)),
});
