import { SHARED_LIMITS } from "./limits.ts";
import { refusal } from "./shared-errors.ts";

const tooLarge = () => refusal("replay_too_large", { max: SHARED_LIMITS.replayBytes / 2 ** 20 });

/** All of a stream, or a refusal as soon as it is longer than a replay may be. */
export async function readBounded(stream: ReadableStream<Uint8Array>): Promise<Uint8Array> {
  const reader = stream.getReader();
  const chunks: Uint8Array[] = [];
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    length += next.value.length;
    if (length <= SHARED_LIMITS.replayBytes) continue;
    reader.cancel().catch(() => {});
    throw tooLarge();
  }
  const whole = new Uint8Array(length);
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}

/** Windows programs save UTF-16 with a byte order mark; everything else is UTF-8. The mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  const marks: Readonly<Record<string, string>> = { "255,254": "utf-16le", "254,255": "utf-16be" };
  return new TextDecoder(marks[bytes.subarray(0, 2).join()] ?? "utf-8").decode(bytes);
}
