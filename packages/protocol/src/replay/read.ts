import * as z from "zod/mini";
import { decodeText, readBounded } from "../bytes.ts";
import { AnyRefusal, refusal } from "../shared-errors.ts";
import { REPLAY_FORMAT, REPLAY_VERSION, type ReplayFile, replaySchema } from "./file.ts";

/** Deflate packs at most about 1,000 to 1, so no more than a few MiB come out of this much at once. */
const CHUNK_BYTES = 4096;
/** Far more than a two-hour match has. Each costs tens of bytes once parsed, from one byte of text. */
const MOST_LISTS_AND_OBJECTS = 500_000;

const head = z.object({ format: z.literal(REPLAY_FORMAT), version: z.number() });

function gunzip(bytes: Uint8Array): Promise<Uint8Array> {
  const { readable, writable } = new DecompressionStream("gzip");
  const feed = async () => {
    const writer = writable.getWriter();
    for (let offset = 0; offset < bytes.length; offset += CHUNK_BYTES)
      await writer.write(bytes.slice(offset, offset + CHUNK_BYTES));
    await writer.close();
  };
  // The reading side reports whatever goes wrong.
  feed().catch(() => {});
  return readBounded(readable).catch((error) => {
    throw error instanceof AnyRefusal ? error : refusal("replay_truncated");
  });
}

function parse(text: string): unknown {
  const looksLikeOne = /^\s*\{/.test(text) && text.includes(REPLAY_FORMAT);
  if (!looksLikeOne) throw refusal("not_a_replay");
  let opened = 0;
  for (const _ of text.matchAll(/[[{]/g)) if (++opened > MOST_LISTS_AND_OBJECTS) throw refusal("replay_edited");
  try {
    return JSON.parse(text);
  } catch {
    throw refusal("replay_truncated");
  }
}

/** Reads a replay by its content, gzipped or not, whatever its name. Throws a refusal that names the cause. */
export async function readReplay(bytes: Uint8Array): Promise<ReplayFile> {
  const value = parse(decodeText(bytes[0] === 0x1f && bytes[1] === 0x8b ? await gunzip(bytes) : bytes));
  const version = head.safeParse(value).data?.version;
  if (version === undefined) throw refusal("not_a_replay");
  if (version > REPLAY_VERSION) throw refusal("replay_newer", { given: String(version), max: REPLAY_VERSION });
  const file = replaySchema(version).safeParse(value).data;
  if (!file) throw refusal("replay_edited");
  return file;
}
