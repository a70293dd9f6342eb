import glicko2 from "glicko2-lite";

interface Strength {
  /** Null before the first rated match. */
  readonly rating: number | null;
  readonly deviation: number;
  readonly volatility: number;
}

export const START_RATING = 1500;
export const UNRATED: Strength = { rating: null, deviation: 350, volatility: 0.06 };
const TAU = 0.5;
/** Glicko-2 works on a smaller scale than ratings are shown on, and a volatility is on that one. */
const SCALE = 173.7178;
const IDLE_PERIOD_MS = 24 * 60 * 60_000;

/** Glicko-2's growth for each whole period without a rated result, up to a newcomer's deviation. */
export function deviationAt(
  nowMs: number,
  { deviation, volatility, rated_ms }: Omit<Strength, "rating"> & { readonly rated_ms: number | null },
): number {
  const periods = Math.floor((nowMs - (rated_ms ?? nowMs)) / IDLE_PERIOD_MS);
  if (periods < 1) return deviation;
  return Math.min(UNRATED.deviation, Math.sqrt(deviation ** 2 + periods * (SCALE * volatility) ** 2));
}

/** Glicko-2 over one rating period. A score is 1 for a win, 0.5 for a draw and 0 for a loss. */
export function rated(player: Strength, games: readonly (readonly [opponent: Strength, score: number])[]) {
  const opponents = games.map(
    ([{ rating, deviation }, score]): glicko2.Opponent => [rating ?? START_RATING, deviation, score],
  );
  const { rating, rd, vol } = glicko2(player.rating ?? START_RATING, player.deviation, player.volatility, opponents, {
    tau: TAU,
  });
  return { rating, deviation: rd, volatility: vol };
}
