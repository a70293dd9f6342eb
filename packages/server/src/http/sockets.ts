import { type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import type { Hub } from "../hub.ts";
import { addressKey, isLoopback } from "./addresses.ts";
import type { Front } from "./front.ts";
import { isOriginAllowed } from "./origin.ts";
import { Shifts } from "./shifts.ts";
import { SocketWire } from "./socket-wire.ts";

interface SocketOptions {
  readonly allowedOrigins: readonly string[];
  readonly front: Front;
  lanUrl(): string | undefined;
}

function refuse(socket: Duplex, status: number, text: string): void {
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    "Connection: close",
    "Content-Type: text/plain",
    `Content-Length: ${Buffer.byteLength(text)}`,
  ];
  socket.on("error", () => socket.destroy());
  socket.end(`${head.join("\r\n")}\r\n\r\n${text}`, () => socket.destroy());
}

/** Both tests, because behind a proxy on this machine every visitor has a loopback address. */
function isOnThisMachine({ socket, headers }: IncomingMessage): boolean {
  return isLoopback(socket.remoteAddress ?? "") && isLoopback((headers.host ?? "").replace(/:\d+$/, ""));
}

/** Serves the hub on `/ws`. */
export function acceptSockets(server: Server, hub: Hub, options: SocketOptions): void {
  const { front } = options;
  const allowedOrigins = [...options.allowedOrigins, ...(front.url ? [new URL(front.url).origin] : [])];
  const shifts = new Shifts();
  const maxPayload = hub.services.limits.frameBytes;
  const sockets = new WebSocketServer({ noServer: true, clientTracking: false, autoPong: false, maxPayload });

  function attach(socket: WebSocket, request: IncomingMessage): void {
    const lanUrl = front.url ?? (isOnThisMachine(request) ? options.lanUrl() : undefined);
    const session = hub.connect(new SocketWire(socket, request.socket, shifts), addressKey(front.addressOf(request)), {
      lanUrl,
    });
    // A malformed or oversized frame: ws has already sent the close code that says which.
    socket.on("error", () => shifts.later(() => session?.end()));
    if (!session) return;
    socket.on("message", (data, isBinary) => shifts.later(() => session.receive(isBinary ? null : data.toString())));
    socket.on("pong", (payload) => shifts.later(() => session.receivePong(payload.toString())));
    socket.on("ping", (payload) => session.admitFrame() && socket.pong(payload));
    socket.on("close", () => shifts.later(() => session.end()));
  }

  server.on("upgrade", (request, socket, head) => {
    if (front.localPath(request.url).split("?")[0] !== "/ws") {
      refuse(socket, 404, "The game's socket is at /ws.\n");
    } else if (!isOriginAllowed(request.headers.origin, request.headers.host, allowedOrigins)) {
      refuse(socket, 403, "Pages from that site may not connect. The host can permit one with --allow-origin.\n");
    } else {
      sockets.handleUpgrade(request, socket, head, attach);
    }
  });
}
