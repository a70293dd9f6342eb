// A knockout of 256 on real sockets from one address, and how soon each pairing's room follows the results that it waited for.
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { itemAt } from "@wellduel/engine";
import { seededDraw } from "@wellduel/engine/testing";
import { FEATURES, MOST_ENTRANTS, type RoomMessage, tournament } from "@wellduel/protocol";
import type { Flags } from "../commands.ts";
import { median, percentile, report } from "../common/figures.ts";
import { PlainClient } from "../common/plain-client.ts";
import { cpuMsOf } from "../common/process-usage.ts";
import { requireRows } from "../common/rows.ts";
import { startServer } from "../common/server.ts";
import { until } from "../common/wait.ts";
import { DROPS_TO_LOSE } from "../tournament/player.ts";

const ENTRANTS = MOST_ENTRANTS.single;
const TARGET_MS = 1000;
/** Games that end apart do so within this long of their start, which is far closer than people's do. */
const SPREAD_MS = 8000;
const TIMEOUT_MS = 180_000;

const ROWS = [
  { name: "our clients, apart", features: [...FEATURES], isTogether: false },
  { name: "our clients, together", features: [...FEATURES], isTogether: true },
  { name: "plain clients, apart", features: ["tournaments"], isTogether: false },
  { name: "plain clients, together", features: ["tournaments"], isTogether: true },
];

/** When things happened to one pairing, as its players saw them. */
interface Times {
  /** By seat. */
  readonly roomMs: number[];
  loser?: PlainClient;
  lostMs?: number;
  /** When the first of them had it. */
  resultMs?: number;
}

function lose(times: Times): void {
  const { loser } = times;
  times.lostMs = performance.now();
  loser?.inOneWrite(() => {
    for (let drops = 0; drops < DROPS_TO_LOSE; drops++)
      for (const down of [true, false]) loser.send({ type: "input", key: "hard", down });
  });
}

async function enterAll(url: string, features: string[]) {
  const clients: PlainClient[] = [];
  let code = "";
  while (clients.length < ENTRANTS) {
    const [client, name] = [new PlainClient(url), `Player ${clients.length}`];
    await client.hello({ name, features });
    await client.ask({ type: "claim", name }, "profile");
    code ||= (await client.ask({ type: "createTournament", title: "Cup", firstTo: 1 }, "tournament")).code;
    await client.ask({ type: "enterTournament", code }, "tournament");
    clients.push(client);
  }
  return { clients, code };
}

async function measure({ name, features, isTogether }: (typeof ROWS)[number]): Promise<void> {
  const server = await startServer();
  const { clients, code } = await enterAll(server.url, features);
  const draw = seededDraw(1);
  const times = Array.from({ length: ENTRANTS - 1 }, (): Times => ({ roomMs: [] }));
  let [bytes, roundSize, playing]: [number, number, Times[]] = [0, ENTRANTS / 2, []];

  function onRoom(client: PlainClient, { tournament: about, you: [seat], phase, result }: RoomMessage): void {
    const own = times[about?.pairing ?? -1];
    if (!own || seat === undefined) return;
    if (result) own.resultMs ??= performance.now();
    if (own.roomMs[seat] === undefined) client.send({ type: "ready" });
    own.roomMs[seat] ??= performance.now();
    if (phase !== "playing" || seat !== 1 || own.loser) return;
    own.loser = client;
    if (!isTogether) setTimeout(() => lose(own), draw(SPREAD_MS));
    else if (playing.push(own) === roundSize) {
      for (const each of playing.splice(0)) lose(each);
      roundSize /= 2;
    }
  }
  for (const client of clients) {
    client.on("room", (room) => onRoom(client, room));
    client.socket.on("message", (data: Buffer) => {
      bytes += data.length;
    });
  }

  await sleep(2000);
  const [startMs, cpuBeforeMs, bytesBefore] = [performance.now(), cpuMsOf(server.pid), bytes];
  itemAt(clients, 0).send({ type: "startTournament", code });
  const lost = () => clients.filter(({ socket }) => socket.readyState !== socket.OPEN).length;
  const isOver = () => times.every(({ resultMs }) => resultMs);
  await until(() => isOver() || lost() > 0, TIMEOUT_MS);
  const [seconds, cpuMs] = [(performance.now() - startMs) / 1000, cpuMsOf(server.pid) - cpuBeforeMs];
  const { pairings } = tournament.parse(await (await fetch(`${server.url}/api/tournaments/${code}`)).json());
  const [hasEnded, disconnected] = [isOver(), lost()];
  for (const client of clients) client.close();
  await server.stop("SIGKILL");

  const waitsFrom = (moment: "resultMs" | "lostMs") =>
    pairings.flatMap(({ sources, round }, pairing) => {
      if (round === 1) return [];
      const dueMs = Math.max(...sources.map(({ index }) => itemAt(times, index)[moment] ?? Number.NaN));
      return itemAt(times, pairing).roomMs.map((roomMs) => roomMs - dueMs);
    });
  const waits = waitsFrom("resultMs");
  const firstRoundMs = Math.max(...times.slice(0, ENTRANTS / 2).flatMap(({ roomMs }) => roomMs)) - startMs;
  const figures = [
    `median ${median(waits).toFixed(0)} ms, p99 ${percentile(waits, 99).toFixed(0)} ms of ${waits.length}`,
    `from the losing key, p99 ${percentile(waitsFrom("lostMs"), 99).toFixed(0)} ms`,
    `all first rooms ${firstRoundMs.toFixed(0)} ms after Start`,
    `${((bytes - bytesBefore) / 1e6).toFixed(1)} MB sent and ${(cpuMs / 1000).toFixed(1)} s of CPU in ${seconds.toFixed(0)} s`,
    `load ${loadavg()[0]?.toFixed(1)}`,
    ...(hasEnded ? [] : ["it did not end"]),
    ...(disconnected > 0 ? [`${disconnected} were disconnected`] : []),
  ];
  report(hasEnded && disconnected === 0 && percentile(waits, 99) < TARGET_MS, name, figures.join("; "));
}

export async function main({ only }: Flags<"tournament">): Promise<void> {
  const rows = ROWS.filter(({ name }) => name.includes(only));
  requireRows(rows, only);
  for (const row of rows) await measure(row);
}
