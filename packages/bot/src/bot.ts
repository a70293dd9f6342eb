import { Client, type Dial, type Entry } from "@wellduel/client-core";
import type { Draw } from "@wellduel/engine";
import { type Cancel, type Clock, FRAME_MS, type RoomMessage, type ServerMessage } from "@wellduel/protocol";
import { BoardController } from "./board-controller.ts";
import type { Level } from "./levels.ts";
import type { Thinker } from "./position.ts";

/** Between two bots' matches, so that whoever watches can read the result. */
const REMATCH_MS = 5000;

/** Two of a server's bots stop here, or at the end of the room's series, so that a forgotten tab does not keep them playing for ever. */
const BOT_SERIES_WINS = 5;

interface BotSetup {
  readonly dial: Dial;
  readonly clock: Clock;
  readonly draw: Draw;
  readonly name: string;
  readonly password?: string | undefined;
  readonly level: Omit<Level, "search">;
  readonly thinker: Thinker;
  onChange?(message: ServerMessage | null): void;
}

/** An ordinary client that is played by a program. It is always ready, and agrees to any pause. */
export class Bot {
  readonly client: Client;
  #match: { readonly echo: object; readonly controller: BoardController } | null = null;
  #cancelFrame: Cancel | null = null;
  #cancelReady: Cancel | null = null;

  constructor(private readonly setup: BotSetup) {
    const { dial, clock, draw, name } = setup;
    this.client = new Client({
      dial,
      clock,
      random: () => draw(100) / 100,
      greeting: () => ({ name, password: setup.password, bot: true, echo: true }),
      onChange: (message) => {
        if (message?.type === "room") this.#answer(message);
        if (this.client.game.prediction && !this.#cancelFrame) this.#frame();
        setup.onChange?.(message);
      },
    });
  }

  start(entry: Entry): void {
    this.client.enter(entry);
    this.client.start();
  }

  stop(): void {
    this.client.leave();
    this.client.stop();
    this.#cancelFrame?.();
    this.#cancelReady?.();
  }

  #answer({ phase, seats, you, result }: RoomMessage): void {
    const own = seats.find((_, seat) => you.includes(seat));
    const asked = seats.some((each) => each !== own && each?.wantsPause);
    const matchIsOn = phase === "countdown" || phase === "playing";
    if (matchIsOn && own?.wantsPause !== asked) this.client.send({ type: "pause", paused: asked });
    this.#cancelReady?.();
    if (own?.ready || matchIsOn) return;
    const isSeriesOver = result?.seriesWon || seats.some((seat) => seat?.wins === BOT_SERIES_WINS);
    if (isSeriesOver && seats.every((seat) => !seat || seat.botLevel) && result) {
      this.client.leave();
      return;
    }
    const waitMs = phase === "over" && seats.every((seat) => !seat || seat.bot) ? REMATCH_MS : 0;
    this.#cancelReady = this.setup.clock.after(waitMs, () => this.client.send({ type: "ready" }));
  }

  #frame(): void {
    const { game, room } = this.client;
    const echo = game.prediction;
    const seat = room?.you[0];
    this.#cancelFrame = null;
    if (!echo || seat === undefined) return;
    const { clock, thinker, level, draw } = this.setup;
    if (this.#match?.echo !== echo) {
      const board = () => (echo.waiting ? undefined : echo.board(seat));
      const controller = new BoardController({ board, tap: (key) => game.tap(seat, key) }, thinker, level, draw);
      this.#match = { echo, controller };
    }
    this.#cancelFrame = clock.after(FRAME_MS, () => this.#frame());
    game.tick();
    this.#match.controller.step();
  }
}
