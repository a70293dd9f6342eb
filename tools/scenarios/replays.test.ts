import { readFileSync } from "node:fs";
import { constants, deflateRawSync, gunzipSync, gzipSync } from "node:zlib";
import { Playback } from "@wellduel/client-core/playback";
import { hashBoards, hashMatch, Match } from "@wellduel/engine";
import { packLog, readReplay, replayFileOf, unpackLog, verifyReplay } from "@wellduel/protocol/replay";
import { VirtualClock } from "@wellduel/protocol/testing";
import { describe, expect, test, vi } from "vitest";
import { SimulatedPlayer } from "../simulator/player.ts";
import { World } from "../simulator/world.ts";

const fixture = (name) => readFileSync(new URL(`../fixtures/format-1/${name}.json.gz`, import.meta.url));
const PACKED = fixture("modern");
const TEXT = gunzipSync(PACKED).toString();
const FILE = JSON.parse(TEXT);
const json = (value) => Buffer.from(JSON.stringify(value));
const verified = async (bytes) => verifyReplay(await readReplay(bytes));

test.each([
  ["modern", "a21de604", 0, "topout"],
  ["classic", "697f5f70", 1, "topout"],
  ["retro", "e251e73f", 1, "topout"],
  ["sprint", "620f7b55", 0, "goal"],
])("the %s replay of format 1 gives its recorded result", async (name, hash, winner, reason) => {
  const match = await verified(fixture(name));
  expect([hashMatch(match), match.result]).toEqual([hash, { winner, reason }]);
});

test.each([
  ["gunzipped", Buffer.from(TEXT)],
  [
    "with a BOM, CRLF and indentation",
    Buffer.from(`\ufeff${JSON.stringify(FILE, null, "\t").replaceAll("\n", "\r\n")}\r\n`),
  ],
  ["as UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["with its fields in another order", json(Object.fromEntries(Object.entries(FILE).sort()))],
])("a replay saved again %s plays the same", async (_, bytes) => {
  expect(hashMatch(await verified(bytes))).toBe(FILE.hash);
});

const resealed = (change) => json(replayFileOf({ ...FILE, ...change }));

/** The start of one stream. Several gzips joined would not do: browsers and newer versions of Node read only the first. */
function gzipOf400Mb() {
  const [zeros, unfinished] = [Buffer.alloc(4e6), { finishFlush: constants.Z_FULL_FLUSH }];
  return Buffer.concat([gzipSync(zeros, unfinished), ...Array(99).fill(deflateRawSync(zeros, unfinished))]);
}

test.each([
  ["a later version", () => json({ format: FILE.format, version: 4 }), /has version 4/],
  ["half of the gzip", () => PACKED.subarray(0, 900), /cut short/],
  ["half of the text", () => Buffer.from(TEXT.slice(0, 900)), /cut short/],
  ["a missing key", () => json({ ...FILE, log: FILE.log.toSpliced(50, 1) }), /edited/],
  ["another name", () => Buffer.from(TEXT.replace("Ada", "Eve")), /edited/],
  ["a log that does not give its hash", () => resealed({ log: FILE.log.toSpliced(50, 20) }), /edited/],
  ["a log with no end", () => resealed({ log: FILE.log.slice(0, -1) }), /edited/],
  ["a level that does not exist", () => resealed({ rules: { ...FILE.rules, level: 0 } }), /edited/],
  ["endless deals", () => resealed({ log: Array(100_000).fill(["deal", [["I", 0]]]) }), /edited/],
  ["millions of wrong entries", () => json({ ...FILE, log: Array(1_500_000).fill(-1) }), /edited/],
  ["brackets without end", () => Buffer.from(`{"format":"${FILE.format}","log":${"[".repeat(8e6)}`), /edited/],
  ["a small gzip of 400 MB", gzipOf400Mb, /over 32 MiB/],
  ["an empty file", () => Buffer.alloc(0), /not a Wellduel replay/],
  ["other JSON", () => json({ name: "wellduel-replay" }), /not a Wellduel replay/],
  ["a picture", () => Buffer.from("\x89PNG\r\n", "latin1"), /not a Wellduel replay/],
])("%s is refused with its cause", async (_, bytes, cause) => {
  await expect(verified(bytes())).rejects.toThrow(cause);
});

describe("playback", () => {
  test("played twice, seeking back and forth, it shows the same boards and leaves the data unchanged", async () => {
    const clock = new VirtualClock();
    const playback = await Playback.open(PACKED, clock);
    const seen = new Map();
    playback.changeSpeed(3);
    while (playback.isPlaying) {
      seen.set(playback.frame, hashBoards(playback.boards));
      clock.advance({ frames: 1 });
      playback.tick();
    }
    expect([playback.speed, seen.size]).toEqual([8, Math.ceil(playback.frames / 8)]);
    const frames = [...seen.keys()];
    for (const frame of frames.flatMap((each, index) => [frames.at(-1 - index), each])) {
      playback.seek(frame + 1);
      playback.step(-1);
      expect(hashBoards(playback.boards)).toBe(seen.get(frame));
    }
    playback.seek(Infinity);
    expect(playback.boards).toEqual(playback.match.viewFor({ echoes: [] }).map(({ board }) => board));
    expect([playback.file, hashMatch(playback.match)]).toEqual([FILE, FILE.hash]);
    expect(playback.plots.map(({ attacks }) => attacks.reduce((sum, rows) => sum + rows))).toEqual([13, 7]);
  });

  test("at any frame it shows what the match itself showed then", async () => {
    const playback = await Playback.open(fixture("sprint"), new VirtualClock());
    const match = new Match(playback.match.rules);
    const shown = new Map();
    for (const entry of unpackLog(playback.file.log)) {
      match.apply(entry);
      shown.set(match.boards[0].frame, match.viewFor({ echoes: [] })[0].board);
    }
    for (const [frame, board] of shown) {
      playback.seek(frame);
      expect(playback.boards).toEqual([board]);
    }
  });
});

test("a 3-minute match, at over 2 pieces a second each, is under 10 KB gzipped", async () => {
  const world = new World(2);
  const clients = ["Ada", "Bob"].map((name) => world.person(name, { roundTripMs: 50 }).client);
  await world.seat(...clients, { settings: { garbagePercent: [50, 50] } });
  for (const client of clients) world.actors.add(new SimulatedPlayer(client, world.draw).act);
  const match = await world.begin(...clients);
  await world.run(3 * 3600);
  clients[0].leave();
  await world.run(10);
  const bytes = gzipSync(
    resealed({ rules: { ...FILE.rules, garbagePercent: [50, 50] }, log: packLog(match.log), hash: hashMatch(match) }),
  );
  expect((await verified(bytes)).boards.map(({ frame, pieces }) => frame > 10_700 && pieces > 360)).toEqual([
    true,
    true,
  ]);
  expect(bytes.length).toBeLessThan(10_000);
});

test("a replay that is opened in parts is the same as one that is opened at once", async () => {
  const schedule = vi.fn(async (part) => part());
  const [whole, inParts] = await Promise.all(
    [undefined, schedule].map((each) => Playback.open(fixture("modern"), new VirtualClock(), each)),
  );
  expect([inParts.plots, inParts.match.result, schedule.mock.calls.length]).toEqual([
    whole.plots,
    whole.match.result,
    7,
  ]);
});
