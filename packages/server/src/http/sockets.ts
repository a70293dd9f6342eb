import { type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import type { Session } from "../connection/session.ts";
import type { Hub } from "../hub.ts";
import { addressKey, isLoopback } from "./addresses.ts";
import type { Front } from "./front.ts";
import { isOriginAllowed } from "./origin.ts";
import { Shifts } from "./shifts.ts";
import { SocketWire } from "./socket-wire.ts";

/** Only whole messages count against the rate, so one may not come in thousands of frames or packets. */
const MOST_PIECES = { maxFragments: 32, maxBufferedChunks: 512 };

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
  const { frameBytes, messageBurst } = hub.services.limits;
  const settings = { noServer: true, clientTracking: false, autoPong: false, maxPayload: frameBytes, ...MOST_PIECES };
  const sockets = new WebSocketServer(settings);

  function attach(socket: WebSocket, request: IncomingMessage, address: string): void {
    const lanUrl = front.url ?? (isOnThisMachine(request) ? options.lanUrl() : undefined);
    const session = hub.connect(new SocketWire(socket, request.socket, shifts, address), address, { lanUrl });
    let framesAfterClose = 0;
    function onFrame(step: (open: Session) => void): void {
      if (session?.isOpen) shifts.later(address, () => step(session), socket);
      // It is read on for the answer to the close, but not if it floods instead.
      else if (++framesAfterClose > messageBurst) socket.pause();
    }
    socket.on("message", (data: Buffer, isBinary) =>
      onFrame((open) => open.receive(isBinary ? null : data, data.length)),
    );
    socket.on("pong", (payload) => onFrame((open) => open.receivePong(payload.toString())));
    socket.on("ping", (payload) => onFrame((open) => open.admitFrame() && socket.pong(payload)));
    // After a malformed or oversized frame, ws has already sent the close code that says which.
    for (const event of ["error", "close"]) socket.on(event, () => onFrame((open) => open.end()));
  }

  server.on("upgrade", (request, socket, head) => {
    if (front.localPath(request.url).split("?")[0] !== "/ws") {
      refuse(socket, 404, "The game's socket is at /ws.\n");
    } else if (!isOriginAllowed(request.headers.origin, request.headers.host, allowedOrigins)) {
      refuse(socket, 403, "Pages from that site may not connect. The host can permit one with --allow-origin.\n");
    } else {
      const address = addressKey(front.addressOf(request));
      socket.on("error", () => socket.destroy());
      shifts.later(address, () =>
        sockets.handleUpgrade(request, socket, head, (open) => attach(open, request, address)),
      );
    }
  });
}
