import { type BoardView, itemAt, type Match, Timeline, viewOf } from "@wellduel/engine";
import { type Clock, FRAME_MS, wholeFrames } from "@wellduel/protocol";
import { type ReplayFile, readReplay, verifyInSteps } from "@wellduel/protocol/replay";
import type { Platform } from "./platform.ts";
import { SPEEDS } from "./playback-speeds.ts";

const PLOT_POINTS = 240;
const ENTRIES_IN_A_PART = 200;

/** One seat's match at a glance, sampled at even steps from start to end. */
export interface Plot {
  readonly heights: readonly number[];
  /** Rows of attack since the sample before. */
  readonly attacks: readonly number[];
}

/** A replay that is being watched. Seeking only reads, so any order of frames shows the same boards. */
export class Playback {
  readonly frames: number;
  readonly plots: readonly Plot[];
  speed = 1;
  isPlaying = true;
  readonly #timelines: readonly Timeline[];
  #position = 0;
  #tickedMs: number;
  #shown: { readonly revision: number; readonly view: BoardView }[] = [];

  static async open(bytes: Uint8Array, clock: Clock, schedule?: Platform["schedule"]): Promise<Playback> {
    const file = await readReplay(bytes);
    const timelines = file.players.map(() => new Timeline());
    const steps = verifyInSteps(file);
    const playPart = () => {
      for (let count = 0; count < ENTRIES_IN_A_PART; count++) {
        const { done, value: match } = steps.next();
        if (done) return new Playback(file, bytes, match, timelines, clock);
        for (const board of match.boards) itemAt(timelines, board.seat).record(board);
      }
      return undefined;
    };
    for (;;) {
      const playback = schedule ? await schedule(playPart) : playPart();
      if (playback) return playback;
    }
  }

  private constructor(
    readonly file: ReplayFile,
    /** The file's original bytes, for saving. */
    readonly bytes: Uint8Array,
    readonly match: Match,
    timelines: readonly Timeline[],
    private readonly clock: Clock,
  ) {
    this.#timelines = timelines;
    this.frames = Math.max(...this.match.boards.map(({ frame }) => frame));
    this.plots = timelines.map((timeline) => {
      const boards = Array.from({ length: PLOT_POINTS + 1 }, (_, point) =>
        timeline.at(Math.round((point * this.frames) / PLOT_POINTS)),
      );
      const attacks = boards.map(({ attack }, point) => attack - (boards[point - 1]?.attack ?? 0));
      return { heights: boards.map(({ stack }) => stack.rows.length), attacks };
    });
    this.#tickedMs = clock.now();
  }

  get frame(): number {
    return wholeFrames(this.#position);
  }

  /** Returns the same objects until the boards change. */
  get boards(): BoardView[] {
    this.#shown = this.#timelines.map((timeline, seat) => {
      const board = timeline.at(this.frame);
      const shown = this.#shown[seat];
      return shown?.revision === board.revision ? shown : { revision: board.revision, view: viewOf(board) };
    });
    return this.#shown.map(({ view }) => view);
  }

  tick(): void {
    const passedMs = this.clock.now() - this.#tickedMs;
    this.#tickedMs += passedMs;
    if (this.isPlaying) this.#position = Math.min(this.frames, this.#position + (this.speed * passedMs) / FRAME_MS);
    if (this.#position === this.frames) this.isPlaying = false;
  }

  /** At the end, it plays again from the start. */
  togglePlay(): void {
    this.tick();
    if (this.frame === this.frames) this.seek(0);
    this.isPlaying = !this.isPlaying;
  }

  seek(frame: number): void {
    this.#position = Math.max(0, Math.min(this.frames, frame));
    this.#shown = [];
  }

  step(by: number): void {
    this.isPlaying = false;
    this.seek(this.frame + by);
  }

  changeSpeed(by: number): void {
    this.tick();
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + by] ?? this.speed;
  }
}
