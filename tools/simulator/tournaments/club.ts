import type { Draw } from "@wellduel/engine";
import { seededDraw } from "@wellduel/engine/testing";
import { botName, DELETED_NAME, type OrganiserAction, type TournamentView } from "@wellduel/protocol";
import { VirtualClock } from "@wellduel/protocol/testing";
import type { BotSupplier, Storage } from "@wellduel/server";
import type { Default } from "../../tournament/audit.ts";
import { Player } from "../../tournament/player.ts";
import { Host } from "./host.ts";

export const STEP_MS = 500;
export const ABSENT_MINUTES = 1;
const STEPS_TO_LOSE = 3;
const LONGEST_OUTAGE_STEPS = 8;

/** A server and the people at one tournament on it, all from one seed. It checks at every step what must always hold. */
export class Club {
  readonly clock = new VirtualClock();
  readonly draw: Draw;
  readonly host: Host;
  #organiser: Player | undefined;
  readonly players: Player[] = [];
  readonly bots = new Set<Player>();
  readonly defaults: Default[] = [];
  /** What has happened that the stored tournament does not show. */
  readonly happened: string[] = [];
  /** By profile, the last time that it was not there to press Ready. */
  readonly #missedMs = new Map<string | undefined, number>();
  /** The pairings that stand decided by absence, and the entrants who are withdrawn. */
  #seen = { absences: new Set<number>(), withdrawn: new Set<number>() };
  #mayHaveChanged = false;

  constructor(
    seed: number,
    readonly storage: Storage,
  ) {
    this.draw = seededDraw(seed);
    const watched: Storage = {
      call: (name, ...values) => {
        this.#mayHaveChanged ||= name === "changeTournament";
        return storage.call(name, ...values);
      },
    };
    this.host = new Host(this.clock, this.draw, watched, { bots: { nameOf: botName, start: this.#startBot } });
  }

  /** They connect when first needed. */
  get organiser(): Player {
    this.#organiser ??= this.newPlayer("Organiser");
    return this.#organiser;
  }

  /** As the organiser sees it. */
  get view(): TournamentView {
    if (!this.organiser.view) throw new Error("The organiser has been sent no tournament");
    return this.organiser.view;
  }

  /** One in four is a plain client, which is sent whole views. */
  newPlayer(name: string): Player {
    const { clock, draw, host } = this;
    const greeting = { name, ...(draw(4) === 0 && { features: ["tournaments"] }) };
    return new Player({ dial: host.dial, clock, draw, greeting, stepsToLose: STEPS_TO_LOSE });
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items.length > 0 ? items[this.draw(items.length)] : undefined;
  }

  manage(action: OrganiserAction): void {
    this.organiser.client.send({ type: "manageTournament", code: this.view.code, action });
  }

  async step(): Promise<void> {
    const { host, clock, draw } = this;
    if (!host.isUp && draw(LONGEST_OUTAGE_STEPS) === 0) await host.start();
    for (const player of [...this.players, ...this.bots]) player.step();
    await host.settle();
    clock.advance({ ms: STEP_MS });
    for (const { client, isDistracted } of this.players)
      if (isDistracted || client.status === "stopped") this.#missedMs.set(client.profile?.id, clock.now());
    await this.settle();
  }

  async settle(): Promise<void> {
    await this.host.settle();
    if (this.host.isUp) this.#checkRooms();
    else this.bots.clear();
    if (this.#mayHaveChanged) await this.noteDefaults();
  }

  /** Absences and withdrawals are stored without their times, which the audit needs. */
  async noteDefaults(): Promise<void> {
    const [atMs, before] = [Math.round(this.clock.now()), this.#seen];
    const { pairings = [], entrants = [] } = (await this.storage.call("readTournament", this.view.code))?.state ?? {};
    this.#mayHaveChanged = false;
    this.#seen = { absences: new Set(), withdrawn: new Set() };
    for (const [pairing, { outcome, players }] of pairings.entries()) {
      if (outcome?.reason !== "absent") continue;
      this.#seen.absences.add(pairing);
      if (before.absences.has(pairing)) continue;
      this.defaults.push({ kind: "absence", atMs, pairing, winner: outcome.winner });
      for (const loser of players.flatMap((each) => (each === outcome.winner ? [] : (entrants[each ?? -1] ?? []))))
        if (atMs - (this.#missedMs.get(loser.id) ?? Number.NEGATIVE_INFINITY) > ABSENT_MINUTES * 60_000)
          throw new Error(`${loser.name} lost pairing ${pairing} as absent, and was there all the time`);
    }
    for (const [entrant, { withdrawn }] of entrants.entries()) {
      if (withdrawn) this.#seen.withdrawn.add(entrant);
      if (withdrawn && !before.withdrawn.has(entrant)) this.defaults.push({ kind: "withdrawal", atMs, entrant });
    }
  }

  /** From the rooms themselves, whatever the tournament says of them. */
  #checkRooms(): void {
    const inUse = this.host.game.directory.rooms.filter(({ pairing }) => pairing?.stage !== "over");
    const names = inUse.flatMap(({ view }) => view.adminRow.players).filter((name) => name !== DELETED_NAME);
    const twice = names.find((name, index) => names.indexOf(name) !== index);
    if (twice) throw new Error(`${twice} is in two matches at once`);
  }

  /** It plays as the people do, which costs far less than a real bot. */
  readonly #startBot: BotSupplier["start"] = (level, token, connect) => {
    const { clock, draw, host, bots } = this;
    const greeting = { name: botName(level), bot: true };
    const bot = new Player({ dial: host.dialThrough(connect), clock, draw, greeting, stepsToLose: STEPS_TO_LOSE });
    bot.client.enter({ type: "resume", token });
    bots.add(bot);
    return () => {
      bots.delete(bot);
      bot.client.stop();
    };
  };
}
