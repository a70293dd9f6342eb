// Do start-up and pages slow down as matches pile up? Times a real server with 10,000 stored, and with 100,000.
import { join } from "node:path";
import { itemAt } from "@wellduel/engine";
import { seededDraw } from "@wellduel/engine/testing";
import { closeDatabase, DATABASE_FILE, openDatabase, storageOn } from "@wellduel/server/storage";
import { median } from "../common/figures.ts";
import { scratchFolder, startServer } from "../common/server.ts";

const SIZES = [10_000, 100_000];
const MATCHES_A_PROFILE = 20;
const ROUNDS = 7;
const REQUESTS_A_ROUND = 50;
const [MOST_RATIO, MOST_PAGE_MS] = [2, 50];

const idOf = (number: number) => number.toString(16).padStart(32, "0");

/** Rated matches, through the server's own writes. Profile 0 plays one in ten, so its history grows with the rest. */
async function fill(matches: number): Promise<string> {
  const data = scratchFolder();
  const db = await openDatabase(join(data, DATABASE_FILE));
  const { call } = storageOn(db);
  const draw = seededDraw(1);
  const profiles = matches / MATCHES_A_PROFILE;
  for (let profile = 0; profile < profiles; profile++)
    await call("createProfile", idOf(profile), `Player ${profile}`, `hash ${profile}`, 0);
  const rules = { name: "modern", mode: "marathon", level: 1, preview: 5, hold: true } as const;
  const finished = (number: number) => {
    const first = number % 10 === 0 ? 0 : 1 + draw(profiles / 2 - 1);
    const seated = [first, profiles / 2 + draw(profiles / 2)];
    const players = seated.map((profile) => ({
      name: `Player ${profile}`,
      pieces: 100,
      lines: 40,
      attack: 20,
      score: 9000,
    }));
    const match = Array.from({ length: 32 }, () => draw(16).toString(16)).join("");
    const result = { match, winner: draw(2), reason: "topout" as const, frames: 3000, seriesWon: false, players };
    const played = { ...rules, garbagePercent: [100, 100] satisfies [number, number] };
    const recording = { rules: played, hash: "", log: Array.from({ length: 500 }, () => draw(500)) };
    return {
      result,
      code: "",
      endedMs: number,
      listed: true,
      rated: true,
      profiles: seated.map(idOf),
      rules: played,
      recording,
    };
  };
  for (let done = 0; done < matches; done += 500) {
    await call("writeJournal", {
      rooms: [],
      results: Array.from({ length: 500 }, (_, index) => finished(done + index)),
    });
    // libsql frees its statements only between turns of the event loop.
    await new Promise((resolve) => setImmediate(resolve));
  }
  await closeDatabase(db);
  return data;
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
    const starting = startServer(data);
    samples.get("start-up")?.[index]?.push(await timed(() => starting));
    const server = await starting;
    for (const [name, path] of Object.entries(PAGES)) {
      const load = async () => {
        // A connection of its own each time, or what is timed would be the pace that one connection is held to.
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
