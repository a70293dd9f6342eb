import { hasManySeats } from "@wellduel/engine";
import { type Cancel, Refusal } from "@wellduel/protocol";
import type { Runtime } from "../support/runtime.ts";
import type { RatedAgreement } from "./rated-agreement.ts";
import type { Player, RosterView } from "./roster.ts";
import type { Rounds, RunStep } from "./rounds.ts";
import type { SeatQueue } from "./seat-queue.ts";

/** Starts a match: when a full room is ready, when the host says so, or with many seats a while after most are ready. */
export class Starter {
  #countdown: { readonly endsMs: number; readonly cancel: Cancel } | null = null;

  constructor(
    private readonly roster: Pick<RosterView, "players" | "freeSeats" | "size">,
    private readonly rounds: Pick<Rounds, "setup" | "current" | "matchIsOn" | "start">,
    private readonly seatQueue: Pick<SeatQueue, "playerLosingSeat">,
    private readonly agreement: Pick<RatedAgreement, "isNeeded" | "start">,
    private readonly runtime: Runtime<"clock" | "limits">,
    private readonly run: RunStep,
  ) {}

  /** When the match starts without those who are not ready. */
  get startsMs(): number | undefined {
    return this.#countdown?.endsMs;
  }

  /** With those who are ready. */
  start(): void {
    if (this.seatQueue.playerLosingSeat) throw new Refusal("seat_promised");
    if (!this.#hasEnoughSides) throw new Refusal("one_side");
    this.stop();
    if (this.agreement.isNeeded) this.agreement.start();
    else this.rounds.start({ players: this.#ready });
  }

  /** Call it after the roster or the round changes. There is no rematch while someone waits for a loser's seat. */
  reconcile(): void {
    const { roster, rounds, seatQueue, runtime } = this;
    const mayStart = !rounds.matchIsOn && this.#hasEnoughSides && !seatQueue.playerLosingSeat;
    const awaitsNobody = roster.freeSeats.length === 0 || this.#isWithinSeries;
    if (mayStart && awaitsNobody && roster.players.every(({ ready }) => ready)) this.start();
    else if (!mayStart || !hasManySeats(roster.size) || !this.#areMostReady) this.stop();
    else if (!this.#countdown) {
      const cancel = runtime.clock.after(runtime.limits.autoStartMs, () => this.run(() => this.start()));
      this.#countdown = { endsMs: runtime.clock.now() + runtime.limits.autoStartMs, cancel };
    }
  }

  stop(): void {
    this.#countdown?.cancel();
    this.#countdown = null;
  }

  get #ready(): Player[] {
    return this.roster.players.filter(({ ready }) => ready);
  }

  /** A series that began with free seats does not wait for them to be taken. */
  get #isWithinSeries(): boolean {
    const result = this.rounds.current?.result;
    return (
      this.rounds.setup.settings.firstTo > 0 && result !== undefined && result.winner !== null && !result.seriesWon
    );
  }

  get #hasEnoughSides(): boolean {
    const sides = new Set(this.#ready.flatMap(({ team, seats }) => team ?? seats));
    return sides.size >= Math.min(2, this.roster.size);
  }

  /** The server's bots are always ready, so they have a say only where nobody else is seated. */
  get #areMostReady(): boolean {
    const { players } = this.roster;
    const people = players.filter(({ botLevel }) => !botLevel);
    const voters = people.length > 0 ? people : players;
    return 2 * voters.filter(({ ready }) => ready).length > voters.length;
  }
}
