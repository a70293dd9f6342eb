import { personOfProfile } from "../clients/client.ts";
import type { PairingSetup } from "../journal/snapshot.ts";
import type { AgreementDependencies } from "./rated-agreement.ts";
import type { RoomBots } from "./room-bots.ts";
import { type Roster, SERVER_BOT } from "./roster.ts";
import type { Rounds, RunStep } from "./rounds.ts";

/** Who a seat is reserved for: a profile, or with `botLevel` one of the server's bots. */
export interface ReservedFor {
  readonly id: string;
  readonly name: string;
  readonly botLevel?: number | undefined;
}

interface PairingParts {
  readonly roster: Roster;
  readonly rounds: Pick<Rounds, "current" | "matchOrSeriesIsOn" | "startSeries">;
  readonly bots: Pick<RoomBots, "start" | "stopAll">;
}

/**
 * What makes a room a tournament's: two seats that stay reserved whoever comes and goes, and one series between them.
 * It knows nothing of the tournament, which reads it and decides when the room goes.
 */
export class Pairing {
  #readyByMs: number | undefined;
  /** It is kept here because a result can be cleared, as when a player's profile is deleted. */
  #isOver = false;
  #isAsking = false;

  constructor(
    readonly setup: PairingSetup,
    private readonly parts: PairingParts,
    private readonly dependencies: AgreementDependencies,
    private readonly run: RunStep,
  ) {}

  get stage(): "called" | "playing" | "over" {
    const { current, matchOrSeriesIsOn } = this.parts.rounds;
    return matchOrSeriesIsOn ? "playing" : current || this.#isOver ? "over" : "called";
  }

  /** For the `Starter`: the next match would be the first of a series. */
  get isNeeded(): boolean {
    return this.stage !== "playing";
  }

  get readyByMs(): number | undefined {
    return this.stage === "called" ? this.#readyByMs : undefined;
  }

  /** People only, since it is no fault of a server bot's if it is late. */
  get unreadySeats(): number[] {
    return this.parts.roster.players.flatMap(({ ready, botLevel, seats }) => (ready || botLevel ? [] : seats));
  }

  /** The profiles of the players who are neither in the room nor expected back from a lost connection. */
  get missingProfiles(): string[] {
    return this.parts.roster.players.flatMap(({ client, reclaim, profile }) =>
      client || reclaim ? [] : (profile ?? []),
    );
  }

  /** For a new room. Its bots count against the share of `address`. */
  reserve(players: readonly ReservedFor[], address: string): void {
    const { roster, bots } = this.parts;
    this.run(() => {
      for (const { id, name, botLevel } of players) {
        const who = botLevel
          ? { person: SERVER_BOT, profile: null, bot: true, botLevel, address }
          : { person: personOfProfile(id), profile: id, bot: false };
        bots.start(roster.seat({ names: [name], ...who }), null);
      }
      roster.setWins(this.setup.wins);
    });
  }

  /** The room only shows it. */
  showDeadline(readyByMs: number): void {
    this.#readyByMs = readyByMs;
    this.run(() => {});
  }

  /** Call it while both are ready. A pair who may have no more rated series today play unrated. */
  start(): void {
    const { roster, rounds } = this.parts;
    const { pairLimit, reportFault } = this.dependencies;
    const profiles = roster.players.flatMap(({ profile }) => profile ?? []);
    if (this.stage !== "called" || this.#isAsking) return;
    if (!this.setup.rated || !pairLimit || profiles.length < roster.size) {
      rounds.startSeries({ rated: false, wins: this.setup.wins });
      return;
    }
    this.#isAsking = true;
    const onAnswer = (answer: Awaited<ReturnType<typeof pairLimit.take>>) => {
      const slot = "giveBack" in answer ? answer : null;
      this.#isAsking = false;
      if (roster.players.filter(({ ready }) => ready).length < roster.size) slot?.giveBack();
      else rounds.startSeries({ rated: slot !== null, wins: this.setup.wins });
    };
    pairLimit.take(profiles).then((answer) => this.run(() => onAnswer(answer)), reportFault);
  }

  /** Call it after the roster or the round changes. A bot is stopped at the end, since its next pairing needs its place in the pool. */
  reconcile(): void {
    const { roster, bots } = this.parts;
    if (this.#isOver || this.stage !== "over") return;
    this.#isOver = true;
    for (const player of roster.players) if (player.botLevel) roster.vacate(player);
    bots.stopAll();
  }
}
