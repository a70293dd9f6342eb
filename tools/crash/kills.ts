import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@wellduel/client-core";
import type { Draw } from "@wellduel/engine";
import { seededDraw } from "@wellduel/engine/testing";
import { FRAME_MS, type MatchResult, type ServerMessage, systemClock } from "@wellduel/protocol";
import { readReplay, verifyReplay } from "@wellduel/protocol/replay";
import { closeDatabase, DATABASE_FILE, isSound, openDatabase, storageOn } from "@wellduel/server/storage";
import { dialTo } from "../common/dial.ts";
import { scratchFolder } from "../common/processes.ts";
import { startServer } from "../common/server.ts";
import { until } from "../common/wait.ts";
import { SimulatedPlayer } from "../simulator/player.ts";

const PLAYERS = 20;
/** Long enough for a countdown and some play, short enough to fall in the recovery too. */
const LONGEST_RUN_MS = 7000;
const RESUME_MS = 18_000;

/** Plays one quick match after another under a profile, well for a while and then badly. */
class Player {
  readonly client: Client;
  /** Where it was when the server was killed, until it is back there. */
  lastSeen: { readonly code: string; readonly frame: number } | null = null;
  framesLost = 0;
  readonly #player: SimulatedPlayer;
  #secret: string | undefined;

  constructor(
    name: string,
    url: string,
    private readonly draw: Draw,
    private readonly onStored: (result: MatchResult) => void,
  ) {
    this.client = new Client({
      dial: dialTo(url),
      clock: systemClock,
      random: () => draw(100) / 100,
      greeting: () => ({ name, secret: this.#secret, echo: true }),
      beforeSitting: () => this.client.profile === null && this.client.send({ type: "claim", name }),
      onChange: (message) => this.#onMessage(message),
    });
    this.#player = new SimulatedPlayer(this.client, draw);
    this.client.queue(true);
    this.client.start();
  }

  act(): void {
    const { game, room } = this.client;
    this.#player.act();
    if (game.frame > 60 && this.draw(12) === 0) game.tap(room?.you[0] ?? 0, "hard");
  }

  noteKill(): void {
    const { room, game } = this.client;
    if (room?.phase === "playing") this.lastSeen = { code: room.code, frame: game.confirmed.frame };
  }

  #onMessage(message: ServerMessage | null): void {
    const { client, lastSeen } = this;
    if (message?.type === "profile") this.#secret = message.secret;
    if (message?.type === "state" && message.complete && lastSeen && client.room?.code === lastSeen.code) {
      this.framesLost = Math.max(this.framesLost, lastSeen.frame - message.frame);
      this.lastSeen = null;
    }
    const result = client.room?.result;
    if (result?.stored) {
      this.onStored(result);
      if (client.room?.code === lastSeen?.code) this.lastSeen = null;
      client.leave();
    }
    if (!client.room && !client.queued && message?.type !== "queue") client.queue(true);
  }
}

async function audit(data: string, announced: ReadonlyMap<string, Set<string>>): Promise<string[]> {
  const db = await openDatabase(join(data, DATABASE_FILE));
  const problems = (await isSound(db)) ? [] : ["the database fails its integrity check"];
  const matches = await db.selectFrom("matches").selectAll().execute();
  for (const [id, versions] of announced) {
    const stored = matches.filter((match) => match.id === id).map(({ winner, reason }) => `${winner} ${reason}`);
    if (String(stored) !== String([...versions]))
      problems.push(`match ${id} was announced as "${[...versions]}" and is stored as "${stored}"`);
  }
  for (const { id, winner } of matches) {
    const file = await readReplay((await storageOn(db).call("replayFile", id)) ?? new Uint8Array());
    if (verifyReplay(file).result?.winner !== winner) problems.push(`the replay of ${id} has another winner`);
  }
  const rated = await db
    .selectFrom("match_players")
    .select("profile_id")
    .where("rating_after", "is not", null)
    .execute();
  for (const { id, name, rated_matches } of await db.selectFrom("profiles").selectAll().execute()) {
    if (rated.filter(({ profile_id }) => profile_id === id).length !== rated_matches)
      problems.push(`${name} was not rated once for each match`);
  }
  await closeDatabase(db);
  return problems;
}

/** Kills a loaded server at random moments, with SIGKILL, and checks that no stored result or live match is lost. */
export async function runKills(kills: number, seed: number) {
  const draw = seededDraw(seed);
  const data = scratchFolder();
  let server = await startServer({ data });
  const announced = new Map<string, Set<string>>();
  const onStored = ({ match, winner, reason }: MatchResult) =>
    announced.set(match, (announced.get(match) ?? new Set()).add(`${winner} ${reason}`));
  const players = Array.from(
    { length: PLAYERS },
    (_, index) => new Player(`Player ${index}`, server.url, seededDraw(seed + index + 1), onStored),
  );
  const frames = setInterval(() => {
    for (const player of players) player.act();
  }, FRAME_MS);

  const problems: string[] = [];
  let resumed = 0;
  await until(() => announced.size > 0, 60_000);
  for (let kill = 1; kill <= kills && problems.length === 0; kill++) {
    if (kill > 1) await sleep(draw(LONGEST_RUN_MS));
    await server.stop("SIGKILL");
    await until(() => players.every(({ client }) => client.status !== "online"), RESUME_MS);
    for (const player of players) player.noteKill();
    resumed += new Set(players.flatMap(({ lastSeen }) => lastSeen?.code ?? [])).size;
    server = await startServer({ data, port: server.port });
    await until(() => players.every(({ lastSeen }) => !lastSeen), RESUME_MS);
    problems.push(
      ...players.flatMap(({ lastSeen }) => (lastSeen ? `room ${lastSeen.code} did not resume after kill ${kill}` : [])),
    );
  }

  clearInterval(frames);
  await server.stop("SIGKILL");
  for (const { client } of players) client.stop();
  problems.push(...(await audit(data, announced)));
  return {
    problems,
    results: announced.size,
    resumed,
    framesLost: Math.max(...players.map(({ framesLost }) => framesLost)),
  };
}
