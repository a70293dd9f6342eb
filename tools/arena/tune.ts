// Tunes a rule set's weights by self-play, with simultaneous perturbation (SPSA): each round nudges every weight up or
// down at random, plays that against the opposite nudge on the same pieces, and moves towards whichever did better.

import { readFileSync, writeFileSync } from "node:fs";
import { ATTACKING, botLevel, CHAINING, type Weights } from "@wellduel/bot";
import { type Draw, itemAt, type Match, RULE_SETS, type Rules, rulesFor, surgeOf } from "@wellduel/engine";
import { seededDraw } from "@wellduel/engine/testing";
import type { Flags } from "../commands.ts";
import { playGame } from "./game.ts";

const TUNED = [
  { name: "modern", present: ATTACKING, file: "packages/analysis/src/search/attacking-weights.json" },
  { name: "league", present: CHAINING, file: "packages/analysis/src/search/chaining-weights.json" },
] as const;
/** The arena's seeds count up from `--seed`, so it judges on games that tuning never played. */
const FIRST_SEED = 1_000_000;
const PIECES_A_GAME = 150;
/** As shares of a weight's own size. */
const NUDGE = 0.3;
const LEARNING_RATE = 0.03;
/** A win is worth this many rows of attack. */
const WIN_ROWS = 15;

/** How far the first weights beat the second, in rows. A narrower search than level 5's buys more games. */
function margin(rules: Rules, weights: readonly [Weights, Weights], draw: Draw): number {
  const level = { ...botLevel(5), search: { ...botLevel(5).search, depth: 5, width: 8 } };
  const onFrame = ({ boards }: Match) => itemAt(boards, 0).pieces >= PIECES_A_GAME;
  const seed = FIRST_SEED + draw(2 ** 29);
  const { boards, result } = playGame({ rules, levels: [level, level], weights, seed, onFrame });
  const winner = result?.winner ?? null;
  // A game that is cut short must not count against saving a surge.
  const rows = boards.map(({ attack, chain, end }) => attack + (end ? 0 : surgeOf(rules.attack, chain)));
  return itemAt(rows, 0) - itemAt(rows, 1) + (winner === null ? 0 : WIN_ROWS * (1 - 2 * winner));
}

export async function main({ seed, rules: ruleSet, rounds, trials }: Flags<"weights">): Promise<void> {
  const tuning = TUNED.find(({ name }) => name === ruleSet);
  if (!tuning) {
    console.error(`--rules must be ${TUNED.map(({ name }) => name).join(" or ")}.`);
    process.exit(2);
  }
  const { present, file } = tuning;
  const rules = rulesFor(RULE_SETS[tuning.name], 2);
  const draw = seededDraw(seed);
  // A weight that the file lacks is for a rule that this set lacks.
  const inFile = Object.keys(JSON.parse(readFileSync(file, "utf8")));
  const start = Object.entries(present).filter(([name]) => inFile.includes(name));
  const named = (values: readonly number[]) =>
    Object.fromEntries(start.map(([name], index) => [name, itemAt(values, index)]));
  const weightsOf = (values: readonly number[]): Weights => ({ ...present, ...named(values) });

  let values = start.map(([, value]) => value);
  const sizes = values.map((value) => Math.abs(value) + 5);
  for (let round = 1; round <= rounds; round++) {
    const steps = sizes.map((size) => size * (2 * draw(2) - 1));
    const moved = (share: number) => values.map((value, index) => value + share * itemAt(steps, index));
    const rows = margin(rules, [weightsOf(moved(NUDGE)), weightsOf(moved(-NUDGE))], draw);
    values = moved(LEARNING_RATE * Math.tanh(rows / (2 * WIN_ROWS)));
    if (round % 50 === 0) console.log(`Round ${round}: ${values.map(Math.round).join(" ")}`);
  }

  const tuned = values.map(Math.round);
  const margins = Array.from({ length: trials }, () => margin(rules, [weightsOf(tuned), present], draw));
  const mean = margins.reduce((sum, each) => sum + each, 0) / margins.length;
  const error = Math.sqrt(margins.reduce((sum, each) => sum + (each - mean) ** 2, 0)) / margins.length;
  console.log(
    `Against the present weights: ${mean.toFixed(1)} ± ${error.toFixed(1)} rows a game, over ${margins.length} games.`,
  );
  if (mean > 2 * error) writeFileSync(file, `${JSON.stringify(named(tuned), null, 2)}\n`);
  console.log(mean > 2 * error ? `Wrote ${file}.` : "That is not clearly better, so nothing was written.");
}
