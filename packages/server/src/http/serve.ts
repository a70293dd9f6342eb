import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { Server as TlsServer } from "node:https";
import { createServer } from "node:net";
import helmet from "@fastify/helmet";
import { PASSWORD_HEADER } from "@wellduel/protocol";
import { type FastifyInstance, fastify } from "fastify";
import type { Cluster } from "../cluster/cluster.ts";
import { GameServer, type GameServerOptions } from "../game-server.ts";
import { httpUrl, lanHosts } from "../support/addresses.ts";
import { EventLoopLoad } from "../support/event-loop-load.ts";
import { type PaceMode, Pacer } from "../support/pacer.ts";
import { IoBatcher } from "../transport/io-batcher.ts";
import { api } from "./api.ts";
import { type LimitedServerOptions, limitedServer } from "./limited-server.ts";
import { HTTP_LIMITS } from "./limits.ts";
import { serveMonitoring } from "./monitoring.ts";
import { servePages } from "./pages.ts";
import { ReverseProxy, type ReverseProxyOptions } from "./reverse-proxy.ts";
import { SocketChecks } from "./socket-checks.ts";
import { acceptSockets, type SshAddress } from "./websockets.ts";

/** In PEM. */
export interface Certificate {
  readonly cert: Buffer;
  readonly key: Buffer;
}

interface ServeOptions extends GameServerOptions, ReverseProxyOptions, LimitedServerOptions {
  /** By default, every interface. */
  readonly host?: string | undefined;
  readonly port: number;
  readonly cluster?: Cluster | undefined;
  /** The built browser client. Without it, only the socket and the API are served. */
  readonly webRoot?: string;
  readonly allowedOrigins?: readonly string[] | undefined;
  readonly paceMode?: PaceMode | undefined;
  readonly adminToken?: string | undefined;
  /** For invites, where the caller also serves ssh. */
  readonly sshAddress?: () => SshAddress | undefined;
  /** Settles when the caller has opened its other ports. Health checks are not answered before. */
  readonly started?: Promise<void>;
}

export interface RunningServer {
  readonly localUrl: string;
  readonly lanUrls: readonly string[];
  readonly game: GameServer;
  /** @deprecated The earlier name of `game`. */
  readonly hub: GameServer;
  /** Answers as if the request had come from this address, with the password. */
  request(address: string, path: string, init: { method: string; headers: Record<string, string> }): Promise<Response>;
  /** Later connections get this certificate. */
  renew(certificate: Certificate | undefined): void;
  /** Gives false if something could not be stored. */
  close(): Promise<boolean>;
}

const EVERY_INTERFACE = ["::", "0.0.0.0"];

/** `::` takes IPv4 too, but does not exist where IPv6 is switched off. */
async function listenEverywhere(app: FastifyInstance, port: number): Promise<void> {
  try {
    await app.listen({ host: "::", port });
  } catch (error) {
    const code = error instanceof Error && "code" in error ? error.code : undefined;
    if (code !== "EAFNOSUPPORT" && code !== "EADDRNOTAVAIL") throw error;
    await app.listen({ host: "0.0.0.0", port });
  }
}

/** "localhost" may be both 127.0.0.1 and ::1. The other's sockets are handed to the one server, and so to its limits. */
async function listenOnOtherLoopbacks(app: FastifyInstance, port: number): Promise<void> {
  for (const { address } of await lookup("localhost", { all: true })) {
    const listener = createServer({ allowHalfOpen: true, noDelay: true }, (socket) =>
      app.server.emit("connection", socket),
    );
    app.server.once("close", () => listener.close());
    // This fails for the address that is already served, and for one that the machine lacks.
    await once(listener.listen(port, address), "listening").catch(() => {});
  }
}

export async function serve(options: ServeOptions): Promise<RunningServer> {
  const { host, webRoot, tls, adminToken, cluster, sshAddress, allowedOrigins = [] } = options;
  const pacer = new Pacer(options.paceMode);
  const [proxy, load] = [new ReverseProxy(options), new EventLoopLoad(pacer)];
  const game = new GameServer({ isOverloaded: () => load.isOverloaded, pace: () => pacer.pace, ...options });
  const limited = limitedServer(game, proxy, options);
  const app = fastify({
    forceCloseConnections: true,
    bodyLimit: HTTP_LIMITS.bodyBytes,
    trustProxy: proxy.trusts,
    rewriteUrl: ({ url }) => proxy.localPath(url),
    serverFactory: limited.create,
  });
  await app.register(helmet, {
    // helmet's own policy upgrades requests to HTTPS, which breaks plain HTTP on a LAN.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        baseUri: ["'self'"],
        formAction: ["'none'"],
        frameAncestors: ["'self'"],
        objectSrc: ["'none'"],
      },
    },
    // These two make a browser log errors on plain HTTP, and TLS policy is the operator's to choose.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    strictTransportSecurity: false,
  });
  serveMonitoring(app, { game, load, proxy, started: options.started });
  await app.register(api, { game, proxy, adminToken });
  if (webRoot) await servePages(app, { webRoot, game, proxy });
  const checks = new SocketChecks(game, proxy, allowedOrigins);
  checks.serveReasons(app);

  let lanUrls: string[] = [];
  const batcher = new IoBatcher();
  acceptSockets(app.server, game, { checks, proxy, batcher, sshAddress, lanUrl: () => lanUrls[0] });
  limited.guardUpgrades(app.server, (...upgrade) => cluster?.takeUpgrade(upgrade, batcher) ?? false);
  await game.recover();
  await (host === undefined ? listenEverywhere(app, options.port) : app.listen({ host, port: options.port }));

  const bound = app.server.address();
  const port = typeof bound === "object" && bound ? bound.port : options.port;
  if (host === "localhost") await listenOnOtherLoopbacks(app, port);
  const scheme = tls ? "https" : "http";
  const everywhere = host === undefined || EVERY_INTERFACE.includes(host);
  if (everywhere) lanUrls = lanHosts().map((each) => httpUrl(each, port, scheme));
  await cluster?.start(everywhere ? undefined : host, port, tls?.cert);
  return {
    localUrl: httpUrl(everywhere ? "localhost" : host, port, scheme),
    lanUrls,
    game,
    hub: game,
    renew(certificate) {
      if (!certificate || !(app.server instanceof TlsServer)) return;
      app.server.setSecureContext(certificate);
      cluster?.setCertificate(certificate.cert);
    },
    async request(remoteAddress, path, { method, headers: given }) {
      const headers = { ...given, [PASSWORD_HEADER]: encodeURIComponent(game.info.password ?? "") };
      const verb = method === "POST" || method === "DELETE" ? method : "GET";
      const { rawPayload, statusCode } = await app.inject({ url: `/${path}`, method: verb, headers, remoteAddress });
      return new Response(new Uint8Array(rawPayload), { status: statusCode });
    },
    async close() {
      const [isStored] = await Promise.all([game.close(), app.close()]);
      return isStored;
    },
  };
}
