import { once } from "node:events";
import { statSync } from "node:fs";
import { createServer } from "node:net";
import { fileURLToPath } from "node:url";
import { type RunningServer, serve, UnusableData } from "@wellduel/server";
import { houseBots } from "./bots/house.ts";
import { storageIn } from "./data.ts";
import { codeOf, Failure, messageOf } from "./failure.ts";

const DAY_MS = 24 * 60 * 60_000;
/** A disk that hangs does not keep the server from stopping. */
const STOP_MS = 4500;

export interface ServeFlags {
  readonly host?: string;
  readonly port: number;
  readonly sshPort?: number;
  readonly data: string;
  readonly maxBots: number;
  readonly keepReplays?: number;
  readonly allowOrigin?: readonly string[];
}

function listenFailure(error: unknown, { host, port }: ServeFlags): unknown {
  switch (codeOf(error)) {
    case "EADDRINUSE":
      return new Failure(`Port ${port} is already in use. Stop what is using it, or choose another with --port.`);
    case "EACCES":
      return new Failure(`This user may not listen on port ${port}. Choose one above 1023 with --port.`);
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return new Failure(`"${host}" is not an address of this machine. Leave out --host to listen on all of them.`);
    default:
      return error;
  }
}

function banner({ localUrl, lanUrls }: RunningServer): string {
  return [
    "Wellduel is serving.",
    `  On this machine:  ${localUrl}`,
    ...lanUrls.map((url) => `  On your network:  ${url}`),
    "Open it, create a room and send the invite to a friend. Ctrl-C stops the server.",
  ].join("\n");
}

/** Starting the same command twice clashes on the data folder first, but the port is what its user will recognise. */
async function startFailure(error: unknown, flags: ServeFlags): Promise<unknown> {
  if (!(error instanceof UnusableData)) return listenFailure(error, flags);
  const probe = createServer().listen(flags.port, flags.host);
  const clash = await once(probe, "listening").then(
    () => void probe.close(),
    (cause: unknown) => cause,
  );
  return clash ? listenFailure(clash, flags) : new Failure(error.message);
}

export async function runServe(flags: ServeFlags): Promise<void> {
  if (statSync(flags.data, { throwIfNoEntry: false })?.isFile())
    throw new Failure(`${flags.data} is a file. Give a folder with --data.`);
  const log = (entry: unknown) => console.error(new Date().toISOString(), entry);
  // A log on a full disk must not end the server.
  process.stderr.on("error", () => {});
  const storage = storageIn(flags.data);
  const server = await serve({
    host: flags.host,
    port: flags.port,
    allowedOrigins: flags.allowOrigin,
    webRoot: fileURLToPath(new URL("web", import.meta.url)),
    limits: { bots: flags.maxBots },
    bots: houseBots(log),
    storage,
    keepReplaysMs: flags.keepReplays && flags.keepReplays * DAY_MS,
    log,
    reportFault: log,
  }).catch(async (error) => {
    throw await startFailure(error, flags);
  });
  const { sshPort: port, host } = flags;
  const ssh =
    port === undefined ? undefined : await (await import("./ssh.ts")).serveSsh(server, storage, { host, port });

  async function stop(): Promise<void> {
    setTimeout(() => process.exit(1), STOP_MS);
    await ssh?.close();
    const isStored = await server.close();
    await storage.close().catch((error) => log(messageOf(error)));
    process.exit(isStored ? 0 : 1);
  }
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, stop);
  console.log(banner(server) + (ssh ? `\n  By ssh:           ssh -p ${ssh.port} localhost (${ssh.fingerprint})` : ""));
}
