import { type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import type { Wire } from "../connection/line.ts";
import type { Hub } from "../hub.ts";
import { addressKey, isLoopback } from "./addresses.ts";
import type { Front } from "./front.ts";
import { isOriginAllowed } from "./origin.ts";
import { Shifts } from "./shifts.ts";

/** ws would wait 30 s for a peer that has stopped reading to answer a close. */
const CLOSE_WAIT_MS = 1000;

export interface SocketOptions {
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

const TEXT_FRAME = 0x81;
/** The most that a frame's second byte can say by itself. */
const SHORT_FRAME_BYTES = 125;
let framed = { text: "", frame: Buffer.alloc(0) };

/** A short text as one whole WebSocket frame, or null. A run of readers of the same text share it. */
function shortFrame(text: string): Buffer | null {
  if (text === framed.text) return framed.frame;
  const length = Buffer.byteLength(text);
  if (length > SHORT_FRAME_BYTES) return null;
  const frame = Buffer.allocUnsafe(2 + length);
  frame[0] = TEXT_FRAME;
  frame[1] = length;
  frame.write(text, 2);
  framed = { text, frame };
  return frame;
}

/** ws writes each of its own frames at once, since nothing is compressed, so a frame written past it keeps its place. */
function wireOf(socket: WebSocket, stream: Duplex, shifts: Shifts): Wire {
  return {
    get bufferedBytes() {
      return socket.bufferedAmount;
    },
    send(text) {
      const frame = socket.readyState === socket.OPEN && shortFrame(text);
      shifts.hold(stream);
      if (frame) stream.write(frame);
      else socket.send(text);
    },
    ping: (payload) => socket.ping(payload),
    close(code) {
      socket.close(code);
      setTimeout(() => socket.terminate(), CLOSE_WAIT_MS).unref();
    },
  };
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
    const session = hub.connect(wireOf(socket, request.socket, shifts), addressKey(front.addressOf(request)), {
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
