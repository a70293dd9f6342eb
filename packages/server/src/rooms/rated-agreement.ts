import { encodeRefusal, Refusal } from "@wellduel/protocol";
import type { PairLimit } from "../limits/pair-limit.ts";
import type { Player, Roster } from "./roster.ts";
import type { Rounds, RunStep } from "./rounds.ts";

export interface AgreementDependencies {
  /** Absent on a server that stores nothing. */
  readonly pairLimit: Pick<PairLimit, "take"> | undefined;
  reportFault(error: unknown): void;
}

/** A seat keeps its profile through a match, though its client may have changed to another, who cannot agree for it. */
const isOwnProfile = ({ profile, client, bot, seats }: Player) =>
  profile !== null && (!client || client.profile === profile) && !bot && seats.length === 1;

function canBeRated(players: readonly Player[]): boolean {
  return players.every(isOwnProfile) && new Set(players.map(({ profile }) => profile)).size === players.length;
}

/** Starts a rated series in a room whose settings ask for one, if both players have agreed and may have one more today. */
export class RatedAgreement {
  #isAsking = false;

  constructor(
    private readonly roster: Pick<Roster, "players" | "clearReadyAndPause">,
    private readonly rounds: Pick<Rounds, "setup" | "matchOrSeriesIsOn" | "startSeries">,
    private readonly dependencies: AgreementDependencies,
    private readonly events: { readonly run: RunStep; changed(): void },
  ) {}

  /** The next match would be the first of a rated series. */
  get isNeeded(): boolean {
    return this.rounds.setup.settings.rated === true && !this.rounds.matchOrSeriesIsOn;
  }

  /** Throws a refusal unless those who are seated could play a rated series. */
  checkPlayers(): void {
    if (!this.dependencies.pairLimit || !canBeRated(this.roster.players)) throw new Refusal("rated_players");
  }

  /** A `ready` that does not name the rating may have been sent before the host asked for it. */
  checkMayBeReady(hasAgreed: boolean): void {
    if (!this.isNeeded) return;
    this.checkPlayers();
    if (!hasAgreed) throw new Refusal("rated_not_agreed");
  }

  /** Call it while both are ready. The database is asked first, so the series starts a moment later, or both are told why not. */
  start(): void {
    const { pairLimit, reportFault } = this.dependencies;
    const pair = this.#readyProfiles;
    if (this.#isAsking) return;
    if (!pairLimit || !canBeRated(this.roster.players)) {
      this.#refuse(new Refusal("rated_players"));
      return;
    }
    this.#isAsking = true;
    const onAnswer = (answer: Awaited<ReturnType<PairLimit["take"]>>) => {
      const stillHolds = this.isNeeded && String(this.#readyProfiles) === String(pair);
      this.#isAsking = false;
      if (answer instanceof Refusal) {
        if (stillHolds) this.#refuse(answer);
      } else if (stillHolds) this.rounds.startSeries({ rated: true });
      else answer.giveBack();
    };
    pairLimit.take(pair).then((answer) => this.events.run(() => onAnswer(answer)), reportFault);
  }

  get #readyProfiles(): string[] {
    return this.roster.players.flatMap(({ ready, profile }) => (ready && profile) || []);
  }

  #refuse(refusal: Refusal): void {
    this.roster.clearReadyAndPause();
    for (const { client } of this.roster.players) client?.connection.reply(encodeRefusal(refusal));
    this.events.changed();
  }
}
