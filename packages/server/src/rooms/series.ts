import type { Cancel, RoomMessage } from "@wellduel/protocol";
import type { Runtime } from "../support/runtime.ts";
import type { RosterView } from "./roster.ts";
import type { Rounds, RunStep } from "./rounds.ts";

/**
 * Starts the later games of a series that `Rounds.startSeries` began, so that nobody can hold it up. It keeps no score:
 * each game's result has that, and is journalled with the room.
 */
export class Series {
  #cancel: Cancel | null = null;

  constructor(
    private readonly roster: Pick<RosterView, "players">,
    private readonly rounds: Pick<Rounds, "current" | "seriesIsOn" | "start">,
    private readonly runtime: Runtime<"clock" | "limits">,
    private readonly run: RunStep,
  ) {}

  /** For the `room` message. */
  get shown(): RoomMessage["series"] {
    const { current: round, seriesIsOn } = this.rounds;
    const game = round?.saved.seriesGame;
    // The last game's result may be waiting for its commit.
    if (game === undefined || (round?.result && !seriesIsOn)) return undefined;
    return { game, nextGameInMs: this.#waitMs || undefined };
  }

  /** Call it after the roster or the round changes. A player who has dropped is waited for as long as their seat is kept. */
  reconcile(): void {
    const waitMs = this.#waitMs;
    this.stop();
    if (waitMs) this.#cancel = this.runtime.clock.after(waitMs, () => this.run(() => this.reconcile()));
    else if (waitMs === 0 && this.roster.players.every(({ client }) => client)) this.rounds.start();
  }

  stop(): void {
    this.#cancel?.();
    this.#cancel = null;
  }

  /** Between two games: how much of the break is left. */
  get #waitMs(): number | undefined {
    const { clock, limits } = this.runtime;
    const sinceMs = this.rounds.seriesIsOn ? this.rounds.current?.announcedMs : undefined;
    return sinceMs === undefined ? undefined : Math.max(0, Math.round(sinceMs + limits.nextGameMs - clock.now()));
  }
}
