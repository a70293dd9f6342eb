import { Refusal } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { Announcer } from "./announcer.ts";
import type { HostView } from "./host.ts";
import type { RoomBots } from "./room-bots.ts";
import type { Roster } from "./roster.ts";
import type { Rounds, RunStep } from "./rounds.ts";
import type { SeatQueue } from "./seat-queue.ts";
import type { Seating } from "./seating.ts";
import type { SetupChange } from "./setup.ts";

interface LobbyParts {
  readonly code: string;
  readonly roster: Roster;
  readonly rounds: Rounds;
  readonly seatQueue: Pick<SeatQueue, "playerLosingSeat">;
  readonly bots: RoomBots;
  readonly host: Pick<HostView, "is">;
  readonly seating: Pick<Seating, "seat" | "unseat">;
  readonly announcer: Pick<Announcer, "roomChanged">;
}

/** The commands that set up a room's next match and start it. */
export class LobbyCommands {
  constructor(
    private readonly parts: LobbyParts,
    private readonly run: RunStep,
  ) {}

  configure(client: Client, change: SetupChange): void {
    const { roster, rounds, seatQueue, host } = this.parts;
    if (!host.is(client)) throw new Refusal(roster.playerOf(client) ? "not_host" : "not_seated");
    rounds.checkNoMatchIsOn();
    // A change clears the result, and with it the turn of whoever is next.
    if (seatQueue.playerLosingSeat) throw new Refusal("seat_promised");
    this.run(() => rounds.configure(change));
  }

  addBot(client: Client, level: number, replacedSeat?: number): void {
    const { code, roster, rounds, bots, seating } = this.parts;
    bots.checkMayChange(client);
    rounds.checkNoMatchIsOn();
    rounds.checkMayStart(client.connection.address);
    this.run(() => {
      if (replacedSeat !== undefined) this.#removeBot(replacedSeat);
      if (roster.freeSeats.length === 0) throw new Refusal("room_full", { given: code });
      const player = seating.seat(bots.reserve(level, client));
      roster.disconnect(player);
      bots.start(player, client);
    });
  }

  removeBot(client: Client, seat: number): void {
    this.parts.bots.checkMayChange(client);
    this.parts.rounds.checkNoMatchIsOn();
    this.run(() => this.#removeBot(seat));
  }

  setReady(client: Client, ready: boolean): void {
    const { roster, rounds, seatQueue, announcer } = this.parts;
    const player = roster.requirePlayer(client);
    if (rounds.matchIsOn || player.ready === ready) return;
    if (ready && seatQueue.playerLosingSeat === player && !player.bot) throw new Refusal("seat_promised");
    if (ready) rounds.checkMayStart(player.address);
    roster.update(player, { ready });
    // There is no rematch while someone waits for the loser's seat.
    this.run(() => (!seatQueue.playerLosingSeat && rounds.startIfAllReady()) || announcer.roomChanged());
  }

  /** For two who were seated by quick match. */
  startQuickMatch(): void {
    const { roster, rounds } = this.parts;
    this.run(() => rounds.start({ rated: roster.players.every(({ profile }) => profile !== null) }));
  }

  #removeBot(seat: number): void {
    const { roster, bots, seating } = this.parts;
    const player = roster.at(seat);
    if (!player || !bots.has(player)) throw new Refusal("not_a_bot", { given: String(seat) });
    seating.unseat(player);
    bots.stopUnseated();
  }
}
