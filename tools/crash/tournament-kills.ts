import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { seededDraw } from "@wellduel/engine/testing";
import { closeDatabase, DATABASE_FILE, isSound, openDatabase } from "@wellduel/server/storage";
import { dialTo } from "../common/dial.ts";
import { report } from "../common/figures.ts";
import { CLI, launch, scratchFolder } from "../common/processes.ts";
import { startServer } from "../common/server.ts";
import { until } from "../common/wait.ts";
import { ENTRANTS, PlayedTournament } from "./tournament.ts";

/** Often too short for a countdown, and often long enough for a game or two. */
const LONGEST_RUN_MS = 12_000;
const RESULT_MS = 15_000;
/** A result is committed, announced and followed by new rooms within about this long. */
const AFTER_RESULT_MS = 40;

async function command(...args: string[]): Promise<void> {
  const run = launch(process.execPath, [CLI, ...args]);
  if ((await run.exited) !== 0) throw new Error(`wellduel ${args[0]} failed: ${run.stderr}`);
}

async function reportOn(tournament: PlayedTournament, data: string, name: string, what: string): Promise<void> {
  const db = await openDatabase(join(data, DATABASE_FILE));
  const { problems, figures } = await tournament.check(db);
  if (!(await isSound(db))) problems.push("the database fails its integrity check");
  await closeDatabase(db);
  report(problems.length === 0, name, `${what}: ${problems.join("; ") || figures}`);
}

/** Kills the server again and again during a tournament. Then plays it out a second time, from a backup made half way. */
export async function killInTournament(seed: number): Promise<void> {
  const draw = seededDraw(seed);
  const [data, restored, backup] = [scratchFolder(), scratchFolder(), join(scratchFolder(), "wellduel.backup")];
  let server = await startServer({ data });
  const tournament = new PlayedTournament(() => dialTo(server.url), seed);
  await tournament.start("single");
  let [kills, decidedAtBackup] = [0, 0];
  while (tournament.isOn) {
    const { decided, view } = tournament;
    if (decidedAtBackup === 0 && decided >= view.pairings.length / 2) {
      decidedAtBackup = decided;
      await command("backup", backup, "--data", data);
    }
    // A moment that is merely random seldom falls between a result and the next room.
    if (draw(2) === 0) await sleep(draw(LONGEST_RUN_MS));
    else await until(() => tournament.decided > decided, RESULT_MS).then(() => sleep(draw(AFTER_RESULT_MS)));
    await server.stop("SIGKILL");
    kills++;
    server = await startServer({ data, port: server.port });
  }
  await server.stop("SIGKILL");
  await reportOn(tournament, data, `a tournament of ${ENTRANTS}`, `${kills} kills`);

  await command("restore", backup, "--data", restored);
  for (const { results } of tournament.players) results.clear();
  server = await startServer({ data: restored, port: server.port });
  const isBack = await until(() => tournament.players.every(({ view }) => view?.phase === "running"), RESULT_MS * 2);
  const kept = tournament.decided;
  await tournament.playOut();
  tournament.stop();
  await server.stop("SIGKILL");
  report(
    isBack && kept >= decidedAtBackup,
    "its backup, restored",
    `${kept} pairings decided, of ${decidedAtBackup} when it was begun`,
  );
  await reportOn(tournament, restored, "its backup, played out", "no kills");
}
