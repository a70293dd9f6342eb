// What do 100 players cost in one match, beside the same players in 50 duels? docs/performance.md has the method.
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { itemAt, MOST_SEATS } from "@wellduel/engine";
import { seededDraw } from "@wellduel/engine/testing";
import type { Flags } from "../../commands.ts";
import { median, report } from "../../common/figures.ts";
import { cpuMsOf } from "../../common/process-usage.ts";
import { type Server, startServer } from "../../common/server.ts";
import { until } from "../../common/wait.ts";
import { PacedPlayer, PIECES_A_SECOND } from "./player.ts";

const TARGETS = { cpuRatio: 1.5, bytesASecond: 12_000 };
/** The players clear mostly singles, which send nothing, so their attacks are scaled up. */
const GARBAGE_PERCENT = 200;
const WARM_UP_MS = 4000;
const TIMEOUT_MS = 30_000;
/** A round is void if the players placed less than this share of their pieces, by going out or falling behind. */
const LEAST_PACE = 0.95;
/** It is also void with fewer rows of attack than this, for each player and second. */
const LEAST_ATTACK = 0.1;
const SPARE_ROUNDS = 2;

const sumOf = (players: readonly PacedPlayer[], measure: (player: PacedPlayer) => number | undefined) =>
  players.reduce((sum, player) => sum + (measure(player) ?? 0), 0);

async function startMatch(players: readonly PacedPlayer[]): Promise<void> {
  const clients = players.map(({ client }) => client);
  const host = itemAt(clients, 0);
  const settings = { garbagePercent: clients.map(() => GARBAGE_PERCENT) };
  host.enter({ type: "create", seats: clients.length, settings });
  await until(() => host.room, TIMEOUT_MS);
  for (const guest of clients.slice(1)) guest.enter({ type: "join", code: host.room?.code ?? "" });
  await until(() => clients.every(({ room }) => room), TIMEOUT_MS);
  for (const client of clients) client.send({ type: "ready" });
  await until(() => clients.every(({ room }) => room?.phase === "playing"), TIMEOUT_MS);
}

/** New players, in rooms of so many seats. Each figure but the last is for one second. */
async function playRound({ url, pid }: Server, seats: number, seconds: number) {
  const draw = seededDraw(1);
  const players = Array.from({ length: MOST_SEATS }, (_, number) => new PacedPlayer(url, number, number === 0, draw));
  const timer = setInterval(() => {
    for (const player of players) player.play(performance.now());
  }, 2);
  const rooms = Array.from({ length: MOST_SEATS / seats }, (_, room) =>
    players.slice(room * seats, (room + 1) * seats),
  );
  await Promise.all(rooms.map(startMatch));
  await sleep(WARM_UP_MS);

  const read = () => ({
    ms: performance.now(),
    cpuMs: cpuMsOf(pid),
    pieces: sumOf(players, ({ board }) => board?.pieces),
    attack: sumOf(players, ({ board }) => board?.attack),
  });
  const before = read();
  for (const player of players) player.bytes = 0;
  await sleep(seconds * 1000);
  const after = read();
  const perSecond = (count: number) => (count * 1000) / (after.ms - before.ms);
  const figures = {
    cpuMs: perSecond(after.cpuMs - before.cpuMs),
    bytes: perSecond(median(players.map(({ bytes }) => bytes))),
    mostBytes: perSecond(Math.max(...players.map(({ bytes }) => bytes))),
    pace: perSecond(after.pieces - before.pieces) / players.length,
    attack: perSecond(after.attack - before.attack) / players.length,
    inPlay: sumOf(players, ({ client }) => Number(client.isPlaying)),
  };
  clearInterval(timer);
  for (const { client } of players) client.leave();
  // The results are stored before the other server is measured.
  await sleep(1500);
  for (const { client } of players) client.stop();
  return figures;
}

type Figures = Awaited<ReturnType<typeof playRound>>;

const lineOf = ({ cpuMs, bytes, pace, attack, inPlay }: Figures) =>
  `${cpuMs.toFixed(1)} CPU ms, ${bytes.toFixed(0)} bytes, ${pace.toFixed(2)} pieces and ${attack.toFixed(2)} rows of attack a second; ${inPlay} still in play`;

export async function main({ rounds, seconds }: Flags<"field">): Promise<void> {
  const [fieldServer, duelServer] = await Promise.all([startServer(), startServer()]);
  const counted: { field: Figures; duels: Figures }[] = [];
  // Round 0 only warms the servers up.
  for (let round = 0; round <= rounds + SPARE_ROUNDS && counted.length < rounds; round++) {
    const field = await playRound(fieldServer, MOST_SEATS, seconds);
    const duels = await playRound(duelServer, 2, seconds);
    const isVoid = [field, duels].some(
      ({ pace, attack }) => pace < LEAST_PACE * PIECES_A_SECOND || attack < LEAST_ATTACK,
    );
    const note = round === 0 ? ", to warm up" : isVoid ? ", VOID because of too few pieces or attacks" : "";
    console.error(
      `Round ${round}${note}, at a load of ${loadavg()[0]}\n  One match: ${lineOf(field)}\n  Duels:     ${lineOf(duels)}`,
    );
    if (note === "") counted.push({ field, duels });
  }
  await Promise.all([fieldServer.stop(), duelServer.stop()]);

  const ratios = counted.map(({ field, duels }) => field.cpuMs / duels.cpuMs);
  const mostBytes = Math.max(...counted.map(({ field }) => field.mostBytes));
  report(counted.length === rounds, "rounds", `${counted.length} of ${rounds} count`);
  report(
    median(ratios) <= TARGETS.cpuRatio,
    "CPU, against 50 duels",
    `${median(ratios).toFixed(2)}× (${ratios.map((ratio) => ratio.toFixed(2)).join(", ")}); the target is ${TARGETS.cpuRatio}×`,
  );
  report(
    counted.length > 0 && mostBytes <= TARGETS.bytesASecond,
    "bytes a second to one client",
    `${median(counted.map(({ field }) => field.bytes)).toFixed(0)}, and at most ${mostBytes.toFixed(0)}; the target is ${TARGETS.bytesASecond}`,
  );
}
