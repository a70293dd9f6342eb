import { type ReviewProgress, review } from "@wellduel/analysis";
import { itemAt, Match } from "@wellduel/engine";
import type { Row } from "../common/rows.ts";
import { evenGame, GAME_PIECES, plantedGame } from "./review-games.ts";

const TOP = 5;
/** Each level plays this share of a row's games. Both seats are reviewed. */
const LEVEL_GAMES_SHARE = 0.1;

function* stepsOf({ rules, log }: Match): Generator<Match> {
  const match = new Match(rules);
  for (const entry of log) {
    match.apply(entry);
    yield match;
  }
}

function reviewOf(match: Match, seat: number): ReviewProgress {
  const progress = [...review(stepsOf(match), seat)];
  return itemAt(progress, progress.length - 1);
}

function marksIn(reviews: readonly ReviewProgress[]) {
  const total = (field: "mistakes" | "judged") => reviews.reduce((sum, each) => sum + each[field], 0);
  const share = total("mistakes") / total("judged");
  return { share, text: `${total("mistakes")} of ${total("judged")} (${(100 * share).toFixed(2)}%)` };
}

function plantedRow(seeds: readonly number[], play = plantedGame): Row {
  return {
    name: "review: planted holes",
    async run() {
      const games = seeds.map((seed) => {
        const { match, planted } = play(seed);
        const top = reviewOf(match, 0).findings.slice(0, TOP);
        const found = planted.filter((piece) => top.some((finding) => finding.piece === piece));
        return { planted: planted.length, found: found.length, opponent: reviewOf(match, 1) };
      });
      const total = (field: "planted" | "found") => games.reduce((sum, game) => sum + game[field], 0);
      const clean = marksIn(games.map(({ opponent }) => opponent));
      return {
        passed: total("found") >= 0.9 * total("planted") && clean.share < 0.01,
        figures: `${total("found")} of ${total("planted")} among the top ${TOP}, in ${seeds.length} games of ${GAME_PIECES} pieces; of the opponent's placements it marks ${clean.text}`,
      };
    },
  };
}

function levelsRow(seeds: readonly number[]): Row {
  return {
    name: "review: marks by level",
    async run() {
      const marks = [1, 2, 3, 4, 5].map((level) =>
        marksIn(
          seeds.map((seed) => evenGame(level, seed)).flatMap((match) => [reviewOf(match, 0), reviewOf(match, 1)]),
        ),
      );
      const falls = marks.every(({ share }, index) => share < (marks[index - 1]?.share ?? Infinity));
      return {
        passed: falls && itemAt(marks, 4).share < 0.01,
        figures: marks.map(({ text }, index) => `level ${index + 1}: ${text}`).join(", "),
      };
    },
  };
}

export function reviewRows(seeds: readonly number[]): Row[] {
  return [plantedRow(seeds), levelsRow(seeds.slice(0, Math.ceil(LEVEL_GAMES_SHARE * seeds.length)))];
}
