import { ATTACKING, botLevel } from "@wellduel/bot";
import {
  FRAMES_PER_SECOND,
  garbageRow,
  HORIZON_FRAMES,
  itemAt,
  type Match,
  queueGarbage,
  RULE_SETS,
  type Rules,
  rulesFor,
} from "@wellduel/engine";
import { seededDealer, seededDraw } from "@wellduel/engine/testing";
import type { Row } from "../common/rows.ts";
import { type Game, playGame } from "./game.ts";
import { reviewRows } from "./review-rows.ts";

const VERSUS = rulesFor(RULE_SETS.modern, 2);
const LEAGUE = rulesFor(RULE_SETS.league, 2);
/** One board under versus gravity, which reaches its fastest before 7:00. */
const ALONE: Rules = { ...rulesFor(RULE_SETS.modern, 1), progression: VERSUS.progression };
const MINUTE_FRAMES = 60 * FRAMES_PER_SECOND;

const seedsFrom = (seed: number, count: number) => Array.from({ length: count }, (_, index) => seed + index);

/** Two bots, of which the first should win. */
interface Duel extends Pick<Game, "rules" | "levels" | "weights"> {
  readonly name: string;
  readonly leastWinPercent: number;
}

function duelRow({ name, leastWinPercent, ...game }: Duel, seeds: readonly number[]): Row {
  return {
    name,
    async run() {
      const matches = seeds.map((seed) => playGame({ ...game, seed }));
      const wins = matches.filter(({ result }) => result?.winner === 0).length;
      const total = (seat: number, field: "pieces" | "frame" | "attack") =>
        matches.reduce((sum, { boards }) => sum + itemAt(boards, seat)[field], 0);
      const pace = (seat: number) => ((total(seat, "pieces") * FRAMES_PER_SECOND) / total(seat, "frame")).toFixed(2);
      const attack = (seat: number) => (total(seat, "attack") / total(seat, "pieces")).toFixed(2);
      const seconds = Math.round(total(0, "frame") / FRAMES_PER_SECOND / matches.length);
      return {
        passed: 100 * wins >= leastWinPercent * seeds.length,
        figures: `wins ${wins} of ${seeds.length}, at ${pace(0)} pieces a second to ${pace(1)} and ${attack(0)} attack a piece to ${attack(1)}, in ${seconds} s on average`,
      };
    },
  };
}

function ladder(rules: Rules, prefix: string): Duel[] {
  return [5, 4, 3, 2].map((level) => ({
    name: `${prefix}level ${level} against ${level - 1}`,
    rules,
    levels: [botLevel(level), botLevel(level - 1)],
    leastWinPercent: 75,
  }));
}

/** The opponent has the same rules, pace and search, so it too finds every spin and knows what each clear sends. */
const LEAGUE_WEIGHTS: Duel = {
  name: "league's weights against modern's",
  rules: LEAGUE,
  levels: [botLevel(5), botLevel(5)],
  weights: [undefined, ATTACKING],
  leastWinPercent: 60,
};

function aloneRow(seed: number): Row {
  return {
    name: "level 5 alone",
    async run() {
      const onFrame = ({ boards }: Match) => itemAt(boards, 0).pieces >= 2000;
      const boards = seedsFrom(seed, 5).map((each) =>
        itemAt(playGame({ rules: ALONE, levels: [botLevel(5)], seed: each, onFrame }).boards, 0),
      );
      const rates = boards.map(({ attack, pieces }) => attack / pieces);
      const topOuts = boards.filter(({ end }) => end).length;
      const figures = `${topOuts} top-outs in 5 runs of 2000 pieces; attack a piece ${rates.map((rate) => rate.toFixed(2)).join(", ")}`;
      return { passed: topOuts === 0 && Math.min(...rates) >= 0.6, figures };
    },
  };
}

/** Whether level 5 lives so long under lumps of 1 to 4 rows, sent so as to make 30 rows a minute. */
function survivesGarbage(seed: number, frames: number): boolean {
  const [draw, dealer] = [seededDraw(seed), seededDealer(ALONE, seed + 1)];
  let dueFrame = 0;
  function onFrame(match: Match, frame: number): boolean {
    if (frame === dueFrame) {
      const rows = 1 + draw(4);
      const board = itemAt(match.boards, 0);
      queueGarbage(board, dealer.garbage(rows).map(garbageRow), board.frame + HORIZON_FRAMES);
      dueFrame += (rows * MINUTE_FRAMES) / 30;
    }
    return frame >= frames;
  }
  return playGame({ rules: ALONE, levels: [botLevel(5)], seed, onFrame }).result === null;
}

function underGarbageRow(seed: number): Row {
  return {
    name: "level 5 under garbage",
    async run() {
      const lived = seedsFrom(seed, 10).filter((each) => survivesGarbage(each, 5 * MINUTE_FRAMES)).length;
      return { passed: lived >= 9, figures: `lives 5 minutes in ${lived} of 10 runs` };
    },
  };
}

export function arenaRows(seed: number, games: number): Row[] {
  const duels = [LEAGUE_WEIGHTS, ...ladder(VERSUS, "modern: "), ...ladder(LEAGUE, "league: ")];
  const seeds = seedsFrom(seed, games);
  return [aloneRow(seed), underGarbageRow(seed), ...duels.map((duel) => duelRow(duel, seeds)), ...reviewRows(seeds)];
}
