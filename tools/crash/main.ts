import { FRAMES_PER_SECOND } from "@wellduel/engine";
import { readFlags } from "../common/rows.ts";
import { runKills } from "./kills.ts";

const { number } = readFlags({ kills: 50, seed: 1 });
const { problems, results, resumed, framesLost } = await runKills(number("kills"), number("seed"));
if (framesLost > FRAMES_PER_SECOND) problems.push("a match went back by over a second");
console.log(
  `${number("kills")} kills: ${results} results announced as stored, ${resumed} live matches to resume, at most ${framesLost} frames back.`,
);
console.log(problems.length === 0 ? "ok" : `FAIL: ${problems.join("; ")}`);
process.exit(problems.length === 0 ? 0 : 1);
