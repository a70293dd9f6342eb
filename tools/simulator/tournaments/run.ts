import { isDeepStrictEqual } from "node:util";
import { type Draw, itemAt } from "@wellduel/engine";
import { MOST_ENTRANTS, PACES, SEEDINGS, TOURNAMENT_FORMATS, type TournamentSettings } from "@wellduel/protocol";
import { openDatabase, storageOn } from "@wellduel/server/storage";
import { audit } from "../../tournament/audit.ts";
import { type Database, storedGames } from "../../tournament/stored-games.ts";
import { ABSENT_MINUTES, Club, STEP_MS } from "./club.ts";
import { correct, INCIDENTS } from "./incidents.ts";

const STEPS_TO_AN_INCIDENT = 10;
const STEPS_TO_RESUME = 20;
const MOST_STEPS = (3 * 3600_000) / STEP_MS;
/** Longer than a seat, a decided room and an entrant's presence are kept. */
const EMPTYING_STEPS = 50_000 / STEP_MS;

export interface Setup extends Pick<TournamentSettings, "pace"> {
  readonly seed: number;
  readonly mostEntrants: number;
}

/** Most are small, which is cheap and where byes and withdrawals meet most. */
function drawSize(draw: Draw, most: number): number {
  const roll = draw(100);
  return 2 + draw(Math.min(most, roll < 78 ? 6 : roll < 96 ? 12 : 64) - 1);
}

async function begin(club: Club, { seed, pace, mostEntrants }: Setup): Promise<void> {
  const { draw, organiser, players } = club;
  const format = itemAt(TOURNAMENT_FORMATS, seed % TOURNAMENT_FORMATS.length);
  const size = drawSize(draw, Math.min(mostEntrants, MOST_ENTRANTS[format]));
  const bots = draw(5) === 0 ? 1 + draw(2) : 0;
  if (draw(3) === 0 && bots < size) players.push(organiser);
  while (players.length < size - bots) players.push(club.newPlayer(`Player ${players.length}`));
  await club.settle();
  organiser.client.send({
    ...{ type: "createTournament", title: "Cup", format, pace },
    ...{ firstTo: draw(3) === 0 ? 2 : 1, finalFirstTo: 1 + draw(2), thirdPlace: draw(2) === 0 },
    ...{ seeding: club.pick(SEEDINGS), rated: draw(3) === 0, absentMinutes: ABSENT_MINUTES },
  });
  await club.settle();
  const { code } = club.view;
  for (const { client } of players) client.send({ type: "enterTournament", code });
  // Each has its own level, and so its own name.
  for (let level = 1; level <= bots; level++) club.manage({ kind: "addBot", level });
  await club.settle();
  organiser.client.send({ type: "startTournament", code });
  await club.settle();
  for (let steps = 0; steps < 10 && club.view.phase === "open"; steps++) await club.step();
  if (club.view.phase === "open" || club.view.entrants.length !== size)
    throw new Error("It did not start with everyone");
}

async function playOut(club: Club, incidents: number): Promise<void> {
  const { host, organiser, draw } = club;
  let left = incidents;
  const isUpToDate = ({ client, view }: typeof organiser) => client.status === "online" && view?.phase === "over";
  for (let steps = 0; host.isDoomed || ![organiser, ...club.players].every(isUpToDate); steps++) {
    if (steps === MOST_STEPS) throw new Error(`It did not end: ${JSON.stringify(club.view)}`);
    await club.step();
    if (!host.isUp) continue;
    if (club.view.paused && draw(STEPS_TO_RESUME) === 0) club.manage({ kind: "pause", paused: false });
    else if (club.view.phase !== "over" && draw(STEPS_TO_AN_INCIDENT) === 0 && left-- > 0)
      await club.pick(INCIDENTS)?.(club);
    else continue;
    await club.settle();
  }
}

/** Everyone goes home. Gives what the server still has. */
async function leftBehind(club: Club, db: Database, idleTimers: number): Promise<string[]> {
  for (const { client } of [club.organiser, ...club.players.splice(0)]) client.stop();
  const { host, bots } = club;
  const { directory, tournaments, sessions } = host.game;
  const counts = () => ({
    ...{ rooms: directory.size, tournaments: tournaments.size, sessions: sessions.size },
    ...{ bots: bots.size, timers: host.timers - idleTimers },
  });
  for (let steps = 0; steps < EMPTYING_STEPS && Object.values(counts()).some(Boolean); steps++) await club.step();
  const journalled = (await db.selectFrom("live_rooms").select("code").execute()).length;
  return Object.entries({ ...counts(), journalled }).flatMap(([name, count]) => (count ? `${count} ${name} left` : []));
}

async function runOn(db: Database, setup: Setup) {
  const club = new Club(setup.seed * PACES.length + PACES.indexOf(setup.pace), storageOn(db));
  const { host, draw } = club;
  await host.start();
  await club.step();
  const idleTimers = host.timers;
  await begin(club, setup);
  await playOut(club, 3 + draw(4 + club.view.entrants.length));
  if (draw(4) === 0) {
    correct(club);
    await club.settle();
    if (club.view.phase === "running") club.happened.push("reopened by a correction");
    await playOut(club, 1);
  }
  await club.step();

  const { view, players, defaults } = club;
  const games = await storedGames(db);
  const problems = audit(view, { games, defaults, announced: players.flatMap(({ results }) => [...results]) });
  if (!players.every((player) => isDeepStrictEqual(player.view?.pairings, view.pairings)))
    problems.push("the players were not all told the same");
  problems.push(...(await leftBehind(club, db, idleTimers)));
  if (problems.length > 0)
    throw new Error(`${problems.join("; ")}\n${JSON.stringify({ acts: view.acts, defaults, games })}`);
  return { view, games, defaults, happened: [...club.happened, ...Array<string>(host.kills).fill("crashes")] };
}

/** One tournament on the real server and SQLite, with incidents. It throws if a check fails, and gives what happened. */
export async function runTournament(setup: Setup) {
  const db = await openDatabase(":memory:");
  const outcome = await runOn(db, setup);
  // Not after a failure, which may leave calls under way: libsql aborts the process if a closed database is used.
  await db.destroy();
  return outcome;
}
