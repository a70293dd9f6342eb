import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { dirname, join } from "node:path";
import { launch, type Process, scratchFolder } from "./processes.ts";
import { findProgram } from "./programs.ts";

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

/** Lets a service shut down cleanly. SIGKILL would leave PostgreSQL's child processes behind. */
const killSignal = "SIGINT";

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

/** `stream` and `ready` are where and how the program says that it is listening. */
async function service(url: string, run: () => Process, stream: "stdout" | "stderr", ready: RegExp): Promise<Service> {
  let running: Process;
  async function start(): Promise<void> {
    running = run();
    await running.printed(stream, ready);
  }
  await start();
  return { url, pid: () => running.pid, start, stop: async () => void (await running.stop()) };
}

function programAmong(names: readonly string[]): string {
  const path = findProgram(names);
  if (!path) throw new Error(`${names[0]} is not installed.`);
  return path;
}

export async function startRedis(): Promise<Service> {
  const port = String(await freePort());
  const flags = ["--bind", "127.0.0.1", "--port", port, "--save", "", "--dir", scratchFolder()];
  return service(
    `redis://127.0.0.1:${port}`,
    () => launch(programAmong(REDIS_NAMES), flags, { killSignal }),
    "stdout",
    /Ready to accept/,
  );
}

/** A new, empty PostgreSQL. `url` lacks only a database's name. */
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
    () => launch(join(dirname(initdb), "postgres"), flags, { ...options, killSignal }),
    "stderr",
    /ready to accept connections/,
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
    () => launch(programAmong(PGBOUNCER_NAMES), ["pgbouncer.ini"], { ...SERVICE_USER, cwd: folder, killSignal }),
    "stderr",
    /process up/,
  );
}
