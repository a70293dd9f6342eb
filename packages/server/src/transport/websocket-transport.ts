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
let framed = { text: "", frame: "" };

/**
 * A text as one whole WebSocket frame, a character for each byte, or null. A run of readers of the same text share it.
 * Node writes such a string without making a `Buffer`.
 */
function frameOf(text: string): string | null {
  if (text === framed.text) return framed.frame;
  const length = Buffer.byteLength(text);
  if (length > MOST_FRAMED_BYTES) return null;
  const head =
    length > SHORT_FRAME_BYTES
      ? String.fromCharCode(TEXT_FRAME, SHORT_FRAME_BYTES + 1, length >> 8, length & 0xff)
      : String.fromCharCode(TEXT_FRAME, length);
  const isAscii = length === text.length;
  framed = { text, frame: head + (isAscii ? text : Buffer.from(text).toString("latin1")) };
  return framed.frame;
}

/**
 * It builds short frames itself, so that spectators share one: with ws's `send` and `cork`, a state costs a crowd twice
 * as much. ws writes its own frames at once, since nothing is compressed, so the two kinds keep their order.
 */
export class WebSocketTransport implements Transport {
  /** Of what waits for the end of the batch. */
  #heldBytes = 0;
  /** Frames that wait for the next message. */
  #waiting = "";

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
    this.#waiting = "";
    this.#heldBytes -= text.length;
    if (socket.readyState !== socket.OPEN) return;
    const frame = frameOf(text);
    if (!frame) {
      if (waiting) stream.write(waiting, "latin1");
      socket.send(text);
      return;
    }
    const all = waiting + frame;
    if (canWait && all.length <= MOST_FRAMED_BYTES) this.#waiting = all;
    else stream.write(all, "latin1");
  }
}
