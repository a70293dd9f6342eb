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
 * It builds short frames itself, so that spectators share one and a batch's messages share a write: with ws's `send` and
 * `cork`, a state costs a crowd twice as much. ws writes its own frames at once, since nothing is compressed, so the two
 * kinds keep their order.
 */
export class WebSocketTransport implements Transport {
  /** What has been sent, and not yet written. */
  #texts: string[] = [];
  #heldBytes = 0;
  #isWriteDue = false;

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
    this.#texts.push(text);
    this.#heldBytes += text.length;
    if (this.#isWriteDue || (canWait && this.#heldBytes < MOST_FRAMED_BYTES)) return;
    this.#isWriteDue = true;
    this.batcher.write(this.#write);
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

  readonly #write = (): void => {
    const { socket, stream } = this;
    const texts = this.#texts;
    this.#texts = [];
    this.#heldBytes = 0;
    this.#isWriteDue = false;
    if (socket.readyState !== socket.OPEN) return;
    let frames = "";
    for (const text of texts) {
      const frame = frameOf(text);
      if (frame) {
        frames += frame;
        continue;
      }
      if (frames) stream.write(frames, "latin1");
      frames = "";
      socket.send(text);
    }
    if (frames) stream.write(frames, "latin1");
  };
}
