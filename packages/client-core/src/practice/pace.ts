import { FRAMES_PER_SECOND } from "@wellduel/engine";
import type { MatchResult } from "@wellduel/protocol";
import { trainingTextIn } from "../i18n/training-texts.ts";
import type { MatchScreen } from "../screens/match.ts";
import type { Parts } from "../screens/parts.ts";
import { RATE_STEP_FRAMES, raceProgress, type ShownStat } from "../screens/stats.ts";
import { isRace } from "../state/bests.ts";

/** Few enough that all of an ssh player's bests fit in their records. */
const MOST_SPLITS = 20;

/** One game of a race. */
interface Run {
  readonly code: string;
  /** The splits of the best as it stood before this game. */
  readonly best: readonly number[] | null;
  /** The frame of each split so far. Null for one that was passed before a reload. */
  readonly splits: (number | null)[];
  isOver: boolean;
}

const evenSplits = (count: number, frames: number) =>
  Array.from({ length: count }, (_, index) => Math.round((frames * (index + 1)) / count));

const secondsText = (frames: number, digits: number) => (Math.abs(frames) / FRAMES_PER_SECOND).toFixed(digits);

/** Times a solo race at evenly spaced lines or rows, and compares it with the best on this device. */
export class Pace {
  #run: Run | null = null;

  constructor(private readonly parts: Parts<"client" | "bests">) {}

  reconcile(): void {
    const { client, bests } = this.parts;
    const { room, game } = client;
    const [view] = game.confirmed.boards;
    // A countdown also follows a pause.
    const hasBegun = room?.phase === "countdown" ? game.confirmed.frame > 0 : room?.phase !== "lobby";
    if (!room?.token || room.seats.length > 1 || !isRace(room) || !hasBegun) this.#run = null;
    else if (view && game.rules) {
      const { done, of } = raceProgress(game.rules, view);
      const count = Math.min(MOST_SPLITS, of);
      const passed = Math.min(count, Math.floor((done * count) / of));
      const [best, stored] = [bests.of(room), bests.splitsOf(room)];
      if (this.#run?.code !== room.code) {
        // After a reload at the result, the best may be this very game.
        if (room.result) return;
        const splits = stored?.length === count ? stored : best && evenSplits(count, best);
        this.#run = { code: room.code, best: splits || null, splits: new Array(passed).fill(null), isOver: false };
      }
      const run = this.#run;
      while (run.splits.length < passed) run.splits.push(view.end?.frame ?? game.confirmed.frame);
      if (!room.result || run.isOver) return;
      run.isOver = true;
      if (bests.wasSetIn(room.result.match)) bests.keepSplits(room, this.#finalSplits(run, room.result));
    }
  }

  adapt(screen: MatchScreen): MatchScreen {
    const run = this.#run;
    const result = this.parts.client.room?.result;
    const { panels, dialog } = screen;
    if (!run?.best) return screen;
    const stat = result ? null : this.#stat(run, run.best);
    if (stat) return { ...screen, panels: panels.map((panel) => ({ ...panel, stats: [...panel.stats, stat] })) };
    if (result?.reason !== "goal" || !dialog || dialog.table.length === 0) return screen;
    const words = trainingTextIn(this.parts.text).pace;
    const behind = result.frames - (run.best.at(-1) ?? 0);
    const line = behind === 0 ? words.same : (behind < 0 ? words.faster : words.slower)(secondsText(behind, 2));
    return { ...screen, dialog: { ...dialog, lines: [...dialog.lines, line] } };
  }

  /** The difference at the last split, or once the next is later than that, how late it is already. */
  #stat({ splits }: Run, best: readonly number[]): ShownStat | null {
    const { text, client } = this.parts;
    const words = trainingTextIn(text).pace;
    const { frame } = client.game;
    const last = splits.at(-1) ?? null;
    const late = frame - (frame % RATE_STEP_FRAMES) - (best[splits.length] ?? Number.POSITIVE_INFINITY);
    if (last === null && late <= 0) return null;
    const behind = last === null ? late : Math.max(late, last - (best[splits.length - 1] ?? 0));
    const id = behind > 0 ? "behind" : "ahead";
    return { id, label: words[id], value: words.seconds(secondsText(behind, 1)) };
  }

  /** Those that were passed before a reload are taken as even. */
  #finalSplits({ splits }: Run, { frames }: MatchResult): number[] {
    const known = [...splits.slice(0, -1).filter((frame) => frame !== null), frames];
    const [first = frames, ...later] = known;
    return [...evenSplits(splits.length - later.length, first), ...later];
  }
}
