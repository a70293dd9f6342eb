import { Refusal } from "@wellduel/protocol";
import type { Runtime } from "../support/runtime.ts";
import type { HostView } from "./host.ts";
import type { Player, Roster } from "./roster.ts";
import type { Rounds } from "./rounds.ts";
import type { SeatQueue } from "./seat-queue.ts";

/** A game that no other person plays in or waits for is paused when its player drops, and kept much longer than a seat. */
export class KeptGame {
  constructor(
    private readonly roster: Pick<Roster, "players" | "disconnect" | "isAttended">,
    private readonly rounds: Pick<Rounds, "current" | "matchIsOn" | "setPaused">,
    private readonly seatQueue: Pick<SeatQueue, "waiting">,
    private readonly host: Pick<HostView, "current">,
    private readonly limits: Runtime["limits"],
  ) {}

  /** A game is being kept, and nobody is looking at it. */
  get isUnattended(): boolean {
    return this.#keptPlayer !== undefined && !this.roster.isAttended;
  }

  dropped(player: Player): void {
    try {
      if (player === this.#onlyPerson) this.rounds.setPaused(true, player.address);
    } catch (error) {
      // An address that may not pause just now has its seat kept for the usual time.
      if (!(error instanceof Refusal)) throw error;
    }
  }

  /** Call it after the roster or the round changes. */
  reconcile(): void {
    const { reclaimMs, keptGameMs } = this.limits;
    for (const player of this.roster.players) {
      const keptMs = player.reclaim && (player === this.#keptPlayer ? keptGameMs : reclaimMs);
      if (keptMs !== null && keptMs !== player.reclaim?.keptMs) this.roster.disconnect(player, keptMs);
    }
  }

  /** Any client can say that it is a bot, so only the server's own count as no person. A host who watches is waiting too. */
  get #onlyPerson(): Player | undefined {
    const [person, other] = this.roster.players.filter(({ botLevel }) => !botLevel);
    const isAwaited = this.seatQueue.waiting.length > 0 || this.host.current?.person !== person?.person;
    return this.rounds.matchIsOn && !other && !person?.bot && !person?.sitsOut && !isAwaited ? person : undefined;
  }

  get #keptPlayer(): Player | undefined {
    const person = this.rounds.current?.isSuspended ? this.#onlyPerson : undefined;
    return person?.reclaim ? person : undefined;
  }
}
