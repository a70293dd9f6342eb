import { createServer, type RequestListener, type Server } from "node:http";
import { createServer as createTlsServer } from "node:https";
import type { Runtime } from "../support/runtime.ts";
import type { Upgrade } from "../transport/websocket-frames.ts";
import { HTTP_LIMITS } from "./limits.ts";
import { RequestLimiter } from "./request-limiter.ts";
import type { ReverseProxy } from "./reverse-proxy.ts";
import { guardEvent, SocketLimiter } from "./socket-limiter.ts";

/** Longer than the 60 s for which proxies keep an idle connection, so that it is they who close it. */
const KEEP_ALIVE_MS = 72_000;

export interface LimitedServerOptions {
  readonly tls?: { readonly cert: Buffer; readonly key: Buffer } | undefined;
  /** Node keeps these two by the real clock, so a test has to shorten them. */
  readonly timeouts?: Pick<typeof HTTP_LIMITS, "requestMs" | "unreadMs">;
}

/** Node's server, behind the limits on sockets and requests. */
export function limitedServer(
  runtime: Runtime<"clock" | "limits" | "metrics" | "reportFault">,
  proxy: ReverseProxy,
  { tls, timeouts = HTTP_LIMITS }: LimitedServerOptions,
) {
  const { requestMs, unreadMs } = timeouts;
  const sockets = new SocketLimiter(runtime, proxy);
  const requests = new RequestLimiter(runtime, proxy, sockets, unreadMs);
  // Node goes by the longer of its two timeouts, and looks at them only once in each interval.
  const settings = {
    requestTimeout: requestMs,
    headersTimeout: requestMs,
    connectionsCheckingInterval: Math.ceil(requestMs / 10),
    keepAliveTimeout: KEEP_ALIVE_MS,
  };
  return {
    create(handler: RequestListener): Server {
      const server = tls
        ? createTlsServer({ ...tls, ...settings, handshakeTimeout: requestMs }, handler)
        : createServer(settings, handler);
      requests.guard(server);
      sockets.guardConnections(server);
      server.once("listening", () => server.once("close", requests.watch()));
      return server;
    },
    /** Call it once the server has its listener for upgrades. `takeFromNode` says whether it took one, from another node. */
    guardUpgrades(server: Server, takeFromNode: (...upgrade: Upgrade) => boolean): void {
      sockets.guardUpgrades(server);
      guardEvent(server, "upgrade", (pass, ...upgrade: Upgrade) =>
        takeFromNode(...upgrade) ? sockets.exempt(upgrade[0].socket) : pass(),
      );
      server.on("upgrade", ({ socket }) => requests.release(socket));
    },
  };
}
