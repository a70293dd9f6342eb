import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

// Each folder and server has a listener for the exit.
process.setMaxListeners(0);

/** A folder that goes when this process does. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "wellduel-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** The built server, on loopback. It does not outlive this process, and only its faults are printed. */
export async function startServer(
  data: string,
  port = 0,
  flags: readonly string[] = [],
  nodeFlags: readonly string[] = [],
) {
  const args = [
    "dist/cli.js",
    "serve",
    "--host",
    "127.0.0.1",
    "--port",
    String(port),
    "--data",
    data,
    "--log-format",
    "json",
    ...flags,
  ];
  const child = spawn(process.execPath, [...nodeFlags, ...args], { stdio: ["ignore", "pipe", "pipe"] });
  createInterface(child.stderr).on("line", (line) => line.startsWith('{"level":"info"') || console.error(line));
  const kill = () => child.kill("SIGKILL");
  process.prependListener("exit", kill);
  const exited = once(child, "exit").then(() => void process.off("exit", kill));
  const banner = String(await Promise.race([once(child.stdout, "data"), exited]));
  const url = /http:\/\/\S+/.exec(banner)?.[0];
  if (!url || child.pid === undefined) throw new Error("The server did not start");
  const stop = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return exited;
  };
  return {
    signal: (name: NodeJS.Signals) => child.kill(name),
    url,
    banner,
    pid: child.pid,
    port: Number(new URL(url).port),
    stop,
  };
}
