import { Client, type ClientSetup, type Dial } from "@wellduel/client-core";
import type { Draw } from "@wellduel/engine";
import type { Clock, ServerMessage, TournamentView } from "@wellduel/protocol";
import { withChange } from "@wellduel/protocol/tournament";

/** Enough to top out from an empty board. */
export const DROPS_TO_LOSE = 16;

interface PlayerSetup {
  readonly dial: Dial;
  readonly clock: Clock;
  readonly draw: Draw;
  readonly greeting: ReturnType<ClientSetup["greeting"]>;
  /** In a game, it tops out at one step in this many. Two who do so on one frame draw. */
  readonly stepsToLose: number;
}

/** Someone at a tournament, on the real `Client`. It makes a profile, says that it is ready, and soon loses each game. */
export class Player {
  readonly client: Client;
  /** As it was last told. */
  view: TournamentView | undefined;
  /** While set, it stays connected and does not say that it is ready. */
  isDistracted = false;
  /** Each result that it was told is stored, as "MATCH WINNER REASON". */
  readonly results = new Set<string>();
  #secret: string | undefined;

  constructor(private readonly setup: PlayerSetup) {
    const { dial, clock, draw, greeting } = setup;
    this.client = new Client({
      dial,
      clock,
      random: () => draw(100) / 100,
      greeting: () => ({ ...greeting, secret: this.#secret }),
      onChange: (message) => message && this.#onMessage(message),
    });
    this.client.start();
  }

  step(): void {
    const { client, setup } = this;
    const { room } = client;
    const seat = room?.seats[room.you[0] ?? -1];
    if (!room || !seat) return;
    if (room.phase === "lobby" && !seat.ready && !this.isDistracted) client.send({ type: "ready" });
    if (room.phase !== "playing" || room.paused || setup.draw(setup.stepsToLose) > 0) return;
    for (let drops = 0; drops < DROPS_TO_LOSE; drops++)
      for (const down of [true, false]) client.send({ type: "input", key: "hard", down });
  }

  /** As when the tournament's page is opened. */
  watch(): void {
    if (this.view) this.client.send({ type: "watchTournament", code: this.view.code });
  }

  #onMessage(message: ServerMessage): void {
    const { name, bot } = this.setup.greeting;
    if (message.type === "welcome" && !this.#secret && !bot) this.client.send({ type: "claim", name });
    if (message.type === "welcome") this.watch();
    if (message.type === "profile") this.#secret ??= message.secret;
    if (message.type === "tournament") this.view = message;
    if (message.type === "tournamentChange" && this.view) this.view = withChange(this.view, message);
    const result = message.type === "room" ? message.result : undefined;
    if (result?.stored) this.results.add(`${result.match} ${result.winner} ${result.reason}`);
  }
}
