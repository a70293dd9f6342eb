import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { killProcessTree } from "./process-tree.ts";

test("what a shell started is killed with it", async () => {
  const shell = spawn("sleep 100 & echo started; wait", { shell: true, detached: true });
  await once(shell.stdout, "data");
  killProcessTree(shell);
  // This waits for the pipes, which the shell's child holds too.
  expect(await once(shell, "close")).toEqual([null, "SIGKILL"]);
});

test("on Windows, taskkill is asked for the whole tree, and only of a shell that still runs", () => {
  const folder = mkdtempSync(join(tmpdir(), "wellduel-"));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  writeFileSync(join(folder, "taskkill"), '#!/bin/sh\necho "$@" >> "$0.log"\n', { mode: 0o755 });
  vi.stubEnv("PATH", folder);
  for (const exitCode of [null, 0]) killProcessTree({ pid: 2 ** 30, exitCode, signalCode: null }, "win32");
  expect(readFileSync(join(folder, "taskkill.log"), "utf8")).toBe(`/pid ${2 ** 30} /t /f\n`);
});
