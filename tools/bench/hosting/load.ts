import { setTimeout as sleep } from "node:timers/promises";
import { FRAME_MS } from "@wellduel/protocol";
import { median, percentile } from "../../common/figures.ts";
import { cpuMsOf, residentKbOf } from "../../common/process-usage.ts";
import type { DelayFigures } from "./delays.ts";
import { Playback } from "./playback.ts";
import { RECORDED_SECONDS, record } from "./recording.ts";
import type { ServerUnderTest } from "./server-under-test.ts";
import { addSpectators } from "./spectators.ts";
import { Viewers } from "./viewers.ts";

const SAMPLED_MATCHES = 20;
const WARM_UP_MS = 12_000;
/** Matches open this far apart, so that they are out of step, as real ones are. */
const OPENING_GAP_MS = 7;
/** A run is void if over 1% of its frames were sent later than this. */
const MOST_LATE_MS = 2 * FRAME_MS;

export const GENERATOR_FELL_BEHIND = "the load generator fell behind";

export interface Load {
  readonly matches: number;
  /** They all watch the first match. */
  readonly spectators: number;
  readonly seconds: number;
  /** The players pause now and then, so that there are falls by gravity to time. */
  readonly stopsToThink?: boolean;
}

export interface Figures {
  /** These two are for each match, or with spectators for each of them. */
  readonly cpuMsASecond: number;
  readonly residentKb: number;
  /** The server's CPU time, where 1 is a whole core. */
  readonly coreShare: number;
  /** These three are for each player. */
  readonly bytesASecond: number;
  readonly receivedASecond: number;
  readonly sentASecond: number;
  /** From a hard drop until the opponent's client has it. */
  readonly p99Ms: number;
  readonly opponent: DelayFigures;
  readonly spectator: DelayFigures;
  /** At the end of the run, for a server that has paces. */
  readonly paceStep?: number | undefined;
  /** Why the run does not count, if it does not. */
  readonly voidReason: string | null;
}

async function usageOver(pid: number, seconds: number) {
  const [beforeCpuMs, beforeMs] = [cpuMsOf(pid), performance.now()];
  const residentsKb = [];
  for (let second = 0; second < seconds; second++) residentsKb.push(await sleep(1000).then(() => residentKbOf(pid)));
  const passedMs = performance.now() - beforeMs;
  return { passedMs, coreShare: (cpuMsOf(pid) - beforeCpuMs) / passedMs, residentKb: median(residentsKb) };
}

/** Runs one server under the recorded load, and stops it. */
export async function measure(server: ServerUnderTest, load: Load): Promise<Figures> {
  const { matches, spectators, seconds, stopsToThink = false } = load;
  const { tracks } = record(RECORDED_SECONDS, { stopsToThink });
  await sleep(1500);
  const idleKb = residentKbOf(server.pid);
  const [players, watchers] = [new Viewers(), new Viewers()];
  const playbacks: Playback[] = [];
  let latesMs: number[] = [];
  const timer = setInterval(() => {
    for (const playback of playbacks) {
      const lateMs = playback.play(performance.now());
      if (lateMs !== null) latesMs.push(lateMs);
    }
  }, 2);

  async function open(number: number) {
    const playback = new Playback(tracks);
    const isSampled = number % Math.ceil(matches / SAMPLED_MATCHES) === 0;
    const listenerOf = (seat: number) =>
      players.listener(playback, isSampled ? [1 - seat] : [], () => playback.started());
    const { seats, invite } = await server.match(number, [listenerOf(0), listenerOf(1)]);
    playbacks.push(Object.assign(playback, { seats }));
    if (number > 0 || spectators === 0) return null;
    if (!invite) throw new Error("This server has no spectators.");
    return addSpectators(invite, spectators, () => watchers.listener(playback, [0, 1]));
  }

  try {
    const [crowd] = await Promise.all(
      Array.from({ length: matches }, (_, number) => sleep(number * OPENING_GAP_MS).then(() => open(number))),
    );
    await sleep(WARM_UP_MS);
    await crowd?.countUnserved();
    latesMs = [];
    players.clear();
    watchers.clear();
    const { passedMs, coreShare, residentKb } = await usageOver(server.pid, seconds);
    clearInterval(timer);
    const forEachPlayerSecond = (total: number) => (1000 * total) / passedMs / (2 * matches);
    const figures = {
      cpuMsASecond: (1000 * coreShare) / (spectators || matches),
      residentKb: (residentKb - idleKb) / (spectators || matches),
      coreShare,
      bytesASecond: forEachPlayerSecond(players.counts.bytes),
      receivedASecond: forEachPlayerSecond(players.counts.received),
      sentASecond: forEachPlayerSecond(players.counts.sent),
      p99Ms: percentile(players.delays.dropsReceivedMs, 99),
      opponent: players.delays.figures,
      spectator: watchers.delays.figures,
    };
    const flaws = [
      percentile(latesMs, 99) > MOST_LATE_MS && GENERATOR_FELL_BEHIND,
      playbacks.some(({ frame }) => frame === 0 || frame > RECORDED_SECONDS * 60) && "not every match was being played",
      players.flaw,
      watchers.flaw,
      ((await crowd?.countUnserved()) ?? 0) > 0 && "not every spectator was sent the match",
    ];
    return { ...figures, paceStep: await server.paceStep?.(), voidReason: flaws.find(Boolean) || null };
  } finally {
    clearInterval(timer);
    await server.stop();
  }
}
