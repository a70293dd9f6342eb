import { botLevel } from "@wellduel/bot";
import { FRAMES_PER_SECOND, itemAt, type Match, RULE_SETS, type Rules, rulesFor } from "@wellduel/engine";
import { seededDealer, seededDraw } from "@wellduel/engine/testing";
import type { Row } from "../common/rows.ts";
import { playGame } from "./game.ts";

const VERSUS = rulesFor(RULE_SETS.modern, 2);
/** One board under versus gravity, which reaches its fastest before 7:00. */
const ALONE: Rules = { ...VERSUS, seats: 1 };
const MINUTE_FRAMES = 60 * FRAMES_PER_SECOND;

const seedsFrom = (seed: number, count: number) => Array.from({ length: count }, (_, index) => seed + index);

function ladderRow(level: number, seed: number): Row {
  return {
    name: `level ${level} against ${level - 1}`,
    async run() {
      const matches = seedsFrom(seed, 100).map((each) =>
        playGame({ rules: VERSUS, levels: [botLevel(level), botLevel(level - 1)], seed: each }),
      );
      const wins = matches.filter(({ result }) => result?.winner === 0).length;
      const total = (seat: number, field: "pieces" | "frame" | "attack") =>
        matches.reduce((sum, { boards }) => sum + itemAt(boards, seat)[field], 0);
      const pace = (seat: number) => ((total(seat, "pieces") * FRAMES_PER_SECOND) / total(seat, "frame")).toFixed(2);
      const seconds = Math.round(total(0, "frame") / FRAMES_PER_SECOND / matches.length);
      return {
        passed: wins >= 75,
        figures: `wins ${wins} of 100, at ${pace(0)} pieces a second to ${pace(1)}, in ${seconds} s on average`,
      };
    },
  };
}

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
      match.apply(["attack", [match.deltaOf(0)], [dealer.garbage(rows)]]);
      dueFrame += (rows * MINUTE_FRAMES) / 30;
    }
    return frame >= frames;
  }
  return playGame({ rules: ALONE, levels: [botLevel(5)], seed, onFrame }).result === null;
}

function garbageRow(seed: number): Row {
  return {
    name: "level 5 under garbage",
    async run() {
      const lived = seedsFrom(seed, 10).filter((each) => survivesGarbage(each, 5 * MINUTE_FRAMES)).length;
      return { passed: lived >= 9, figures: `lives 5 minutes in ${lived} of 10 runs` };
    },
  };
}

export function arenaRows(seed: number): Row[] {
  return [aloneRow(seed), garbageRow(seed), ...[5, 4, 3, 2].map((level) => ladderRow(level, seed))];
}
