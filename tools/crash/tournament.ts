import { setTimeout as sleep } from "node:timers/promises";
import type { Dial } from "@wellduel/client-core";
import { itemAt } from "@wellduel/engine";
import { seededDraw } from "@wellduel/engine/testing";
import { FEATURES, systemClock, type TournamentFormat, type TournamentView } from "@wellduel/protocol";
import { until } from "../common/wait.ts";
import { audit } from "../tournament/audit.ts";
import { Player } from "../tournament/player.ts";
import { type Database, storedGames } from "../tournament/stored-games.ts";

export const ENTRANTS = 32;
const STEP_MS = 250;
const STEPS_TO_LOSE = 8;
const SETUP_MS = 30_000;
/** Far longer than it takes with the most faults. */
const LONGEST_MS = 20 * 60_000;

/** A tournament of 32 on real sockets, whose players play on through whatever is done to their server. */
export class PlayedTournament {
  readonly players: readonly Player[];
  readonly #steps: NodeJS.Timeout;
  readonly #endMs = performance.now() + LONGEST_MS;

  /** Number 0 also organises it. In a cluster, every other player is forwarded. */
  constructor(dialFor: (number: number) => Dial, seed: number) {
    this.players = Array.from({ length: ENTRANTS }, (_, number) => {
      const features = FEATURES.filter((feature) => feature !== "redirect" || number % 2 === 0);
      // Each profile needs a name of its own, and one server may see several of these tournaments.
      const id = seed * ENTRANTS + number;
      return new Player({
        ...{ dial: dialFor(number), clock: systemClock, draw: seededDraw(id) },
        ...{ greeting: { name: `Player ${id}`, features }, stepsToLose: STEPS_TO_LOSE },
      });
    });
    this.#steps = setInterval(() => this.players.forEach((player) => void player.step()), STEP_MS);
  }

  get view(): TournamentView {
    const { view } = itemAt(this.players, 0);
    if (!view) throw new Error("The tournament was not created.");
    return view;
  }

  get decided(): number {
    return this.view.pairings.filter(({ status }) => status === "over").length;
  }

  /** It has not ended for everyone, and may yet. */
  get isOn(): boolean {
    return performance.now() < this.#endMs && this.players.some(({ view }) => view?.phase !== "over");
  }

  async start(format: TournamentFormat): Promise<void> {
    const { players } = this;
    const organiser = itemAt(players, 0);
    await until(() => players.every(({ client }) => client.profile), SETUP_MS);
    organiser.client.send({ type: "createTournament", title: "Cup", format, firstTo: 2, rated: true });
    await until(() => organiser.view, SETUP_MS);
    const { code } = this.view;
    for (const { client } of players) client.send({ type: "enterTournament", code });
    if (!(await until(() => this.view.entrants.length === ENTRANTS, SETUP_MS))) throw new Error("Not all could enter.");
    organiser.client.send({ type: "startTournament", code });
    if (!(await until(() => this.view.phase === "running", SETUP_MS))) throw new Error("It did not start.");
  }

  async playOut(): Promise<void> {
    while (this.isOn) await sleep(STEP_MS);
  }

  stop(): void {
    clearInterval(this.#steps);
    for (const { client } of this.players) client.stop();
  }

  /** The audit is told of no absence, so a pairing that a fault has cost someone without a game is a problem too. */
  async check(db: Database) {
    const { view, players } = this;
    const games = await storedGames(db);
    const played = view.pairings.filter(({ reason }) => reason !== "bye");
    const announced = [...new Set(players.flatMap(({ results }) => [...results]))];
    const problems = view.phase === "over" ? audit(view, { games, announced }) : ["it did not end"];
    const forfeits = played.filter(({ reason }) => reason !== "played").length;
    if (forfeits > 0) problems.push(`${forfeits} pairings were decided without being played out`);
    const rated = await db.selectFrom("profiles").select(["id", "rated_matches"]).execute();
    for (const { id, name, wins, losses } of view.entrants)
      if (rated.find((profile) => profile.id === id)?.rated_matches !== wins + losses)
        problems.push(`${name} was not rated once for each pairing`);
    return { problems, figures: `${played.length} pairings and ${games.length} games, each counted once` };
  }
}
