import { type Board, type BoardView, hasManySeats, viewOf } from "@wellduel/engine";
import { type Match, MatchTimeline } from "@wellduel/engine/match";
import { type Clock, FRAME_MS, wholeFrames } from "@wellduel/protocol";
import { type ReplayFile, readReplay, verifyInSteps } from "@wellduel/protocol/replay";
import { inParts } from "./in-parts.ts";
import type { Platform } from "./platform.ts";
import { type Plot, plotsOf } from "./playback-plots.ts";
import { SPEEDS } from "./playback-speeds.ts";

export type { Plot };

interface Shown {
  readonly revision: number;
  readonly view: BoardView;
}

/** As a result lists them: with their seats only in a match of many. A file of version 2 gives a duel's seats too. */
export function playersOf({ players }: ReplayFile, { rules }: Match): ReplayFile["players"] {
  return hasManySeats(rules.seats) ? players : players.map((player) => ({ ...player, seat: undefined }));
}

function* recorded(steps: Generator<Match, Match>, timeline: MatchTimeline): Generator<void, Match> {
  for (;;) {
    const { done, value: match } = steps.next();
    if (done) return match;
    yield timeline.record(match);
  }
}

/** A replay that is being watched. Seeking only reads, so any order of frames shows the same boards. */
export class Playback {
  readonly frames: number;
  /** As its result counts them. A duel is over at its first end, however far the other board has got. */
  readonly resultFrames: number;
  readonly players: ReplayFile["players"];
  readonly plots: readonly Plot[];
  speed = 1;
  isPlaying = true;
  showsDetails = false;
  #position = 0;
  #tickedMs: number;
  readonly #shown: Shown[] = [];

  static async open(bytes: Uint8Array, clock: Clock, schedule?: Platform["schedule"]): Promise<Playback> {
    const file = await readReplay(bytes);
    const timeline = new MatchTimeline();
    const match = await inParts(recorded(verifyInSteps(file), timeline), clock, schedule);
    return new Playback(file, bytes, match, timeline, clock);
  }

  private constructor(
    readonly file: ReplayFile,
    /** The file's original bytes, for saving. */
    readonly bytes: Uint8Array,
    /** As it ended. */
    readonly match: Match,
    private readonly timeline: MatchTimeline,
    private readonly clock: Clock,
  ) {
    this.frames = Math.max(...match.boards.map(({ frame }) => frame));
    const lasted = match.standings.playing.map(({ end, frame }) => end?.frame ?? frame);
    this.resultFrames = (hasManySeats(match.rules.seats) ? Math.max : Math.min)(...lasted);
    this.players = playersOf(file, match);
    this.plots = plotsOf(match, timeline, this.frames);
    this.#tickedMs = clock.now();
  }

  get frame(): number {
    return wholeFrames(this.#position);
  }

  /** By seat, with a hole for one that did not play. Each is the same object until its board changes. */
  get boards(): BoardView[] {
    const views: BoardView[] = [];
    for (const { seat } of this.match.standings.playing) {
      const board = this.boardOf(seat);
      const known = this.#shown[seat];
      const shown = known?.revision === board.revision ? known : { revision: board.revision, view: viewOf(board) };
      this.#shown[seat] = shown;
      views[seat] = shown.view;
    }
    return views;
  }

  boardOf(seat: number): Board {
    return this.timeline.at(seat, this.frame);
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
  }

  step(by: number): void {
    this.isPlaying = false;
    this.seek(this.frame + by);
  }

  toggleDetails(): void {
    this.showsDetails = !this.showsDetails;
  }

  changeSpeed(by: number): void {
    this.tick();
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + by] ?? this.speed;
  }
}
