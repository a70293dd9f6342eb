import { Client, type Dial, type Entry } from "@wellduel/client-core";
import { type Draw, hasManySeats } from "@wellduel/engine";
import {
  type Cancel,
  type Clock,
  FRAME_MS,
  hasBoard,
  type RoomMessage,
  type Seat,
  type ServerMessage,
} from "@wellduel/protocol";
import { BoardController } from "./board-controller.ts";
import type { Level } from "./levels.ts";
import type { Thinker } from "./thinker.ts";

/** Between two bots' matches, so that whoever watches can read the result. */
const REMATCH_MS = 5000;

/** Two of a server's bots stop here, or at the end of the room's series. */
const BOT_SERIES_WINS = 5;
/** With many seats the wins are spread too thin to wait for, so matches are counted. */
const MOST_MATCHES_WITHOUT_PEOPLE = 5;

const hasWonEnough = (seat: Seat | null) => seat?.wins === BOT_SERIES_WINS;

/** With many seats only a person counts, seated or hosting. Otherwise bots would keep each other there. */
export function hasOpponent({ seats, watchingHost }: RoomMessage): boolean {
  if (!hasManySeats(seats.length)) return !seats.includes(null);
  return watchingHost !== undefined || seats.some((seat) => seat !== null && !seat.bot);
}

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
  #lastResult = { match: "", atMs: 0 };
  #matchesWithoutPeople = 0;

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

  #answer(room: RoomMessage): void {
    const { client } = this;
    const { seats, you } = room;
    const own = seats.find((_, seat) => you.includes(seat));
    const asked = seats.some((each) => each !== own && each?.wantsPause);
    // With many seats the host alone pauses.
    if (client.matchIsOn && !hasManySeats(seats.length) && own?.wantsPause !== asked)
      client.send({ type: "pause", paused: asked });
    this.#noteResult(room);
    this.#cancelReady?.();
    if (!own || own.ready || (client.matchIsOn && hasBoard(room))) return;
    if (this.#hasPlayedEnough(room)) {
      client.leave();
      return;
    }
    const { clock } = this.setup;
    const isAmongBots = room.phase === "over" && seats.every((seat) => !seat || seat.bot);
    const waitMs = isAmongBots ? Math.max(0, this.#lastResult.atMs + REMATCH_MS - clock.now()) : 0;
    this.#cancelReady = clock.after(waitMs, () => client.send({ type: "ready" }));
  }

  #noteResult({ result }: RoomMessage): void {
    if (!result || result.match === this.#lastResult.match) return;
    this.#lastResult = { match: result.match, atMs: this.setup.clock.now() };
    this.#matchesWithoutPeople = result.players.every(({ bot }) => bot) ? this.#matchesWithoutPeople + 1 : 0;
  }

  /** So that a forgotten tab does not keep a server's bots playing for ever. */
  #hasPlayedEnough({ seats, you, result }: RoomMessage): boolean {
    const isSeriesOver = result?.seriesWon || (!hasManySeats(seats.length) && seats.some(hasWonEnough));
    if (result && isSeriesOver && seats.every((seat) => !seat || seat.botLevel)) return true;
    const isServerBot = you.some((seat) => seats[seat]?.botLevel);
    return isServerBot && hasManySeats(seats.length) && this.#matchesWithoutPeople >= MOST_MATCHES_WITHOUT_PEOPLE;
  }

  #frame(): void {
    const { game, room } = this.client;
    const echo = game.prediction;
    const seat = room?.you[0];
    this.#cancelFrame = null;
    if (!echo || seat === undefined || !this.client.isPlaying) return;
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
