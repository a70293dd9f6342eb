import { type ChildProcess, spawnSync } from "node:child_process";

/** Kills a shell and whatever it started. Except on Windows, it must have been spawned `detached`, to lead a group. */
export function killProcessTree({ pid, exitCode, signalCode }: ChildProcess, platform = process.platform): void {
  if (pid === undefined) return;
  if (platform === "win32") {
    // The id of one that has exited may be another program's by now.
    if (exitCode === null && signalCode === null)
      spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore", windowsHide: true });
    return;
  }
  try {
    process.kill(-pid, "SIGKILL");
  } catch {
    // All of them have exited.
  }
}
