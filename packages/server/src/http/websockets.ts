import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import type { GameServer } from "../game-server.ts";
import { addressKey, isLoopback } from "../support/addresses.ts";
import type { IoBatcher } from "../transport/io-batcher.ts";
import { readFrames } from "../transport/websocket-frames.ts";
import { WebSocketTransport } from "../transport/websocket-transport.ts";
import { isOriginAllowed } from "./origin.ts";
import { rawResponse } from "./raw-refusal.ts";
import type { ReverseProxy } from "./reverse-proxy.ts";

/** Only whole messages count against the rate, so one may not come in thousands of frames or packets. */
const MOST_PIECES = { maxFragments: 32, maxBufferedChunks: 512 };

interface SocketOptions {
  readonly allowedOrigins: readonly string[];
  readonly proxy: ReverseProxy;
  readonly batcher: IoBatcher;
  lanUrl(): string | undefined;
}

function refuse(socket: Duplex, status: number, text: string): void {
  socket.on("error", () => socket.destroy());
  socket.end(rawResponse(status, "text/plain", text), () => socket.destroy());
}

/** The Host header is checked too, because behind a proxy on this machine every client has a loopback address. */
function isOnThisMachine({ socket, headers }: IncomingMessage): boolean {
  return isLoopback(socket.remoteAddress ?? "") && isLoopback((headers.host ?? "").replace(/:\d+$/, ""));
}

/** Serves the game on `/ws`. */
export function acceptSockets(
  server: Server,
  game: Pick<GameServer, "limits" | "connect" | "topology">,
  options: SocketOptions,
): void {
  const { proxy, batcher } = options;
  const allowedOrigins = [...options.allowedOrigins, ...(proxy.url ? [new URL(proxy.url).origin] : [])];
  const { frameBytes } = game.limits;
  const settings = { noServer: true, clientTracking: false, autoPong: false, maxPayload: frameBytes, ...MOST_PIECES };
  const sockets = new WebSocketServer(settings);

  function attach(socket: WebSocket, request: IncomingMessage, address: string): void {
    const lanUrl = proxy.url ?? (isOnThisMachine(request) ? options.lanUrl() : undefined);
    const transport = new WebSocketTransport(socket, request.socket, batcher, address);
    readFrames(socket, game.connect(transport, address, { lanUrl, isWebSocket: true }), batcher, address);
  }

  server.on("upgrade", (request, socket, head) => {
    if (proxy.localPath(request.url).split("?")[0] !== "/ws") {
      refuse(socket, 404, "The game's socket is at /ws.\n");
    } else if (!isOriginAllowed(request.headers.origin, request.headers.host, allowedOrigins)) {
      refuse(socket, 403, "Pages from that site may not connect. The host can permit one with --allow-origin.\n");
    } else if (game.topology.problem) {
      // For a proxy that does not check /readyz: the client tries again at once, and reaches another node.
      refuse(socket, 503, "This node is not ready. Connect again.\n");
    } else {
      const address = addressKey(proxy.addressOf(request));
      socket.on("error", () => socket.destroy());
      batcher.later(address, () =>
        sockets.handleUpgrade(request, socket, head, (open) => attach(open, request, address)),
      );
    }
  });
}
