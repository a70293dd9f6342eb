import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { createSecureContext } from "node:tls";
import { fileURLToPath } from "node:url";
import { type Certificate, type RunningServer, serve, UnusableData } from "@wellduel/server";
import { serverBots, thinkerPool } from "../bots/server-bots.ts";
import { codeOf, messageOf, UserError } from "../user-error.ts";
import { keepHeapSmall } from "./heap.ts";
import { openLog } from "./log.ts";
import { type ServeSettings, unknownVariables } from "./settings.ts";
import { sshAddress } from "./ssh-address.ts";
import { openStorage } from "./storage.ts";

const DAY_MS = 24 * 60 * 60_000;
/** A disk that hangs does not keep the server from stopping. */
const STOP_MS = 4500;

function listenError(error: unknown, host: string | undefined, port: number, flag = "--port"): unknown {
  switch (codeOf(error)) {
    case "EADDRINUSE":
      return new UserError(`Port ${port} is already in use. Stop what is using it, or choose another with ${flag}.`);
    case "EACCES":
      return new UserError(`This user may not listen on port ${port}. Choose one above 1023 with ${flag}.`);
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return new UserError(`"${host}" is not an address of this machine. Leave out --host to listen on all of them.`);
    default:
      return error;
  }
}

/** A second server with the same settings fails on the data folder first, but a busy port is the clearer error. */
async function startError(error: unknown, { host, port }: ServeSettings): Promise<unknown> {
  if (!(error instanceof UnusableData)) return listenError(error, host, port);
  const probe = createServer().listen(port, host);
  const clash = await once(probe, "listening").then(
    () => void probe.close(),
    (cause: unknown) => cause,
  );
  return clash ? listenError(clash, host, port) : new UserError(error.message);
}

function readCertificate({ tlsCert, tlsKey }: ServeSettings): Certificate | undefined {
  if (!tlsCert || !tlsKey) return undefined;
  try {
    const certificate = { cert: readFileSync(tlsCert), key: readFileSync(tlsKey) };
    createSecureContext(certificate);
    return certificate;
  } catch (error) {
    throw new UserError(
      `--tls-cert and --tls-key must be a PEM certificate and its key, with no passphrase: ${messageOf(error)}.`,
    );
  }
}

function banner(
  { localUrl, lanUrls }: RunningServer,
  { publicUrl, ...settings }: ServeSettings,
  ssh?: { port: number; fingerprint: string },
): string {
  const at = sshAddress(settings, ssh?.port);
  const host = at?.host ?? new URL(publicUrl ?? lanUrls[0] ?? localUrl).hostname.replace(/^\[|\]$/g, "");
  return [
    "Wellduel is serving.",
    `  On this machine:  ${localUrl}`,
    ...(publicUrl ? [`  For everyone:     ${publicUrl}`] : lanUrls.map((url) => `  On your network:  ${url}`)),
    ...(ssh && at ? [`  By ssh:           ssh -p ${at.port} ${host}  (${ssh.fingerprint})`] : []),
    "Open it, create a room and send the invite to a friend. Ctrl-C stops the server.",
  ].join("\n");
}

export async function runServe(settings: ServeSettings): Promise<void> {
  const { host, port, sshPort, publicUrl, name, welcome, password, keepReplays } = settings;
  const log = openLog(settings);
  const tls = readCertificate(settings);
  const { storage, cluster } = await openStorage(settings, log);
  keepHeapSmall();
  let markStarted = () => {};
  const started = new Promise<void>((resolve) => {
    markStarted = resolve;
  });
  // Port 0 is known only once it is open.
  let openSshPort = sshPort;
  const pool = thinkerPool(log.fault);
  const server = await serve({
    ...{ host, port, publicUrl, tls, storage, cluster, started },
    sshAddress: () => sshAddress(settings, openSshPort),
    allowedOrigins: settings.allowOrigin,
    trustedProxies: settings.trustProxy,
    adminToken: settings.adminToken,
    paceMode: settings.pace,
    info: { name, welcome, password },
    webRoot: fileURLToPath(new URL("web", import.meta.url)),
    limits: {
      bots: settings.maxBots,
      connections: settings.maxConnections,
      connectionsPerAddress: settings.maxPerAddress,
      rooms: settings.maxRooms,
    },
    quickMatch: { rules: settings.quickMatchRules, firstTo: settings.quickMatchFirstTo },
    bots: serverBots(log.fault, pool),
    keepReplaysMs: keepReplays && keepReplays * DAY_MS,
    log: log.info,
    reportFault: log.fault,
  }).catch(async (error) => {
    throw await startError(error, settings);
  });
  const startSsh = async (at: number) =>
    (await import("./ssh.ts"))
      .serveSsh(server, storage, pool.openAnalysis, { ...settings, port: at })
      .catch((error) => {
        throw listenError(error, host, at, "--ssh-port");
      });
  const ssh = sshPort === undefined ? undefined : await startSsh(sshPort);
  openSshPort = ssh?.port;

  let isStopping = false;
  async function stop(signal: string): Promise<void> {
    if (isStopping) return;
    isStopping = true;
    setTimeout(() => process.exit(1), STOP_MS);
    log.info(`Stopping, on ${signal}.`);
    const [, isStored] = await Promise.all([ssh?.close(), server.close()]);
    await storage.close().catch(log.fault);
    process.exit(isStored ? 0 : 1);
  }
  function renew(): void {
    try {
      server.renew(readCertificate(settings));
      log.info("Read the certificate again.");
    } catch (error) {
      log.info(`The certificate was not reloaded. ${messageOf(error)}`);
    }
  }
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, stop);
  process.on("SIGHUP", tls ? renew : stop);
  markStarted();
  console.log(banner(server, settings, ssh));
  const asNode = cluster ? `, as node ${cluster.self.name}, which other nodes reach at ${cluster.self.url}` : "";
  log.info(`Serving at ${server.localUrl}${asNode}. Rooms recovered: ${server.game.directory.size}.`);
  for (const variable of unknownVariables())
    log.info(`${variable} is not a setting, and was ignored. wellduel serve --help lists them.`);
}
