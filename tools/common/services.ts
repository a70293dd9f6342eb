import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { dirname, join } from "node:path";
import { findProgram } from "./programs.ts";
import { scratchFolder } from "./server.ts";

/** Debian keeps PostgreSQL's programs off the PATH. */
const DEBIAN_POSTGRES = "/usr/lib/postgresql";

export const POSTGRES_NAMES = [
  "initdb",
  ...(existsSync(DEBIAN_POSTGRES)
    ? readdirSync(DEBIAN_POSTGRES).map((version) => join(DEBIAN_POSTGRES, version, "bin/initdb"))
    : []),
];
export const REDIS_NAMES = ["redis-server", "valkey-server"];
export const PGBOUNCER_NAMES = ["pgbouncer"];

/** PostgreSQL and PgBouncer refuse to run as root. */
export const SERVICE_USER = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;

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
  if (SERVICE_USER) chownSync(folder, SERVICE_USER.uid, SERVICE_USER.gid);
  const options = { ...SERVICE_USER, cwd: folder, env: { LC_ALL: "C" } };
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

/** In front of a PostgreSQL from `startPostgres`. `url` lacks only a database's name. */
export async function startPgBouncer(postgresUrl: string, mode: "session" | "transaction"): Promise<Service> {
  const [folder, port] = [scratchFolder(), await freePort()];
  if (SERVICE_USER) chownSync(folder, SERVICE_USER.uid, SERVICE_USER.gid);
  const settings = [
    "[databases]",
    `* = host=127.0.0.1 port=${new URL(postgresUrl).port} user=wellduel`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = any",
    `pool_mode = ${mode}`,
    // Each transaction gets another session, which shows up whatever relies on keeping one.
    "server_round_robin = 1",
  ];
  writeFileSync(join(folder, "pgbouncer.ini"), settings.join("\n"));
  return service(
    `postgres://wellduel@127.0.0.1:${port}/`,
    () => spawn(programAmong(PGBOUNCER_NAMES), ["pgbouncer.ini"], { ...SERVICE_USER, cwd: folder }),
    "process up",
  );
}
