import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip, gzipSync } from "node:zlib";
import type { MatchSummary } from "@wellduel/protocol";
import { type Recording, recordingText, replayText } from "@wellduel/protocol/replay";
import { matchSummaries } from "./queries.ts";
import type { Database } from "./schema.ts";

/** A log this short, which is most, is gzipped sooner than a stream is set up. */
const SHORT_LOG_ENTRIES = 2000;

export interface StoredReplay {
  readonly match: MatchSummary;
  /** Gzipped. */
  readonly recording: Uint8Array;
}

/** On zlib's own threads, a part at a time: with PostgreSQL, the caller's thread also runs the matches. */
function gzipParts(parts: Iterable<string> | AsyncIterable<string>): Promise<Buffer> {
  return pipeline(Readable.from(parts, { objectMode: false }), createGzip(), buffer);
}

export async function packRecording(recording: Recording): Promise<Uint8Array> {
  const parts = recordingText(recording);
  return recording.log.length <= SHORT_LOG_ENTRIES ? gzipSync([...parts].join("")) : gzipParts(parts);
}

export async function storedReplay(db: Database, id: string): Promise<StoredReplay | undefined> {
  const row = await db.selectFrom("replays").select("recording").where("match_id", "=", id).executeTakeFirst();
  const [match] = await matchSummaries(db, [id]);
  return row && match && { match, recording: row.recording };
}

/** The gzipped file, with the names as they now stand. Rejects if the recording is damaged. */
export function buildReplayFile({ match, recording }: StoredReplay): Promise<Buffer> {
  const players = match.players.map(({ name, bot, guest, seat, team }) => ({ name, bot, guest, seat, team }));
  const text = createGunzip().setEncoding("utf8").end(recording);
  return gzipParts(replayText({ match: match.id, endedMs: match.endedMs, players }, text));
}

/** For tools. A server builds the file outside storage's thread, where it would keep the journal waiting. */
export async function replayFile(db: Database, id: string): Promise<Uint8Array | undefined> {
  const stored = await storedReplay(db, id);
  return stored && buildReplayFile(stored);
}
