import { Delays } from "./delays.ts";
import type { Playback } from "./playback.ts";
import type { Listener } from "./server-under-test.ts";

/** A WebSocket frame's header, which every server pays for each message. */
const headerBytes = (length: number) => (length < 126 ? 2 : 4);

const noCounts = () => ({ bytes: 0, received: 0, sent: 0, lines: 0 });

/** Adds up what all the players, or all the sampled spectators, send and are shown. */
export class Viewers {
  readonly delays = new Delays();
  counts = noCounts();
  /** Whether the server runs the game, and so tells of cleared lines. */
  seeGame = false;
  /** The moves of each board that is timed, once for each of its viewers. */
  readonly #timed: Playback["made"][number][] = [];
  #clearedMs = 0;
  /** `clear` keeps it, since a connection that was lost in the warm-up is missing from the load too. */
  #lostCount = 0;

  /** For a connection that is timed on the boards of these seats. With none, it is not sampled. */
  listener(playback: Playback, seats: readonly number[], started = () => {}): Listener {
    const boards = playback.made.map((made, seat) => {
      if (!seats.includes(seat)) return null;
      this.#timed.push(made);
      return { show: this.delays.follow(made), lines: 0 };
    });
    return {
      isSampled: seats.length > 0,
      started,
      sent: () => this.counts.sent++,
      lost: () => this.#lostCount++,
      bytes: (length) => {
        this.counts.received++;
        this.counts.bytes += length + headerBytes(length);
      },
      board: (seat, shown) => {
        const board = boards[seat];
        board?.show(shown, performance.now());
        if (!board || shown.lines === undefined) return;
        this.seeGame = true;
        this.counts.lines += shown.lines - board.lines;
        board.lines = shown.lines;
      },
    };
  }

  clear(): void {
    this.counts = noCounts();
    this.delays.clear();
    this.#clearedMs = performance.now();
  }

  /** Why they cannot have been shown the recorded match since `clear`, if so. */
  get flaw(): string | null {
    if (this.#lostCount > 0) return `${this.#lostCount} of the connections closed`;
    const made = this.#timed.flat().filter(({ move, madeMs }) => move.kind === "drop" && madeMs >= this.#clearedMs);
    const seen = this.delays.dropsReceivedMs.length;
    if (seen < 0.9 * made.length) return `only ${seen} of ${made.length} drops were seen`;
    // Good play clears 0.4 lines a piece. Keys that have lost their place in the recording clear next to none.
    return this.seeGame && this.counts.lines < 0.25 * made.length
      ? `only ${this.counts.lines} lines were cleared`
      : null;
  }
}
