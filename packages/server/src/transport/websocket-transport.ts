import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import type { IoBatcher } from "./io-batcher.ts";
import type { Transport } from "./transport.ts";

/** ws would wait 30 s for a client that has stopped reading to answer a close. */
const CLOSE_WAIT_MS = 1000;

const TEXT_FRAME = 0x81;
/** The most that a frame's second byte can say by itself. One more there means that two bytes of length follow. */
const SHORT_FRAME_BYTES = 125;
/** Longer messages are rare, and left to ws. */
const MOST_FRAMED_BYTES = 4000;
let framed: { readonly text: string; readonly frame: Buffer } = { text: "", frame: Buffer.alloc(0) };

/** A text as one whole WebSocket frame, or null. A run of readers of the same text share it. */
function frameOf(text: string): Buffer | null {
  if (text === framed.text) return framed.frame;
  const length = Buffer.byteLength(text);
  if (length > MOST_FRAMED_BYTES) return null;
  const headBytes = length > SHORT_FRAME_BYTES ? 4 : 2;
  const frame = Buffer.allocUnsafe(headBytes + length);
  frame[0] = TEXT_FRAME;
  frame[1] = Math.min(length, SHORT_FRAME_BYTES + 1);
  if (length > SHORT_FRAME_BYTES) frame.writeUInt16BE(length, 2);
  frame.write(text, headBytes);
  framed = { text, frame };
  return frame;
}

let joined = { first: framed.frame, second: framed.frame, both: framed.frame };

/** Joins frames for one write. A run of readers of the same frames share the result. */
function join(first: Buffer, second: Buffer): Buffer {
  if (first !== joined.first || second !== joined.second)
    joined = { first, second, both: Buffer.concat([first, second]) };
  return joined.both;
}

/**
 * It builds short frames itself, so that spectators share one: with ws's `send` and `cork`, a state costs a crowd twice
 * as much. ws writes its own frames at once, since nothing is compressed, so the two kinds keep their order.
 */
export class WebSocketTransport implements Transport {
  /** Of what waits for the end of the batch. */
  #heldBytes = 0;
  /** Frames that wait for the next message. */
  #waiting: Buffer | null = null;

  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Duplex,
    private readonly batcher: IoBatcher,
    private readonly address = "",
  ) {}

  get bufferedBytes(): number {
    return this.#heldBytes + this.stream.writableLength;
  }

  send(text: string, canWait = false): void {
    this.#heldBytes += text.length;
    this.batcher.write(() => this.#write(text, canWait));
  }

  later(step: () => void): void {
    this.batcher.later(this.address, step);
  }

  endTurn(): void {
    this.batcher.endTurn();
  }

  ping(payload: string): void {
    this.batcher.write(() => this.socket.ping(payload));
  }

  close(code: number): void {
    this.batcher.write(() => this.socket.close(code));
    setTimeout(() => this.socket.terminate(), CLOSE_WAIT_MS).unref();
  }

  #write(text: string, canWait: boolean): void {
    const { socket, stream } = this;
    const waiting = this.#waiting;
    this.#waiting = null;
    this.#heldBytes -= text.length;
    if (socket.readyState !== socket.OPEN) return;
    const frame = frameOf(text);
    if (!frame) {
      if (waiting) stream.write(waiting);
      socket.send(text);
      return;
    }
    const all = waiting ? join(waiting, frame) : frame;
    if (canWait && all.length <= MOST_FRAMED_BYTES) this.#waiting = all;
    else stream.write(all);
  }
}
