import { GOALS } from "@wellduel/engine";
import type { MatchResult, RoomMessage } from "@wellduel/protocol";
import type { StoredRecord } from "./store.ts";

type Game = Pick<RoomMessage, "rules" | "settings">;

/** A race to a number of lines is measured in frames, and any other game in points. */
export function isRace({ settings }: Game): boolean {
  return GOALS[settings.mode].lines !== null;
}

/** A higher level scores faster, so each starting level has a best of its own. */
const keyOf = ({ rules, settings }: Game) => `${rules}/${settings.mode}/${settings.level}`;

/** This device's best solo results. A custom game has none. */
export class Bests {
  #values: Record<string, unknown>;
  #latestMatch: string | null = null;
  /** A best that was stored before its game had ended. */
  #unfinished: number | null = null;

  constructor(private readonly record: StoredRecord) {
    this.#values = record.read();
  }

  of(game: Game): number | null {
    const value = game.settings.custom ? null : this.#values[keyOf(game)];
    return typeof value === "number" && value > 0 ? value : null;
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
    if (value === 0 || game.settings.custom) return false;
    this.#values = { ...this.#values, ...this.record.read() };
    const best = this.of(game);
    if (best !== null && (isRace(game) ? value >= best : value <= best)) return false;
    this.#values[keyOf(game)] = value;
    this.record.update({ [keyOf(game)]: value });
    return true;
  }
}
