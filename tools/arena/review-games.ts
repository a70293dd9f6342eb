import type { Move } from "@wellduel/analysis";
import { botLevel } from "@wellduel/bot";
import {
  type Board,
  cellsOf,
  FULL_MASK,
  itemAt,
  type Match,
  place,
  RULE_SETS,
  type Rules,
  rulesFor,
  type Terrain,
} from "@wellduel/engine";
import { seededDraw } from "@wellduel/engine/testing";
import { playGame } from "./game.ts";

const REVIEWED_RULES = rulesFor(RULE_SETS.modern, 2);
/** A game stops when the first seat has placed this many. */
export const GAME_PIECES = 100;
const PLANTS = 3;
/** One placement is planted in each stretch of this many, and not among its first or last five. */
const STRETCH = 30;

const isLongEnough = ({ boards }: Match) => itemAt(boards, 0).pieces >= GAME_PIECES;

/** Empty cells with a filled one anywhere above. It is counted here, so that the check does not rest on the search's own idea of a hole. */
function holesIn(terrain: Terrain): number {
  let [above, holes] = [0, 0];
  for (const row of terrain.toReversed()) {
    holes += (above & ~row & FULL_MASK).toString(2).replaceAll("0", "").length;
    above |= row;
  }
  return holes;
}

function makesHole({ rules, stack }: Board, { piece }: Move): boolean {
  return holesIn(place(stack, piece.kind, cellsOf(rules.shapes, piece)).stack.terrain) > holesIn(stack.terrain);
}

export function evenGame(level: number, seed: number, rules: Rules = REVIEWED_RULES): Match {
  return playGame({ rules, levels: [botLevel(level), botLevel(level)], seed, onFrame: isLongEnough });
}

/** A level-5 duel in which the first seat three times plays a placement drawn evenly from all that make a hole. */
export function plantedGame(seed: number): { readonly match: Match; readonly planted: number[] } {
  const draw = seededDraw(seed + 1_000_000);
  const pieces = Array.from({ length: PLANTS }, (_, index) => index * STRETCH + 6 + draw(STRETCH - 10));
  function choose(board: Board, moves: Move[]): Move[] {
    if (board.seat !== 0 || !pieces.includes(board.pieces + 1)) return moves;
    const holeMaking = moves.filter((move) => makesHole(board, move));
    const first = draw(holeMaking.length);
    return [...holeMaking.slice(first), ...holeMaking.slice(0, first)];
  }
  const match = playGame({
    rules: REVIEWED_RULES,
    levels: [botLevel(5), botLevel(5)],
    seed,
    choose,
    onFrame: isLongEnough,
  });
  return { match, planted: pieces.filter((piece) => piece <= itemAt(match.boards, 0).pieces) };
}
