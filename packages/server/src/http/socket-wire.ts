import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import type { Wire } from "../connection/line.ts";
import type { Shifts } from "./shifts.ts";

/** ws would wait 30 s for a peer that has stopped reading to answer a close. */
const CLOSE_WAIT_MS = 1000;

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
export class SocketWire implements Wire {
  /** Of what waits for the end of the shift. */
  #heldBytes = 0;

  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Duplex,
    private readonly shifts: Shifts,
  ) {}

  get bufferedBytes(): number {
    return this.#heldBytes + this.stream.writableLength;
  }

  send(text: string): void {
    this.#heldBytes += text.length;
    this.shifts.write(() => this.#write(text));
  }

  ping(payload: string): void {
    this.shifts.write(() => this.socket.ping(payload));
  }

  close(code: number): void {
    this.shifts.write(() => this.socket.close(code));
    setTimeout(() => this.socket.terminate(), CLOSE_WAIT_MS).unref();
  }

  #write(text: string): void {
    const { socket } = this;
    const frame = socket.readyState === socket.OPEN && shortFrame(text);
    this.#heldBytes -= text.length;
    if (frame) this.stream.write(frame);
    else socket.send(text);
  }
}
