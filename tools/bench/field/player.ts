import { Client, type Dial } from "@wellduel/client-core";
import { type Draw, FRAMES_PER_SECOND, isHeldKey, type Key } from "@wellduel/engine";
import { FRAME_MS, systemClock } from "@wellduel/protocol";
import { dialTo } from "../../common/dial.ts";
import { greedyPlan, tapsOf } from "../../simulator/greedy.ts";

export const PIECES_A_SECOND = 2.5;
const PIECE_FRAMES = FRAMES_PER_SECOND / PIECES_A_SECOND;
/** Frames that are later than this are skipped. On a busy machine, making them all up would leave no time for the sockets. */
const MOST_LATE_MS = 100;
const OVERVIEW_MARK = "^";
/** A WebSocket frame's header. */
const headerBytes = (length: number) => (length < 126 ? 2 : 4);

/** Our own client, with echo and the compact encoding. It plays from what it shows, at a steady pace. */
export class PacedPlayer {
  readonly client: Client;
  bytes = 0;
  #nextMs: number;
  #frames: number;
  #strokes: { readonly key: Key; readonly down: boolean }[] = [];

  /** Only one that `readsOverview` decodes the other boards, so that one process can run them all. */
  constructor(
    url: string,
    number: number,
    readsOverview: boolean,
    private readonly draw: Draw,
  ) {
    const dial: Dial = (events) =>
      dialTo(url, { localAddress: `127.0.0.${2 + number}` })({
        ...events,
        received: (text) => {
          this.bytes += Buffer.byteLength(text) + headerBytes(text.length);
          if (readsOverview || !text.startsWith(OVERVIEW_MARK)) events.received(text);
        },
      });
    this.client = new Client({
      dial,
      clock: systemClock,
      random: Math.random,
      greeting: () => ({ name: `Player ${number}`, echo: true }),
      onChange() {},
    });
    // Out of step with the others, in its frames and in its pieces, as people are.
    this.#nextMs = performance.now() + (draw(100) * FRAME_MS) / 100;
    this.#frames = draw(PIECE_FRAMES);
    this.client.start();
  }

  /** As the server confirmed it. */
  get board() {
    return this.client.game.confirmed.boards[this.client.room?.you[0] ?? 0];
  }

  /** Call it every few milliseconds. */
  play(nowMs: number): void {
    this.#nextMs = Math.max(this.#nextMs, nowMs - MOST_LATE_MS);
    for (; this.#nextMs <= nowMs; this.#nextMs += FRAME_MS) this.#playFrame();
  }

  #playFrame(): void {
    const { game, room } = this.client;
    const seat = room?.you[0] ?? 0;
    if (!game.prediction || !game.rules) return;
    game.tick();
    const framesLeft = PIECE_FRAMES - 1 - (this.#frames++ % PIECE_FRAMES);
    const view = framesLeft === PIECE_FRAMES - 1 && game.prediction.view(seat);
    if (view) {
      // All are dealt the same pieces, so without a random start they would all clear and attack together.
      const plan =
        view.pieces < 2
          ? { turns: this.draw(4), shift: this.draw(9) - 4, toWall: false }
          : greedyPlan(game.rules, view);
      const keys: Key[] = [...tapsOf(plan), "hard"];
      this.#strokes = keys.flatMap((key) => (isHeldKey(key) ? [true, false] : [true]).map((down) => ({ key, down })));
    }
    // A stroke on each of the piece's last frames, so that the drop falls on the very last.
    const stroke = this.#strokes.length > framesLeft && this.#strokes.shift();
    if (stroke) game.key(seat, stroke.key, stroke.down);
  }
}
