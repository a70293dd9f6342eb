import { setTimeout as sleep } from "node:timers/promises";
import { FRAME_MS } from "@wellduel/protocol";
import { median, percentile } from "../../runner/figures.ts";
import { cpuMsOf, residentKbOf } from "../../runner/process-use.ts";
import type { Contender, Ears } from "./contender.ts";
import { RECORDED_SECONDS } from "./recording.ts";
import { Table } from "./table.ts";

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
  readonly voided: string | null;
}

/** Runs one server under the recorded load. With `spectators`, they all watch the first match. */
export async function measure(
  server: Contender,
  matches: number,
  spectators: number,
  seconds: number,
): Promise<Figures> {
  await sleep(1500);
  const idleKb = residentKbOf(server.pid);
  const tables: Table[] = [];
  const tally = { bytes: 0, delaysMs: [] as number[], latesMs: [] as number[], lines: 0, isOfGame: false };
  const timer = setInterval(() => {
    for (const table of tables) {
      const lateMs = table.play(performance.now());
      if (lateMs !== null) tally.latesMs.push(lateMs);
    }
  }, 2);
  const count = (length: number) => {
    tally.bytes += length + headerBytes(length);
  };

  async function open(number: number) {
    const table = new Table();
    const earsOf = (own: number): Ears => {
      const seen = { pieces: 0, lines: 0 };
      return {
        isSampled: number % Math.ceil(matches / SAMPLED_MATCHES) === 0,
        bytes: count,
        started: () => table.started(),
        board(seat, pieces, lines) {
          if (seat === own) return;
          for (const droppedMs of table.droppedMs[seat]?.slice(seen.pieces, pieces) ?? [])
            tally.delaysMs.push(performance.now() - droppedMs);
          tally.lines += (lines ?? seen.lines) - seen.lines;
          tally.isOfGame ||= lines !== undefined;
          Object.assign(seen, { pieces, lines: lines ?? seen.lines });
        },
      };
    };
    const { seats, watch } = await server.match(number, [earsOf(0), earsOf(1)]);
    tables.push(Object.assign(table, { seats }));
    return watch;
  }

  try {
    const [watch] = await Promise.all(
      Array.from({ length: matches }, (_, number) => sleep(number * OPENING_GAP_MS).then(() => open(number))),
    );
    for (let fan = 0; fan < spectators; fan++)
      await watch?.(fan, { isSampled: false, bytes: count, started() {}, board() {} });
    await sleep(WARM_UP_MS);
    Object.assign(tally, { bytes: 0, delaysMs: [], latesMs: [], lines: 0 });
    const [beforeCpuMs, beforeMs] = [cpuMsOf(server.pid), performance.now()];
    const residentsKb = [];
    for (let second = 0; second < seconds; second++)
      residentsKb.push(await sleep(1000).then(() => residentKbOf(server.pid)));
    const [cpuMs, passedSeconds] = [cpuMsOf(server.pid) - beforeCpuMs, (performance.now() - beforeMs) / 1000];
    const drops = (2 * 2.5 * passedSeconds * matches) / Math.ceil(matches / SAMPLED_MATCHES);
    const flaws = [
      percentile(tally.latesMs, 99) > MOST_LATE_MS && "the load generator fell behind",
      tables.some(({ frame }) => frame === 0 || frame > RECORDED_SECONDS * 60) && "not every match was being played",
      tally.delaysMs.length < 0.9 * drops && `only ${tally.delaysMs.length} of ${Math.round(drops)} drops were seen`,
      // Good play clears 0.4 lines a piece. Keys that have lost their place in the recording clear next to none.
      tally.isOfGame && tally.lines < 0.25 * drops && `only ${tally.lines} lines were cleared`,
    ];
    return {
      cpuMsASecond: cpuMs / passedSeconds / (spectators || matches),
      residentKb: (median(residentsKb) - idleKb) / (spectators || matches),
      bytesASecond: tally.bytes / passedSeconds / (2 * matches + spectators),
      p99Ms: percentile(tally.delaysMs, 99),
      voided: flaws.find((flaw) => flaw !== false) ?? null,
    };
  } finally {
    clearInterval(timer);
    await server.stop();
  }
}
