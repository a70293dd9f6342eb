import { hashText } from "@wellduel/engine";
import * as z from "zod/mini";
import { refusal } from "../shared-errors.ts";
import { checkedValues, type Recording, type ReplayFile, recording, replayHead } from "./file.ts";

const ENTRIES_A_PART = 5000;
const LOG_FIELD = ',"log":';
/** The rules and the hash take about 150, or 6,000 in version 2. */
const MOST_HEAD_CHARACTERS = 30_000;
const FNV_PRIME = 0x01000193;

const recordingHead = z.omit(recording, { log: true });

/** A recording's JSON, with its log last, in parts that are each quick to make. */
export function* recordingText({ rules, hash, log }: Recording): Generator<string> {
  yield `${JSON.stringify({ rules, hash }).slice(0, -1)}${LOG_FIELD}[`;
  for (let start = 0; start < log.length; start += ENTRIES_A_PART)
    yield (start > 0 ? "," : "") + JSON.stringify(log.slice(start, start + ENTRIES_A_PART)).slice(1, -1);
  yield "]}";
}

/** Continues a `hashText` hash over more text. */
function hashMore(hash: number, text: string): number {
  let mixed = hash;
  for (let index = 0; index < text.length; index++) mixed = Math.imul(mixed ^ text.charCodeAt(index), FNV_PRIME);
  return mixed >>> 0;
}

/**
 * Turns the parts of a recording's JSON into those of a replay file. The log passes through as text, so the work is
 * small for each part, however long the match. Throws if the text is not a recording's.
 */
export async function* replayText(
  names: Pick<ReplayFile, "match" | "endedMs" | "players">,
  parts: AsyncIterable<string> | Iterable<string>,
): AsyncGenerator<string> {
  let pending = "";
  let checksum: number | undefined;
  for await (const part of parts) {
    pending += part;
    if (checksum === undefined) {
      const logAt = pending.indexOf(LOG_FIELD);
      if (logAt < 0 && pending.length > MOST_HEAD_CHARACTERS) break;
      if (logAt < 0) continue;
      const head = { ...names, ...recordingHead.parse(JSON.parse(`${pending.slice(0, logAt)}}`)) };
      checksum = hashText(`${JSON.stringify(checkedValues(head)).slice(0, -1)},`);
      yield JSON.stringify(replayHead(head)).slice(0, -1) + LOG_FIELD;
      pending = pending.slice(logAt + LOG_FIELD.length);
    }
    // The last character may be the brace that closes the recording.
    const text = pending.slice(0, -1);
    pending = pending.slice(-1);
    checksum = hashMore(checksum, text);
    yield text;
  }
  if (checksum === undefined || pending !== "}") throw refusal("replay_edited");
  yield `,"checksum":${hashMore(checksum, "]")}}`;
}
