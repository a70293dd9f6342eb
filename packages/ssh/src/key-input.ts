import type { Clock } from "@wellduel/protocol";
import { SSH_LIMITS } from "./limits.ts";

const ESCAPE = 0x1b;
/** Each key in a menu lays out the screen anew, so a paste is handled a few keys at a time. */
const CHUNK_BYTES = 16;

/** Bounds what a terminal types, and cuts it into chunks that are each a short task. */
export class KeyInput {
  #second = { sinceMs: Number.NEGATIVE_INFINITY, bytes: 0, packets: 0 };

  constructor(private readonly clock: Clock) {}

  /** Null for a packet that is over this second's limit. */
  chunksOf(packet: Buffer): Buffer[] | null {
    const { bytes, packets } = SSH_LIMITS.keysPerSecond;
    const nowMs = this.clock.now();
    if (nowMs - this.#second.sinceMs > 1000) this.#second = { sinceMs: nowMs, bytes: 0, packets: 0 };
    this.#second.bytes += packet.length;
    if (++this.#second.packets > packets || this.#second.bytes > bytes) return null;
    const chunks: Buffer[] = [];
    for (let start = 0, end = 0; start < packet.length; start = end) {
      end = start + CHUNK_BYTES;
      // An Escape with a wait after it would be taken for the key.
      if (packet[end - 1] === ESCAPE) end++;
      chunks.push(packet.subarray(start, end));
    }
    return chunks;
  }
}
