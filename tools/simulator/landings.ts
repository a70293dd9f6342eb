import { FRAMES_PER_SECOND, hasManySeats, itemAt, RULE_SET_NAMES, type RuleSetName } from "@wellduel/engine";
import { randomHandling, randomRuleChanges } from "@wellduel/protocol/testing";
import { aimOrFollow } from "./aiming.ts";
import { checkReplay, compareLandings, serverLandings } from "./match-log.ts";
import type { Conditions, Direction } from "./network.ts";
import { SimulatedPlayer } from "./player.ts";
import { type PaceChoice, World } from "./world.ts";

const STALL_MS = 2000;
const STALL_EVERY_FRAMES = 3600;
const AIM_EVERY_FRAMES = 300;
/** Two even players can last a long time. A match is given up after this, so that runs have many. */
const LONGEST_MATCH_FRAMES = 5 * 3600;
/** Of those who are out, so many stay to watch and the rest leave. Decoding for a crowd would take most of a run's time. */
const MOST_WATCHING = 8;

/** The simulated player clears mostly singles, which send nothing in modern, so there its attacks are scaled up. */
const GARBAGE_PERCENT: Readonly<Record<RuleSetName, number>> = { modern: 300, league: 300, classic: 100, retro: 100 };

export interface LandingsRun {
  readonly seed: number;
  readonly pace: PaceChoice;
  /** With `custom`, each match has a random preset and random changes to it. */
  readonly rules: RuleSetName | "custom";
  /** In each match, each player has a random handling in fractions of a frame. */
  readonly hasFineHandling?: boolean;
  readonly boards: number;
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
  garbage: number[];
  /** With many boards: how often a board changed its target, and how many were knocked out by another's garbage. */
  retargets: number;
  knockouts: number;
  waitedPercent: number;
  piecesPerSecond: number;
}

/** Players with prediction play match after match. Did each piece lock where its player was shown it landing? */
export async function runLandings({
  seed,
  pace,
  rules,
  hasFineHandling,
  boards,
  pieces,
  conditions,
  stall,
  without,
}: LandingsRun): Promise<LandingsReport> {
  const world = new World(seed, without === "credit" ? { limits: { lagCreditFrames: 0 } } : {}).withPace(pace);
  const horizonFrames = without === "horizon" ? Number.POSITIVE_INFINITY : undefined;
  const people = Array.from({ length: boards }, (_, index) => world.person(`P${index}`, conditions, { horizonFrames }));
  const clients = people.map(({ client }) => client);
  const players = clients.map((client) => new SimulatedPlayer(client, world.draw, hasFineHandling));
  for (const { act } of players) world.actors.add(act);
  for (const client of hasManySeats(boards) ? clients : [])
    world.actors.add(() => world.draw(AIM_EVERY_FRAMES) === 0 && aimOrFollow(client, world.draw));
  if (boards > MOST_WATCHING)
    world.actors.add(() => {
      const watching = clients.filter(({ room, isPlaying }) => room?.phase === "playing" && !isPlaying);
      for (const client of watching.slice(MOST_WATCHING)) client.leave();
    });
  for (const { route } of stall ? people : []) {
    let frame = world.draw(STALL_EVERY_FRAMES);
    world.actors.add(() => stall && ++frame % STALL_EVERY_FRAMES === 0 && route.stall(stall, STALL_MS));
  }

  const report = { compared: 0, misplaced: 0, garbage: clients.map(() => 0), retargets: 0, knockouts: 0 };
  while (report.compared < pieces) {
    const preset = rules === "custom" ? itemAt(RULE_SET_NAMES, world.draw(RULE_SET_NAMES.length)) : rules;
    const custom = rules === "custom" ? randomRuleChanges(world.draw) : undefined;
    const settings = { garbagePercent: clients.map(() => GARBAGE_PERCENT[preset]), custom };
    await world.seat(itemAt(clients, 0), clients.slice(1), { rules: preset, seats: boards, settings });
    if (hasFineHandling)
      for (const client of clients) client.send({ type: "controls", handling: randomHandling(world.draw) });
    const seats = clients.map(({ room }) => room?.you[0] ?? 0);
    for (const player of players) player.newMatch();
    const match = await world.begin(...clients);
    const isLongEnough = () => match.boards.every(({ frame, end }) => end || frame >= LONGEST_MATCH_FRAMES);
    const hasEnough = () => match.boards.reduce((sum, board) => sum + board.pieces, report.compared) >= pieces;
    await world.until(() => match.result ?? (isLongEnough() || hasEnough()), 2 * LONGEST_MATCH_FRAMES);
    for (const client of clients) client.leave();
    await world.until(() => match.result);

    checkReplay(match);
    for (const [seat, locked] of serverLandings(match).entries()) {
      const { compared, misplaced } = compareLandings(itemAt(players, seats.indexOf(seat)).shownLandings, locked);
      report.compared += compared;
      report.misplaced += misplaced;
      report.garbage[seat] = itemAt(report.garbage, seat) + itemAt(match.received, seat);
      report.knockouts += itemAt(match.boards, seat).standing.knockouts;
    }
    report.retargets += match.log.filter(([type]) => type === "target").length;
  }
  const total = (field: "frames" | "waitedFrames") => players.reduce((sum, player) => sum + player[field], 0);
  return {
    ...report,
    waitedPercent: (100 * total("waitedFrames")) / total("frames"),
    piecesPerSecond: (FRAMES_PER_SECOND * report.compared) / total("frames"),
  };
}
