import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import type { IoBatcher } from "./io-batcher.ts";
import type { Receiver } from "./transport.ts";

/** What Node's server gives with its `upgrade` event. */
export type Upgrade = [request: IncomingMessage, socket: Duplex, head: Buffer];

/** A closed socket is still read, to hear the client's close frame, unless it sends this many others instead. */
const MOST_FRAMES_AFTER_CLOSE = 400;

/** Gives a socket's frames to a receiver, in the turns of its address. With no receiver, the socket has been refused. */
export function readFrames(socket: WebSocket, receiver: Receiver | null, batcher: IoBatcher, address: string): void {
  const reader = batcher.readFrom(address, socket);
  let framesAfterClose = 0;
  function onFrame(step: (open: Receiver) => void, bytes = 0): void {
    if (receiver?.isOpen) {
      reader.later(() => step(receiver), bytes);
    } else if (++framesAfterClose > MOST_FRAMES_AFTER_CLOSE) {
      reader.release();
      socket.pause();
    }
  }
  socket.on("message", (data: Buffer, isBinary) =>
    onFrame((open) => open.receive(isBinary ? null : data, data.length), data.length),
  );
  socket.on("pong", (payload) => onFrame((open) => open.receivePong(payload.toString())));
  socket.on("ping", (payload) => onFrame((open) => open.admitFrame() && socket.pong(payload)));
  // After a malformed or oversized frame, ws has already sent the close code that says which.
  for (const event of ["error", "close"]) socket.on(event, () => onFrame((open) => open.end()));
  socket.on("close", reader.release);
}
