import type { Socket } from "node:net";
import { Duplex } from "node:stream";
import { SSH_LIMITS } from "./limits.ts";
import type { TaskQueue } from "./scheduler.ts";

/** About ten of ssh's smallest packets. */
const CHUNK_BYTES = 512;
/** Waking the event loop and reading a socket happen outside any task, so each read is charged a flat price. */
const READ_MS = 0.1;

type TrafficLimit = "traffic" | "waiting" | "unread";

/** A socket as ssh2 sees it. What arrives is bounded, and is handed over in short tasks of the connection's queue. */
export class MeteredSocket extends Duplex {
  readonly remoteAddress: string | undefined;
  readonly remotePort: number | undefined;
  isLoggedIn = false;
  #second = { sinceMs: 0, bytes: 0, reads: 0 };
  #waitingChunks = 0;
  #state: "new" | "reading" | "over" = "new";

  constructor(
    private readonly socket: Socket,
    private readonly tasks: TaskQueue,
    private readonly onLimit: (limit: TrafficLimit) => void,
  ) {
    super();
    this.remoteAddress = socket.remoteAddress;
    this.remotePort = socket.remotePort;
    socket.once("close", () => this.destroy());
  }

  /** Nothing is read until ssh2 listens, or it would parse all that had gathered in one go. */
  override _read(): void {
    if (this.#state !== "new") return;
    this.#state = "reading";
    this.socket.on("data", (bytes: Buffer) => this.#receive(bytes));
  }

  override _write(bytes: Buffer, _: BufferEncoding, done: () => void): void {
    if (this.socket.writable) this.socket.write(bytes);
    done();
  }

  override _final(done: () => void): void {
    this.socket.end();
    done();
  }

  #receive(bytes: Buffer): void {
    const limit = this.#limitReachedBy(bytes);
    if (limit) {
      this.#state = "over";
      this.socket.pause();
      this.onLimit(limit);
      return;
    }
    this.tasks.charge(READ_MS);
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
      this.#waitingChunks++;
      this.tasks.add(() => {
        this.#waitingChunks--;
        if (this.#state === "reading") this.push(bytes.subarray(start, start + CHUNK_BYTES));
      });
    }
  }

  #limitReachedBy({ length }: Buffer): TrafficLimit | undefined {
    const { trafficPerSecond, loginBytes, waitingBytes, unreadBytes } = SSH_LIMITS;
    const nowMs = performance.now();
    if (nowMs - this.#second.sinceMs > 1000) this.#second = { sinceMs: nowMs, bytes: 0, reads: 0 };
    this.#second.bytes += length;
    if (this.#second.bytes > trafficPerSecond.bytes || ++this.#second.reads > trafficPerSecond.reads) return "traffic";
    // ssh2 queues the tries that come while one is being checked.
    if (!this.isLoggedIn && this.socket.bytesRead > loginBytes) return "traffic";
    if (this.#waitingChunks * CHUNK_BYTES > waitingBytes) return "waiting";
    return this.socket.writableLength > unreadBytes ? "unread" : undefined;
  }
}
