import { setTimeout as sleep } from "node:timers/promises";
import { FRAME_MS } from "@wellduel/protocol";
import { median, percentile } from "../../common/figures.ts";
import { cpuMsOf, residentKbOf } from "../../common/process-usage.ts";
import { Playback } from "./playback.ts";
import { RECORDED_SECONDS } from "./recording.ts";
import type { Listener, ServerUnderTest } from "./server-under-test.ts";

const SAMPLED_MATCHES = 40;
const WARM_UP_MS = 12_000;
/** Matches open this far apart, so that they are out of step, as real ones are. */
const OPENING_GAP_MS = 7;
/** A run is void if over 1% of its frames were sent later than this. */
const MOST_LATE_MS = 2 * FRAME_MS;
/** A WebSocket frame's header, which every server pays for each message. */
const headerBytes = (length: number) => (length < 126 ? 2 : 4);

export interface Figures {
  /** For each match, or with spectators for each of them. */
  readonly cpuMsASecond: number;
  readonly residentKb: number;
  readonly bytesASecond: number;
  readonly p99Ms: number;
  /** Why the run does not count, if it does not. */
  readonly voidReason: string | null;
}

/** Runs one server under the recorded load. With `spectators`, they all watch the first match. */
export async function measure(
  server: ServerUnderTest,
  matches: number,
  spectators: number,
  seconds: number,
): Promise<Figures> {
  await sleep(1500);
  const idleKb = residentKbOf(server.pid);
  const playbacks: Playback[] = [];
  const counts = { bytes: 0, delaysMs: [] as number[], latesMs: [] as number[], lines: 0, isOfGame: false };
  const timer = setInterval(() => {
    for (const playback of playbacks) {
      const lateMs = playback.play(performance.now());
      if (lateMs !== null) counts.latesMs.push(lateMs);
    }
  }, 2);
  const count = (length: number) => {
    counts.bytes += length + headerBytes(length);
  };

  async function open(number: number) {
    const playback = new Playback();
    const listenerOf = (own: number): Listener => {
      const seen = { pieces: 0, lines: 0 };
      return {
        isSampled: number % Math.ceil(matches / SAMPLED_MATCHES) === 0,
        bytes: count,
        started: () => playback.started(),
        board(seat, pieces, lines) {
          if (seat === own) return;
          for (const droppedMs of playback.droppedMs[seat]?.slice(seen.pieces, pieces) ?? [])
            counts.delaysMs.push(performance.now() - droppedMs);
          counts.lines += (lines ?? seen.lines) - seen.lines;
          counts.isOfGame ||= lines !== undefined;
          Object.assign(seen, { pieces, lines: lines ?? seen.lines });
        },
      };
    };
    const { seats, watch } = await server.match(number, [listenerOf(0), listenerOf(1)]);
    playbacks.push(Object.assign(playback, { seats }));
    return watch;
  }

  try {
    const [watch] = await Promise.all(
      Array.from({ length: matches }, (_, number) => sleep(number * OPENING_GAP_MS).then(() => open(number))),
    );
    for (let spectator = 0; spectator < spectators; spectator++)
      await watch?.(spectator, { isSampled: false, bytes: count, started() {}, board() {} });
    await sleep(WARM_UP_MS);
    Object.assign(counts, { bytes: 0, delaysMs: [], latesMs: [], lines: 0 });
    const [beforeCpuMs, beforeMs] = [cpuMsOf(server.pid), performance.now()];
    const residentsKb = [];
    for (let second = 0; second < seconds; second++)
      residentsKb.push(await sleep(1000).then(() => residentKbOf(server.pid)));
    const [cpuMs, passedSeconds] = [cpuMsOf(server.pid) - beforeCpuMs, (performance.now() - beforeMs) / 1000];
    const drops = (2 * 2.5 * passedSeconds * matches) / Math.ceil(matches / SAMPLED_MATCHES);
    const flaws = [
      percentile(counts.latesMs, 99) > MOST_LATE_MS && "the load generator fell behind",
      playbacks.some(({ frame }) => frame === 0 || frame > RECORDED_SECONDS * 60) && "not every match was being played",
      counts.delaysMs.length < 0.9 * drops && `only ${counts.delaysMs.length} of ${Math.round(drops)} drops were seen`,
      // Good play clears 0.4 lines a piece. Keys that have lost their place in the recording clear next to none.
      counts.isOfGame && counts.lines < 0.25 * drops && `only ${counts.lines} lines were cleared`,
    ];
    return {
      cpuMsASecond: cpuMs / passedSeconds / (spectators || matches),
      residentKb: (median(residentsKb) - idleKb) / (spectators || matches),
      bytesASecond: counts.bytes / passedSeconds / (2 * matches + spectators),
      p99Ms: percentile(counts.delaysMs, 99),
      voidReason: flaws.find((flaw) => flaw !== false) ?? null,
    };
  } finally {
    clearInterval(timer);
    await server.stop();
  }
}
