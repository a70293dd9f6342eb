// Do start-up and pages slow down as matches pile up? Times a real server with 10,000 stored, and with 100,000.

import { itemAt } from "@wellduel/engine";
import { seededDraw } from "@wellduel/engine/testing";
import { median } from "../common/figures.ts";
import { startServer } from "../common/server.ts";
import { fillDataFolder, idOf } from "./stored-matches.ts";

const SIZES = [10_000, 100_000];
const MATCHES_A_PROFILE = 20;
const ROUNDS = 7;
const REQUESTS_A_ROUND = 50;
const [MOST_RATIO, MOST_PAGE_MS] = [2, 50];

/** Rated matches. Profile 0 plays one in ten, so its history grows with the rest. */
function fill(matches: number): Promise<string> {
  const draw = seededDraw(1);
  const half = matches / MATCHES_A_PROFILE / 2;
  const names = Array.from({ length: 2 * half }, (_, profile) => `Player ${profile}`);
  return fillDataFolder(names, matches, (number) => ({
    profiles: [number % 10 === 0 ? 0 : 1 + draw(half - 1), half + draw(half)],
    id: Array.from({ length: 32 }, () => draw(16).toString(16)).join(""),
    winner: draw(2),
    frames: 3000,
    endedMs: number,
    log: Array.from({ length: 500 }, () => draw(500)),
  }));
}

async function timed(step: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  await step();
  return performance.now() - startMs;
}

const PAGES = {
  leaderboard: "leaderboard",
  "history page": `profiles/${idOf(0)}/matches?page=3`,
  profile: `profiles/${idOf(0)}`,
};
const folders: string[] = [];
for (const size of SIZES) folders.push(await fill(size));
const samples = new Map(["start-up", ...Object.keys(PAGES)].map((name) => [name, SIZES.map((): number[] => [])]));

for (let round = 0; round < ROUNDS; round++) {
  for (const [index, data] of folders.entries()) {
    const starting = startServer({ data });
    samples.get("start-up")?.[index]?.push(await timed(() => starting));
    const server = await starting;
    for (const [name, path] of Object.entries(PAGES)) {
      const load = async () => {
        // A new connection each time, or this would measure the server's rate limit for one connection.
        const response = await fetch(`${server.url}/api/${path}`, { headers: { connection: "close" } });
        if (!response.ok || !(await response.text()).includes("Player"))
          throw new Error(`${path} gave ${response.status}, or nobody`);
      };
      for (let count = 0; count < REQUESTS_A_ROUND; count++) samples.get(name)?.[index]?.push(await timed(load));
    }
    await server.stop("SIGTERM");
  }
}
for (const [name, times] of samples) {
  const [small, large] = [median(itemAt(times, 0)), median(itemAt(times, 1))];
  const passed = large / small < MOST_RATIO && (name === "start-up" || large < MOST_PAGE_MS);
  console.log(
    `${passed ? "ok  " : "FAIL"}  ${name.padEnd(14)}${small.toFixed(1)} ms, then ${large.toFixed(1)} ms: ${(large / small).toFixed(2)}×`,
  );
  if (!passed) process.exitCode = 1;
}
