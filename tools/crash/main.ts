import { FRAMES_PER_SECOND } from "@wellduel/engine";
import type { Flags } from "../commands.ts";
import { runKills } from "./kills.ts";

export async function main({ kills, seed }: Flags<"crash">): Promise<void> {
  const { problems, results, resumed, framesLost } = await runKills(kills, seed);
  if (framesLost > FRAMES_PER_SECOND) problems.push("a match went back by over a second");
  console.log(
    `${kills} kills: ${results} results announced as stored, ${resumed} live matches to resume, at most ${framesLost} frames back.`,
  );
  console.log(problems.length === 0 ? "ok" : `FAIL: ${problems.join("; ")}`);
  process.exit(problems.length === 0 ? 0 : 1);
}
