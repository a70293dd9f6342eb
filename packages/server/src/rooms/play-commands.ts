import { hasManySeats, itemAt, type Strategy } from "@wellduel/engine";
import { type ClientMessageOf, type PracticeAction, Refusal } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { HostView } from "./host.ts";
import type { PauseLimit } from "./pause-limit.ts";
import type { Practice } from "./practice.ts";
import type { Player, RosterView } from "./roster.ts";
import type { Rounds, RunStep } from "./rounds.ts";

/** Just long enough to read the first pieces. */
const RESTART_COUNTDOWN_MS = 1000;

function checkHoldsSeat({ seats }: Player, seat: number): void {
  if (!seats.includes(seat)) throw new Refusal("not_your_seat", { given: String(seat) });
}

interface PlayParts {
  readonly roster: Pick<RosterView, "playerOf" | "requirePlayer" | "size">;
  readonly rounds: Rounds;
  readonly practice: Pick<Practice, "apply">;
  readonly host: Pick<HostView, "is">;
  readonly pauseLimit: Pick<PauseLimit, "checkMayPause"> | undefined;
}

/** A player's commands during a match. */
export class PlayCommands {
  private readonly roster: PlayParts["roster"];
  private readonly rounds: Rounds;
  private readonly practice: PlayParts["practice"];
  private readonly host: PlayParts["host"];
  private readonly pauseLimit: PlayParts["pauseLimit"];

  constructor(
    { roster, rounds, practice, host, pauseLimit }: PlayParts,
    private readonly run: RunStep,
  ) {
    [this.roster, this.rounds, this.practice, this.host, this.pauseLimit] = [
      roster,
      rounds,
      practice,
      host,
      pauseLimit,
    ];
  }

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

  practise(client: Client, action: PracticeAction): void {
    const player = this.roster.requirePlayer(client);
    this.run(() => this.practice.apply(player, action));
  }

  controlsChanged(client: Client): void {
    const player = this.roster.playerOf(client);
    if (player && this.rounds.matchIsOn) this.run(() => this.rounds.current?.hosted.openEpoch(player));
  }

  aim(client: Client, at: number | Strategy): void {
    const player = this.roster.requirePlayer(client);
    this.run(() => {
      if (player.sitsOut || !this.rounds.current?.hosted.aim(player, itemAt(player.seats, 0), at))
        throw new Refusal("bad_target");
    });
  }

  follow(client: Client, seats: readonly number[]): void {
    const hosted = this.rounds.current?.hosted;
    const player = this.roster.playerOf(client);
    if (!hosted || !hasManySeats(this.roster.size)) throw new Refusal("bad_follow");
    const { boards, rules, result } = hosted.match;
    const isInPlay = player && !player.sitsOut && !result && player.seats.some((seat) => !boards[seat]?.end);
    if (isInPlay || seats.some((seat) => (rules.sides[seat] ?? null) === null)) throw new Refusal("bad_follow");
    this.run(() => hosted.follow(client, [...new Set(seats)]));
  }

  /** In a duel both must agree. With many seats the host alone decides. */
  requestPause(client: Client, paused: boolean): void {
    if (hasManySeats(this.roster.size)) {
      if (!this.host.is(client)) throw new Refusal("not_host");
      this.run(() => this.rounds.setPaused(paused, client.connection.address));
      return;
    }
    const player = this.roster.requirePlayer(client);
    if (paused) this.pauseLimit?.checkMayPause();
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
