import helmet from "@fastify/helmet";
import { type FastifyInstance, fastify } from "fastify";
import { Hub, type HubOptions } from "../hub.ts";
import { httpUrl, lanHosts } from "./addresses.ts";
import { api } from "./api.ts";
import { servePages } from "./pages.ts";
import { acceptSockets } from "./sockets.ts";

export interface ServeOptions extends HubOptions {
  /** By default, every interface. */
  readonly host?: string | undefined;
  readonly port: number;
  /** The built browser client. Without it, only the socket and the API are served. */
  readonly webRoot?: string;
  readonly allowedOrigins?: readonly string[];
}

export interface RunningServer {
  readonly localUrl: string;
  readonly lanUrls: readonly string[];
  readonly hub: Hub;
  /** Answers as if the request had come from this address. */
  request(address: string, path: string, init: { method: string; headers: Record<string, string> }): Promise<Response>;
  /** Gives false if something could not be stored. */
  close(): Promise<boolean>;
}

const EVERY_INTERFACE = ["::", "0.0.0.0"];
const REQUEST_MS = 10_000;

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

export async function serve(options: ServeOptions): Promise<RunningServer> {
  const { host, webRoot, allowedOrigins = [] } = options;
  const hub = new Hub(options);
  const app = fastify({ forceCloseConnections: true, requestTimeout: REQUEST_MS });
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
    // These two make a browser log errors on plain HTTP, and TLS policy is the host's to choose.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    strictTransportSecurity: false,
  });
  // Still 200 when storage fails: play goes on, and a restart would lose the results that wait in memory.
  app.get("/healthz", async () => {
    const problem = hub.services.journal?.problem;
    return problem ? { status: "degraded", storage: problem } : { status: "ok" };
  });
  await app.register(api, { hub });
  if (webRoot) await servePages(app, { webRoot, directory: hub.directory });

  let lanUrls: string[] = [];
  acceptSockets(app.server, hub, { allowedOrigins, lanUrl: () => lanUrls[0] });
  await hub.recover();
  // Given "localhost", fastify adds a second listener, and hands its upgrades to the first.
  await (host === undefined ? listenEverywhere(app, options.port) : app.listen({ host, port: options.port }));

  const bound = app.server.address();
  const port = typeof bound === "object" && bound ? bound.port : options.port;
  const everywhere = host === undefined || EVERY_INTERFACE.includes(host);
  if (everywhere) lanUrls = lanHosts().map((each) => httpUrl(each, port));
  return {
    localUrl: httpUrl(everywhere ? "localhost" : host, port),
    lanUrls,
    hub,
    async request(remoteAddress, path, { method, headers }) {
      const verb = method === "POST" || method === "DELETE" ? method : "GET";
      const { rawPayload, statusCode } = await app.inject({ url: `/${path}`, method: verb, headers, remoteAddress });
      return new Response(new Uint8Array(rawPayload), { status: statusCode });
    },
    async close() {
      const [isStored] = await Promise.all([hub.close(), app.close()]);
      return isStored;
    },
  };
}
