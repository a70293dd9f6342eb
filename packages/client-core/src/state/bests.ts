import { GOALS, isRace as isRaceGoal } from "@wellduel/engine";
import type { MatchResult, RoomMessage } from "@wellduel/protocol";
import type { StoredRecord } from "./store.ts";

interface Game {
  readonly rules: RoomMessage["rules"];
  readonly settings: Pick<RoomMessage["settings"], "mode" | "level" | "goal" | "custom" | "practice">;
}

/** A race is measured in frames, and any other game in points. */
export function isRace({ settings }: Game): boolean {
  return isRaceGoal(GOALS[settings.mode]);
}

/** A higher level scores faster, so each starting level has a best of its own. A mode's default goal is left out. */
const keyOf = ({ rules, settings: { mode, level, goal } }: Game) =>
  `${rules}/${mode}/${level}${goal ? `/${goal}` : ""}`;

/** The field of a best's splits has this after the best's own. */
export const SPLITS = "/splits";

const hasBests = ({ settings }: Game) => !settings.custom && !settings.practice;

/** This device's best solo results. A custom game or a practice game has none. */
export class Bests {
  #values: Record<string, unknown>;
  #latestMatch: string | null = null;
  /** A best that was stored before its game had ended. */
  #unfinished: number | null = null;

  constructor(private readonly record: StoredRecord) {
    this.#values = record.read();
  }

  of(game: Game): number | null {
    const value = hasBests(game) ? this.#values[keyOf(game)] : null;
    return typeof value === "number" && value > 0 ? value : null;
  }

  get isEmpty(): boolean {
    return Object.keys(this.#values).length === 0;
  }

  /** Frames, of which the last is the best. Null if it was set by a version that kept none, which leaves an earlier best's. */
  splitsOf(game: Game): readonly number[] | null {
    const splits = String(this.#values[keyOf(game) + SPLITS])
      .split(" ")
      .map(Number);
    return splits.every(Number.isInteger) && splits.at(-1) === this.of(game) ? splits : null;
  }

  keepSplits(game: Game, splits: readonly number[]): void {
    const field = { [keyOf(game) + SPLITS]: splits.join(" ") };
    Object.assign(this.#values, field);
    this.record.update(field);
  }

  wasSetIn(match: string): boolean {
    return match === this.#latestMatch;
  }

  /** Returns the value if it is a new best. */
  consider(game: Game, result: MatchResult): number | null {
    const value = isRace(game) ? (result.reason === "goal" ? result.frames : 0) : (result.players[0]?.score ?? 0);
    const isBest = this.#keepIfBest(game, value) || value === this.#unfinished;
    this.#unfinished = null;
    if (isBest) this.#latestMatch = result.match;
    return isBest ? value : null;
  }

  /** For a game whose end this device may never hear of. */
  considerScoreSoFar(game: Game, score: number): void {
    if (!isRace(game) && this.#keepIfBest(game, score)) this.#unfinished = score;
  }

  #keepIfBest(game: Game, value: number): boolean {
    if (value === 0 || !hasBests(game)) return false;
    this.#values = { ...this.#values, ...this.record.read() };
    const best = this.of(game);
    if (best !== null && (isRace(game) ? value >= best : value <= best)) return false;
    this.#values[keyOf(game)] = value;
    this.record.update({ [keyOf(game)]: value });
    return true;
  }
}
