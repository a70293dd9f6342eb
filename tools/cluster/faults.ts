import { setTimeout as sleep } from "node:timers/promises";
import { Client, type Dial } from "@wellduel/client-core";
import { itemAt } from "@wellduel/engine";
import { type MatchResult, type ServerMessage, systemClock } from "@wellduel/protocol";
import pg from "pg";
import { startCluster } from "../common/cluster.ts";
import { until } from "../common/wait.ts";

const KEY_MS = 400;
const TIMEOUT_MS = 45_000;

interface FaultSetup {
  readonly matches: number;
  /** More matches, which are played to their end in the middle of each fault. */
  readonly endedInEach: number;
  readonly frozenMs: number;
  /** Whether this match's players follow redirects. If not, they are forwarded. */
  isDirect(match: number): boolean;
}

/** Keeps its piece moving, so that a board that is in play is never quiet, and notes every break in that. */
class Player {
  readonly client: Client;
  isGivingUp = false;
  longestBreakMs = 0;
  framesLost = 0;
  playedMs = performance.now();
  /** Every way in which the result was announced as stored. */
  readonly results = new Map<string, MatchResult>();
  #frame = 0;
  #steps = 0;

  constructor(dial: Dial, isDirect: boolean) {
    this.client = new Client({
      dial,
      clock: systemClock,
      random: Math.random,
      greeting: () => ({ name: "Player", ...(!isDirect && { features: [] }) }),
      onChange: (message) => this.#onMessage(message),
    });
    this.client.start();
  }

  act(): void {
    const { game, room } = this.client;
    const seat = room?.you[0] ?? 0;
    const side = (game.boards[seat]?.pieces ?? 0) % 2 === 0 ? "wallLeft" : "wallRight";
    if (this.isGivingUp) for (let drops = 0; drops < 8; drops++) game.tap(seat, "hard");
    else game.tap(seat, this.#steps++ % 2 === 0 ? side : side === "wallLeft" ? "right" : "left");
  }

  #onMessage(message: ServerMessage | null): void {
    const { room } = this.client;
    if (room?.result?.stored)
      this.results.set(`${room.result.match} ${room.result.winner} ${room.result.reason}`, room.result);
    if (message?.type !== "state") return;
    this.framesLost = Math.max(this.framesLost, this.#frame - message.frame);
    this.#frame = message.frame;
    if (room?.phase !== "playing" || room.paused) return;
    this.longestBreakMs = Math.max(this.longestBreakMs, performance.now() - this.playedMs);
    this.playedMs = performance.now();
  }
}

const waitFor = (isDone: () => unknown) => until(isDone, TIMEOUT_MS);

async function startMatch(dial: Dial, isDirect: boolean): Promise<[Player, Player]> {
  const [host, guest] = [new Player(dial, isDirect), new Player(dial, isDirect)];
  host.client.enter({ type: "create", ready: true });
  await waitFor(() => host.client.room);
  guest.client.enter({ type: "join", code: host.client.room?.code ?? "" });
  await waitFor(() => guest.client.room);
  guest.client.send({ type: "ready" });
  await waitFor(() => guest.client.room?.phase === "playing");
  return [host, guest];
}

async function audit(database: string, matches: readonly (readonly Player[])[]): Promise<string[]> {
  const client = new pg.Client(database);
  await client.connect();
  const counts =
    "(select count(*) from match_players where match_id = id) as players, (select count(*) from replays where match_id = id) as replays";
  const { rows } = await client.query(`select id, winner, reason, ${counts} from matches`).finally(() => client.end());
  const stored = new Set(
    rows.flatMap(({ id, winner, reason, players, replays }) =>
      players === "2" && replays === "1" ? `${id} ${winner} ${reason}` : [],
    ),
  );
  const problems = matches.flatMap((players) => {
    const announced = [...new Set(players.flatMap(({ results }) => [...results.keys()]))];
    const [only = ""] = announced;
    return announced.length === 1 && stored.has(only) && only.endsWith("0 topout")
      ? []
      : `a match was announced as "${announced}"`;
  });
  return rows.length === matches.length
    ? problems
    : [...problems, `${rows.length} results are stored for ${matches.length} matches`];
}

/** Puts one cluster, with the same matches running, through each fault in turn. Then it ends them, and checks every result. */
export async function runFaults({ matches, endedInEach, frozenMs, isDirect }: FaultSetup) {
  const cluster = await startCluster();
  const node = (index: number) => itemAt(cluster.nodes, index);
  const faults: Readonly<Record<string, () => Promise<void>>> = {
    "kill -9 of an owner": () =>
      node(0)
        .stop("SIGKILL")
        .then(() => sleep(2000))
        .then(() => cluster.startAgain(0)),
    async "an owner frozen, then woken"() {
      node(1).child.kill("SIGSTOP");
      await sleep(frozenMs);
      node(1).child.kill("SIGCONT");
    },
    async "Redis, then PostgreSQL, restarted"() {
      for (const service of [cluster.redis, cluster.postgres])
        await service
          .stop()
          .then(() => sleep(2000))
          .then(service.start);
    },
    async "a rolling restart"() {
      for (const index of cluster.nodes.keys())
        await node(index)
          .stop("SIGTERM")
          .then(() => cluster.startAgain(index));
    },
  };
  const all = await Promise.all(
    Array.from({ length: matches + endedInEach * Object.keys(faults).length }, (_, match) =>
      startMatch(cluster.dial, isDirect(match)),
    ),
  );
  const [lasting, ending] = [all.slice(0, matches), all.slice(matches)];
  const keys = setInterval(() => all.flat().forEach((player) => void player.act()), KEY_MS);
  const giveUp = (some: typeof all) => some.forEach(([, guest]) => void Object.assign(guest, { isGivingUp: true }));
  const haveResults = (some: typeof all) => () => some.flat().every(({ results }) => results.size > 0);
  try {
    const rows = [];
    for (const [name, fault] of Object.entries(faults)) {
      const [players, ended] = [lasting.flat(), ending.splice(0, endedInEach)];
      await sleep(1000);
      for (const player of players) Object.assign(player, { longestBreakMs: 0, framesLost: 0 });
      giveUp(ended);
      await sleep(KEY_MS);
      await fault();
      const endedMs = performance.now() + KEY_MS;
      const isPlaying = ({ playedMs }: Player) => playedMs > endedMs;
      await waitFor(() => players.every(isPlaying) && haveResults(ended)());
      const most = (field: "longestBreakMs" | "framesLost") => Math.max(...players.map((player) => player[field]));
      rows.push({
        name,
        playing: lasting.filter((match) => match.every(isPlaying)).length,
        longestBreakMs: most("longestBreakMs"),
        framesLost: most("framesLost"),
        forwarded: await cluster.gauge("forwarded_connections"),
      });
    }
    giveUp(lasting);
    await waitFor(haveResults(all));
    return { rows, problems: await audit(cluster.database, all), matches: all.length };
  } finally {
    clearInterval(keys);
    for (const { client } of all.flat()) client.stop();
    await cluster.stop();
  }
}
