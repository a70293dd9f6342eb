import { FRAMES_PER_SECOND } from "@wellduel/engine";
import { systemClock } from "@wellduel/protocol";
import type { Flags } from "../commands.ts";
import { dialTo } from "../common/dial.ts";
import { scratchFolder } from "../common/processes.ts";
import { startServer } from "../common/server.ts";
import { until } from "../common/wait.ts";
import { runField } from "./field.ts";
import { runKills } from "./kills.ts";
import { killInTournament } from "./tournament-kills.ts";

const TIMEOUT_MS = 30_000;

async function killInField(): Promise<string | null> {
  const data = scratchFolder();
  let server = await startServer({ data });
  return runField({
    clock: systemClock,
    dialFor: () => dialTo(server.url),
    until: (isDone) => until(isDone, TIMEOUT_MS),
    async fault() {
      await server.stop("SIGKILL");
      server = await startServer({ data, port: server.port });
    },
  }).finally(() => server.stop());
}

async function killInMatches(kills: number, seed: number): Promise<void> {
  const { problems, results, resumed, framesLost } = await runKills(kills, seed);
  if (framesLost > FRAMES_PER_SECOND) problems.push("a match went back by over a second");
  console.log(
    `${kills} kills: ${results} results announced as stored, ${resumed} live matches to resume, at most ${framesLost} frames back.`,
  );
  const inField = await killInField();
  console.log(`A kill in a match of 20: ${inField ?? "play resumed, with the same places"}.`);
  if (inField) problems.push(inField);
  console.log(problems.length === 0 ? "ok" : `FAIL: ${problems.join("; ")}`);
  if (problems.length > 0) process.exitCode = 1;
}

export async function main({ kills, seed, tournament }: Flags<"crash">): Promise<void> {
  if (!tournament) await killInMatches(kills, seed);
  await killInTournament(seed);
  process.exit();
}
