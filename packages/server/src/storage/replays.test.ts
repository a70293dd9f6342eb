import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { readReplay, recordingText, replayFileOf, replayText, verifyReplay } from "@wellduel/protocol/replay";
import { expect, test } from "vitest";
import { buildReplayFile, packRecording } from "./replays.ts";

const file = await readReplay(
  readFileSync(new URL("../../../../tools/fixtures/format-1/modern.json.gz", import.meta.url)),
);
const { match: id, endedMs, rules, hash, log } = file;
const players = [
  { name: '"log": 中😀', bot: true },
  { name: "—", guest: true },
];
const match = { id, endedMs, players };

test("a recording as the first release stored it becomes a file that verifies, under today's names", async () => {
  const recording = gzipSync(JSON.stringify({ rules, hash, log }));
  const built = await readReplay(await buildReplayFile({ match, recording }));
  expect(built).toEqual(replayFileOf({ match: id, endedMs, players, rules, hash, log }));
  expect(verifyReplay(built).result).not.toBeNull();
});

test.each([1, 7, 100_000])("the file is the same when its recording comes %i characters at a time", async (size) => {
  const parts = [...recordingText(file)].join("").match(new RegExp(`.{1,${size}}`, "g"));
  let text = "";
  for await (const part of replayText({ match: id, endedMs, players: file.players }, parts)) text += part;
  expect(JSON.parse(text)).toEqual(file);
});

test("a very long log is stored and served whole, with turns of the event loop between its parts", async () => {
  const long = { rules, hash, log: Array.from({ length: 515_000 }, (_, index) => log[index % log.length]) };
  async function inTurns(step) {
    let hasTurned = false;
    setImmediate(() => {
      hasTurned = true;
    });
    const value = await step();
    expect(hasTurned).toBe(true);
    return value;
  }
  const recording = await inTurns(() => packRecording(long));
  expect(gunzipSync(recording).toString() === JSON.stringify(long)).toBe(true);
  const built = JSON.parse(gunzipSync(await inTurns(() => buildReplayFile({ match, recording }))));
  expect([built.log.length, built.checksum]).toEqual([
    515_000,
    replayFileOf({ match: id, endedMs, players, ...long }).checksum,
  ]);
});

test.each([
  ["is not gzip", Buffer.from("junk")],
  ["is cut short", gzipSync(JSON.stringify({ rules, hash, log })).subarray(0, 300)],
  ["has no log", gzipSync(JSON.stringify({ rules, hash }))],
  ["has no rules", gzipSync(JSON.stringify({ hash, log }))],
])("a recording that %s is refused", async (_, recording) => {
  await expect(buildReplayFile({ match, recording })).rejects.toThrow();
});
