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

/** This device's best solo results. */
export class Bests {
  #values: Record<string, unknown>;
  #latestMatch: string | null = null;

  constructor(private readonly record: StoredRecord) {
    this.#values = record.read();
  }

  of(game: Game): number | null {
    const value = this.#values[keyOf(game)];
    return typeof value === "number" && value > 0 ? value : null;
  }

  wasSetIn(match: string): boolean {
    return match === this.#latestMatch;
  }

  consider(game: Game, result: MatchResult): void {
    const race = isRace(game);
    const value = race ? result.frames : (result.players[0]?.score ?? 0);
    if (value === 0 || (race && result.reason !== "goal")) return;
    this.#values = { ...this.#values, ...this.record.read() };
    const best = this.of(game);
    if (best !== null && (race ? value >= best : value <= best)) return;
    this.#values[keyOf(game)] = value;
    this.record.update({ [keyOf(game)]: value });
    this.#latestMatch = result.match;
  }
}
