import { FRAMES_PER_SECOND, itemAt, type RuleSetName } from "@wellduel/engine";
import { checkReplay, compareLandings, serverLandings } from "./match-log.ts";
import type { Conditions, Direction } from "./network.ts";
import { SimulatedPlayer } from "./player.ts";
import { World } from "./world.ts";

const STALL_MS = 2000;
const STALL_EVERY_FRAMES = 3600;
/** Two even players can last a long time. A match is given up after this, so that runs have many. */
const LONGEST_MATCH_FRAMES = 5 * 3600;

/** The simulated player clears mostly singles, which send nothing in modern, so there its attacks are scaled up. */
const GARBAGE_PERCENT: Readonly<Record<RuleSetName, number>> = { modern: 300, classic: 100, retro: 100 };

export interface LandingsRun {
  readonly seed: number;
  readonly rules: RuleSetName;
  readonly pieces: number;
  readonly conditions: Conditions;
  /** Each player's link stalls for 2 s once a minute. */
  readonly stall?: Direction;
  readonly without?: "horizon" | "credit";
}

export interface LandingsReport {
  compared: number;
  misplaced: number;
  /** Rows that each seat received. */
  garbage: [number, number];
  waitedPercent: number;
  piecesPerSecond: number;
}

/** Two players with prediction play match after match. Did each piece lock where its player was shown it landing? */
export async function runLandings({
  seed,
  rules,
  pieces,
  conditions,
  stall,
  without,
}: LandingsRun): Promise<LandingsReport> {
  const world = new World(seed, without === "credit" ? { limits: { lagCreditFrames: 0 } } : {});
  const horizonFrames = without === "horizon" ? Number.POSITIVE_INFINITY : undefined;
  const people = ["Ada", "Bob"].map((name) => world.person(name, conditions, { horizonFrames }));
  const clients = people.map(({ client }) => client);
  const players = clients.map((client) => new SimulatedPlayer(client, world.draw));
  for (const { act } of players) world.actors.add(act);
  for (const { route } of stall ? people : []) {
    let frame = world.draw(STALL_EVERY_FRAMES);
    world.actors.add(() => stall && ++frame % STALL_EVERY_FRAMES === 0 && route.stall(stall, STALL_MS));
  }

  const percent = GARBAGE_PERCENT[rules];
  const report: LandingsReport = { compared: 0, misplaced: 0, garbage: [0, 0], waitedPercent: 0, piecesPerSecond: 0 };
  while (report.compared < pieces) {
    await world.seat(itemAt(clients, 0), itemAt(clients, 1), {
      rules,
      settings: { garbagePercent: [percent, percent] },
    });
    for (const player of players) player.newMatch();
    const match = await world.begin(...clients);
    const isLongEnough = () => match.boards.every(({ frame }) => frame >= LONGEST_MATCH_FRAMES);
    const hasEnough = () => match.boards.reduce((sum, board) => sum + board.pieces, report.compared) >= pieces;
    await world.until(() => match.result ?? (isLongEnough() || hasEnough()), 2 * LONGEST_MATCH_FRAMES);
    for (const client of clients) client.leave();
    await world.until(() => match.result);

    checkReplay(match);
    for (const [seat, locked] of serverLandings(match).entries()) {
      const { compared, misplaced } = compareLandings(itemAt(players, seat).shownLandings, locked);
      report.compared += compared;
      report.misplaced += misplaced;
    }
    for (const entry of match.log) {
      if (entry[0] === "attack")
        for (const seat of [0, 1] as const) report.garbage[seat] += itemAt(entry[2], seat).length;
    }
  }
  const total = (field: "frames" | "waitedFrames") => players.reduce((sum, player) => sum + player[field], 0);
  report.waitedPercent = (100 * total("waitedFrames")) / total("frames");
  report.piecesPerSecond = (FRAMES_PER_SECOND * report.compared) / total("frames");
  return report;
}
