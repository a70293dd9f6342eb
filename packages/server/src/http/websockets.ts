import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import type { ServerMessageOf } from "@wellduel/protocol";
import { type WebSocket, WebSocketServer } from "ws";
import type { GameServer } from "../game-server.ts";
import { addressKey, isLoopback } from "../support/addresses.ts";
import type { IoBatcher } from "../transport/io-batcher.ts";
import { readFrames } from "../transport/websocket-frames.ts";
import { WebSocketTransport } from "../transport/websocket-transport.ts";
import { rawResponse } from "./raw-refusal.ts";
import type { ReverseProxy } from "./reverse-proxy.ts";
import type { SocketChecks, SocketRefusal } from "./socket-checks.ts";

/** Only whole messages count against the rate, so one may not come in thousands of frames or packets. */
const MOST_PIECES = { maxFragments: 32, maxBufferedChunks: 512 };

const FORWARDING_HEADERS = ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip"];
const WRONG_PATH = { status: 404, text: "The game's socket is at /ws.\n" };

export type SshAddress = NonNullable<ServerMessageOf<"welcome">["ssh"]>;

interface SocketOptions {
  readonly checks: SocketChecks;
  readonly proxy: ReverseProxy;
  readonly batcher: IoBatcher;
  lanUrl(): string | undefined;
  sshAddress?(): SshAddress | undefined;
}

/** Apart from the upgrade's handler, where the listener would keep the request alive for as long as the socket. */
function destroyOnError(socket: Duplex): void {
  socket.on("error", () => socket.destroy());
}

function refuse(socket: Duplex, { status, text }: SocketRefusal): void {
  destroyOnError(socket);
  socket.end(rawResponse(status, "text/plain", text), () => socket.destroy());
}

/**
 * Through a tunnel or a proxy on this machine, every visitor comes from loopback. One who is really here also asked for
 * loopback and this very port, and has no forwarding header.
 */
export function isOnThisMachine({ socket, headers }: IncomingMessage): boolean {
  const [, host = "", port] = /^(.*?)(?::(\d+))?$/.exec(headers.host ?? "") ?? [];
  const askedPort = port === undefined ? ("encrypted" in socket ? 443 : 80) : Number(port);
  const isForwarded = FORWARDING_HEADERS.some((name) => name in headers);
  return isLoopback(socket.remoteAddress ?? "") && isLoopback(host) && askedPort === socket.localPort && !isForwarded;
}

/** Serves the game on `/ws`. */
export function acceptSockets(
  server: Server,
  game: Pick<GameServer, "limits" | "connect">,
  options: SocketOptions,
): void {
  const { checks, proxy, batcher } = options;
  const { frameBytes } = game.limits;
  const settings = { noServer: true, clientTracking: false, autoPong: false, maxPayload: frameBytes, ...MOST_PIECES };
  const sockets = new WebSocketServer(settings);

  function attach(socket: WebSocket, request: IncomingMessage, address: string): void {
    const lanUrl = proxy.url ?? (isOnThisMachine(request) ? options.lanUrl() : undefined);
    const transport = new WebSocketTransport(socket, request.socket, batcher, address);
    const origin = { lanUrl, ssh: options.sshAddress?.(), isWebSocket: true };
    readFrames(socket, game.connect(transport, address, origin), batcher, address);
  }

  server.on("upgrade", (request, socket, head) => {
    const refusal = proxy.localPath(request.url).split("?")[0] === "/ws" ? checks.refusalOf(request) : WRONG_PATH;
    if (refusal) return refuse(socket, refusal);
    const address = addressKey(proxy.addressOf(request));
    destroyOnError(socket);
    batcher.later(address, () =>
      sockets.handleUpgrade(request, socket, head, (open) => attach(open, request, address)),
    );
  });
}
