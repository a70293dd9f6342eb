// The CPU time that a 5-minute replay of 100 players takes to open, to seek in and to play.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Playback } from "@wellduel/client-core/playback";
import { FRAMES_PER_SECOND, MOST_SEATS, RULE_SETS, rulesFor } from "@wellduel/engine";
import { seededDraw } from "@wellduel/engine/testing";
import { systemClock } from "@wellduel/protocol";
import { median, report } from "../common/figures.ts";
import { fileOf, playField } from "./field-replay.ts";

const FRAMES = 5 * 60 * FRAMES_PER_SECOND;
const OPENINGS = 3;
const SEEKS = 200;

/** Gravity stays slow and attacks are weak, so that the field does not thin, as a real one would. */
function record(): Uint8Array {
  const ruleSet = { ...RULE_SETS.modern, levels: { solo: null, versus: null } };
  const match = playField(rulesFor(ruleSet, MOST_SEATS, { garbagePercent: Array(MOST_SEATS).fill(20) }), FRAMES);
  const bytes = gzipSync(JSON.stringify(fileOf(match)));
  const pieces = match.boards.reduce((sum, board) => sum + board.pieces, 0);
  const lasting = match.boards.filter(({ end }) => !end).length;
  console.log(
    `${pieces} pieces, ${match.log.length} entries, ${lasting} boards to the end, ${bytes.length} bytes gzipped`,
  );
  return bytes;
}

/** Of the whole process, the garbage collector's threads included, so that a busy machine changes the figures little. */
function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function timeOf(playback: Playback, frame: number): number {
  const startMs = cpuMs();
  playback.seek(frame);
  if (playback.boards.length !== MOST_SEATS) throw new Error("A board is missing");
  return cpuMs() - startMs;
}

/** The part that a viewer waits for: the compiler's threads and most of the collector's run beside it. Linux only. */
const mainThreadMs = () => Number.parseInt(readFileSync("/proc/thread-self/schedstat", "utf8"), 10) / 1e6;

const spread = (times: number[]) => `median ${median(times).toFixed(0)} ms, most ${Math.max(...times).toFixed(0)} ms`;

async function timeOpening(bytes: Uint8Array): Promise<Playback> {
  const [main, all]: [number[], number[]] = [[], []];
  for (;;) {
    const [mainMs, allMs] = [mainThreadMs(), cpuMs()];
    const playback = await Playback.open(bytes, systemClock);
    timeOf(playback, 0);
    main.push(mainThreadMs() - mainMs);
    all.push(cpuMs() - allMs);
    if (main.length < OPENINGS) continue;
    report(Math.max(...main) < 3000, "opening, to the first boards", `${spread(main)}. All threads: ${spread(all)}`);
    return playback;
  }
}

const playback = await timeOpening(record());

const draw = seededDraw(2);
const seeks = Array.from({ length: SEEKS }, () => timeOf(playback, draw(FRAMES)));
report(Math.max(...seeks) < 200, "a seek, with every board", spread(seeks));

let playingMs = 0;
for (let frame = 0; frame < FRAMES; frame++) playingMs += timeOf(playback, frame);
report(playingMs / FRAMES < 2, "the next frame's boards", `mean ${(playingMs / FRAMES).toFixed(2)} ms`);
