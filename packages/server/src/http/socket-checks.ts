import type { IncomingMessage } from "node:http";
import { printable } from "@wellduel/protocol";
import type { FastifyInstance } from "fastify";
import type { GameServer } from "../game-server.ts";
import { TokenBucket } from "../support/token-bucket.ts";
import { isOriginAllowed } from "./origin.ts";
import type { ReverseProxy } from "./reverse-proxy.ts";

/** A refused client tries again every few seconds, and anyone can be one. */
const LOG_RATE = { burst: 1, perSecond: 1 / 60 };
const LONGEST_QUOTE = 100;

export interface SocketRefusal {
  readonly status: number;
  readonly text: string;
}

const WRONG_ORIGIN = {
  status: 403,
  text: "Pages from that site may not connect. The host can name this server's own address with --public-url, or permit another site with --allow-origin.\n",
};
/** For a proxy that does not check /readyz: the client tries again at once, and reaches another node. */
const NOT_READY = { status: 503, text: "This node is not ready. Connect again.\n" };
const NOT_AN_UPGRADE = { status: 426, text: "This address takes only WebSocket upgrades.\n" };

const quote = (header = "") => JSON.stringify(printable(header.slice(0, LONGEST_QUOTE)));

/** Decides whether a socket may open. A proxy that is set up wrongly refuses everyone, so the log and the page learn why. */
export class SocketChecks {
  readonly #allowedOrigins: readonly string[];
  readonly #originLogs: TokenBucket;
  readonly #upgradeLogs: TokenBucket;

  constructor(
    private readonly game: Pick<GameServer, "clock" | "log" | "topology">,
    { url }: ReverseProxy,
    allowedOrigins: readonly string[],
  ) {
    this.#allowedOrigins = [...allowedOrigins, ...(url ? [new URL(url).origin] : [])];
    this.#originLogs = TokenBucket.at(game.clock, LOG_RATE);
    this.#upgradeLogs = TokenBucket.at(game.clock, LOG_RATE);
  }

  /** Null if it may open. */
  refusalOf({ headers: { origin, host } }: IncomingMessage): SocketRefusal | null {
    const refusal = this.#check(origin, host);
    if (refusal === WRONG_ORIGIN && this.#originLogs.take())
      this.game.log(
        `Refused a socket from a page at ${quote(origin)}, since its Host header is ${quote(host)}. If that page is ` +
          "this server's, give its address as --public-url, or have the proxy pass Host with its port. " +
          "--allow-origin permits another site.",
      );
    return refusal;
  }

  /** A browser hides why a socket was refused. So a page asks with `GET /ws?origin=ORIGIN`, and gets the same status. */
  serveReasons(app: FastifyInstance): void {
    app.get<{ Querystring: { origin?: unknown } }>("/ws", ({ headers, query: { origin } }, reply) => {
      if (headers["sec-websocket-key"] && this.#upgradeLogs.take())
        this.game.log("A socket's request came with no Upgrade header. Have the proxy pass Upgrade and Connection.");
      const { status, text } =
        this.#check(typeof origin === "string" ? origin : undefined, headers.host) ?? NOT_AN_UPGRADE;
      reply.code(status).header("cache-control", "no-store").send(text);
    });
  }

  #check(origin: string | undefined, host: string | undefined): SocketRefusal | null {
    if (!isOriginAllowed(origin, host, this.#allowedOrigins)) return WRONG_ORIGIN;
    return this.game.topology.problem ? NOT_READY : null;
  }
}
