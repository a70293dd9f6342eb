import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, readdirSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { dirname, join } from "node:path";
import { findProgram } from "./programs.ts";
import { scratchFolder } from "./server-process.ts";

/** Debian keeps PostgreSQL's programs off the PATH. */
const DEBIAN_POSTGRES = "/usr/lib/postgresql";

export const POSTGRES_NAMES = [
  "initdb",
  ...(existsSync(DEBIAN_POSTGRES)
    ? readdirSync(DEBIAN_POSTGRES).map((version) => join(DEBIAN_POSTGRES, version, "bin/initdb"))
    : []),
];
export const REDIS_NAMES = ["redis-server", "valkey-server"];

interface Service {
  readonly url: string;
  pid(): number;
  start(): Promise<void>;
  stop(): Promise<void>;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const address: AddressInfo | string | null = server.address();
  await once(server.close(), "close");
  return typeof address === "object" && address ? address.port : 0;
}

/** A program on loopback that does not outlive this process. */
async function service(url: string, run: () => ChildProcess, readyWords: string): Promise<Service> {
  let child: ChildProcess;
  const end = () => child.kill("SIGINT");
  async function start(): Promise<void> {
    child = run();
    process.prependListener("exit", end);
    let output = "";
    await new Promise<void>((resolve, reject) => {
      child.once("exit", () => reject(new Error(output)));
      for (const stream of [child.stdout, child.stderr]) {
        stream?.on("data", (data) => {
          output = output.slice(-2000) + data;
          if (output.includes(readyWords)) resolve();
        });
      }
    });
  }
  await start();
  return {
    url,
    pid: () => child.pid ?? 0,
    start,
    async stop() {
      process.off("exit", end);
      if (child.exitCode === null && end()) await once(child, "exit");
    },
  };
}

function programAmong(names: readonly string[]): string {
  const path = findProgram(names);
  if (!path) throw new Error(`${names[0]} is not installed.`);
  return path;
}

export async function startRedis(): Promise<Service> {
  const port = String(await freePort());
  const flags = ["--bind", "127.0.0.1", "--port", port, "--save", "", "--dir", scratchFolder()];
  return service(`redis://127.0.0.1:${port}`, () => spawn(programAmong(REDIS_NAMES), flags), "Ready to accept");
}

/** A new one of its own. `url` lacks only a database's name. */
export async function startPostgres(...settings: string[]): Promise<Service> {
  const [initdb, folder, port] = [programAmong(POSTGRES_NAMES), scratchFolder(), String(await freePort())];
  // It refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { LC_ALL: "C" } };
  execFileSync(initdb, ["-D", folder, "-U", "wellduel", "-A", "trust", "-E", "UTF8", "--no-sync"], options);
  const flags = [
    "-D",
    folder,
    "-h",
    "127.0.0.1",
    "-p",
    port,
    "-k",
    "",
    ...settings.flatMap((setting) => ["-c", setting]),
  ];
  return service(
    `postgres://wellduel@127.0.0.1:${port}/`,
    () => spawn(join(dirname(initdb), "postgres"), flags, options),
    "ready to accept connections",
  );
}
