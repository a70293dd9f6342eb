import type { SpawnOptionsWithoutStdio } from "node:child_process";
import { createInterface } from "node:readline";
import { CLI, launch, type Process, scratchFolder } from "./processes.ts";

/** For `wellduel`: serve on loopback, on a free port. Flags that follow these override them. */
export const SERVE = ["serve", "--host", "127.0.0.1", "--port", "0"];

/** Starts the built server, without waiting for it. */
export const launchServer = (
  flags: readonly string[],
  options: SpawnOptionsWithoutStdio = {},
  nodeFlags: readonly string[] = [],
) => launch(process.execPath, [...nodeFlags, CLI, ...SERVE, ...flags], options);

/** Waits for a server to listen, and adds the addresses that it printed. `sshPort` is 0 if ssh is off. */
export async function whenServing(server: Process) {
  const url = await server.printed("stdout", /https?:\/\/\S+(?=\n)/);
  const sshPort = Number(/ssh -p (\d+)/.exec(server.stdout)?.[1] ?? 0);
  return Object.assign(server, { url, port: Number(new URL(url).port), sshPort });
}

export type Server = Awaited<ReturnType<typeof whenServing>>;

interface ServerOptions {
  readonly data?: string;
  readonly port?: number;
  readonly flags?: readonly string[];
  readonly nodeFlags?: readonly string[];
}

/** A server for a tool. Its warnings and errors go to standard error. */
export function startServer({ data = scratchFolder(), port = 0, flags = [], nodeFlags }: ServerOptions = {}) {
  const server = launchServer(
    ["--port", String(port), "--data", data, "--log-format", "json", ...flags],
    {},
    nodeFlags,
  );
  createInterface(server.child.stderr).on("line", (line) => line.startsWith('{"level":"info"') || console.error(line));
  return whenServing(server);
}
