import { setTimeout as sleep } from "node:timers/promises";
import { itemAt } from "@wellduel/engine";
import { PostgresStorage } from "@wellduel/server/postgres";
import { startCluster } from "../common/cluster.ts";
import { report } from "../common/figures.ts";
import { until } from "../common/wait.ts";
import { ENTRANTS, PlayedTournament } from "../crash/tournament.ts";

/** The node that has most rooms is killed as this many pairings have been decided. The last is not started again. */
const KILLED_AT = [4, 16, 26];
const DOWN_MS = 8000;
const TIMEOUT_MS = 120_000;

/** Loses nodes during a tournament, and checks its pairings against the stored matches. */
export async function loseNodesInTournament(seed: number): Promise<void> {
  const cluster = await startCluster();
  const storage = await PostgresStorage.open(cluster.database, "shared");
  const tournament = new PlayedTournament(() => cluster.dial, seed);
  try {
    await tournament.start("single");
    const lostRooms: number[] = [];
    for (const decided of KILLED_AT) {
      await until(() => tournament.decided >= decided, TIMEOUT_MS);
      const rooms = await cluster.gauges("rooms");
      const busiest = rooms.indexOf(Math.max(...rooms));
      await itemAt(cluster.nodes, busiest).stop("SIGKILL");
      lostRooms.push(itemAt(rooms, busiest));
      if (decided !== KILLED_AT.at(-1)) await sleep(DOWN_MS).then(() => cluster.startAgain(busiest));
    }
    await tournament.playOut();
    const { problems, figures } = await tournament.check(storage.db);
    if (!lostRooms.every((rooms) => rooms > 0)) problems.push("a node that was killed had no room");
    const kills = `nodes killed with ${lostRooms.join(", ")} rooms`;
    report(problems.length === 0, `a tournament of ${ENTRANTS}`, `${kills}: ${problems.join("; ") || figures}`);
  } finally {
    tournament.stop();
    await storage.close();
    await cluster.stop();
  }
}
