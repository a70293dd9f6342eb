import { itemAt } from "@wellduel/engine";
import { type ClientMessageOf, Refusal } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { Player, RosterView } from "./roster.ts";
import type { Rounds, RunStep } from "./rounds.ts";

/** Just long enough to read the first pieces. */
const RESTART_COUNTDOWN_MS = 1000;

function checkHoldsSeat({ seats }: Player, seat: number): void {
  if (!seats.includes(seat)) throw new Refusal("not_your_seat", { given: String(seat) });
}

/** A player's commands during a match. */
export class PlayCommands {
  constructor(
    private readonly roster: Pick<RosterView, "playerOf" | "requirePlayer" | "size">,
    private readonly rounds: Rounds,
    private readonly run: RunStep,
  ) {}

  input(client: Client, input: ClientMessageOf<"input">): void {
    const player = this.roster.requirePlayer(client);
    const seat = input.seat ?? itemAt(player.seats, 0);
    checkHoldsSeat(player, seat);
    this.run(() => this.rounds.current?.hosted.input(player, seat, input));
  }

  keys(client: Client, { epoch, frame, inputs }: Omit<ClientMessageOf<"keys">, "type">): void {
    const player = this.roster.requirePlayer(client);
    for (const { seat } of inputs) checkHoldsSeat(player, seat);
    this.run(() => this.rounds.current?.hosted.stamp(player, epoch, inputs, frame));
  }

  controlsChanged(client: Client): void {
    const player = this.roster.playerOf(client);
    if (player && this.rounds.matchIsOn) this.run(() => this.rounds.current?.hosted.openEpoch(player));
  }

  requestPause(client: Client, paused: boolean): void {
    const player = this.roster.requirePlayer(client);
    this.run(() => this.rounds.requestPause(player, paused));
  }

  /** Gives up any match that the client is playing, and keeps its seat. `next` runs once the result is announced. */
  forfeit(client: Client, next: () => void): Promise<void> | undefined {
    const player = this.roster.playerOf(client);
    if (player) this.run(() => this.rounds.forfeit(player, "forfeit"));
    return this.rounds.current?.storing?.then(next) ?? void next();
  }

  /** Ends the client's match with no winner, unless it has an opponent who would lose a win by that. */
  abandon(client: Client): void {
    if (this.roster.playerOf(client) && !this.rounds.hasOpponent(client)) this.run(() => this.rounds.abandon());
  }

  restart(client: Client): Promise<void> | undefined {
    const { roster, rounds } = this;
    const { address } = roster.requirePlayer(client);
    if (roster.size > 1) throw new Refusal("not_solo");
    rounds.checkMayStart(address);
    rounds.discardIfStorageIsShort(client);
    return this.forfeit(client, () => {
      if (roster.playerOf(client)) this.run(() => rounds.start({ countdownMs: RESTART_COUNTDOWN_MS }));
    });
  }
}
