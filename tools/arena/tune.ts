// Tunes the attacking weights by self-play, with simultaneous perturbation (SPSA): each round nudges every weight up or
// down at random, plays that against the opposite nudge on the same pieces, and moves towards whichever did better.

import { writeFileSync } from "node:fs";
import { ATTACKING, botLevel, type Weights } from "@wellduel/bot";
import { type Draw, itemAt, type Match, RULE_SETS, rulesFor } from "@wellduel/engine";
import { seededDraw } from "@wellduel/engine/testing";
import type { Flags } from "../commands.ts";
import { playGame } from "./game.ts";

const FILE = "packages/bot/src/search/attacking-weights.json";
const PIECES_A_GAME = 150;
/** As shares of a weight's own size. */
const NUDGE = 0.3;
const LEARNING_RATE = 0.03;
/** A win is worth this many rows of attack. */
const WIN_ROWS = 15;

const rules = rulesFor(RULE_SETS.modern, 2);

/** How far the first weights beat the second, in rows. A narrower search than level 5's buys more games. */
function margin(first: Weights, second: Weights, draw: Draw): number {
  const level = botLevel(5);
  const levels = [first, second].map((weights) => ({
    ...level,
    search: { ...level.search, weights, depth: 5, width: 8 },
  }));
  const onFrame = ({ boards }: Match) => itemAt(boards, 0).pieces >= PIECES_A_GAME;
  const { boards, result } = playGame({ rules, levels, seed: draw(2 ** 30), onFrame });
  const winner = result?.winner ?? null;
  return itemAt(boards, 0).attack - itemAt(boards, 1).attack + (winner === null ? 0 : WIN_ROWS * (1 - 2 * winner));
}

function mapped(weights: Weights, change: (value: number, index: number) => number): Weights {
  return {
    ...weights,
    ...Object.fromEntries(Object.entries(weights).map(([name, value], index) => [name, change(value, index)])),
  };
}

export async function main({ seed, rounds, trials }: Flags<"weights">): Promise<void> {
  const draw = seededDraw(seed);
  const sizes = Object.values(ATTACKING).map((value) => Math.abs(value) + 5);
  let weights = ATTACKING;
  for (let round = 1; round <= rounds; round++) {
    const signs = sizes.map(() => 2 * draw(2) - 1);
    const moved = (share: number) =>
      mapped(weights, (value, index) => value + share * itemAt(signs, index) * itemAt(sizes, index));
    weights = moved(LEARNING_RATE * Math.tanh(margin(moved(NUDGE), moved(-NUDGE), draw) / (2 * WIN_ROWS)));
    if (round % 50 === 0) console.log(`Round ${round}: ${Object.values(weights).map(Math.round).join(" ")}`);
  }

  const tuned = mapped(weights, Math.round);
  const margins = Array.from({ length: trials }, () => margin(tuned, ATTACKING, draw));
  const mean = margins.reduce((sum, each) => sum + each, 0) / margins.length;
  const error = Math.sqrt(margins.reduce((sum, each) => sum + (each - mean) ** 2, 0)) / margins.length;
  console.log(
    `Against the present weights: ${mean.toFixed(1)} ± ${error.toFixed(1)} rows a game, over ${margins.length} games.`,
  );
  if (mean > 2 * error) writeFileSync(FILE, `${JSON.stringify(tuned, null, 2)}\n`);
  console.log(mean > 2 * error ? `Wrote ${FILE}.` : "That is not clearly better, so nothing was written.");
}
