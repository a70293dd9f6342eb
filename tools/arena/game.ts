import type { Move } from "@wellduel/analysis";
import { BoardController, type Level, search, searchFor, type Thinker, type Weights } from "@wellduel/bot";
import { type Board, itemAt, type Key, type Match, Referee, type Rules } from "@wellduel/engine";
import { seededDealer, seededDraw } from "@wellduel/engine/testing";

/** About what a level-5 search and its trip to a worker take on a real server. */
const THINK_FRAMES = 3;

export interface Game {
  readonly rules: Rules;
  /** By seat. */
  readonly levels: readonly Level[];
  /** By seat, in place of those that the levels would choose for the rules. */
  readonly weights?: readonly (Weights | undefined)[];
  readonly seed: number;
  /** Replaces the moves that a search found for a board. */
  choose?(board: Board, moves: Move[]): Move[];
  /** Called on every frame. The game stops when it returns true, if it has not ended by itself. */
  onFrame?(match: Match, frame: number): boolean;
}

/** Bots play the real engine with no clock and no network, so a game is a function of its seed. */
export function playGame({ rules, levels, weights, seed, choose, onFrame }: Game): Match {
  const referee = new Referee(rules, seededDealer(rules, seed));
  const { match } = referee;
  const seats = [...levels.keys()];
  let frame = 0;
  const replies = new Map<number, { readonly dueFrame: number; give(): void }>();

  const pilots = levels.map((level, seat) => {
    const chosen = searchFor(level, rules);
    const settings = { ...chosen, weights: weights?.[seat] ?? chosen.weights };
    const thinker: Thinker = {
      think(position, reply) {
        const found = search(position, settings);
        const moves = choose?.(itemAt(match.boards, seat), found) ?? found;
        replies.set(seat, { dueFrame: frame + THINK_FRAMES, give: () => reply(moves) });
      },
    };
    const tap = (key: Key) => {
      for (const down of [true, false]) referee.key(seat, key, down);
    };
    return new BoardController(
      { board: () => itemAt(match.boards, seat), tap },
      thinker,
      level,
      seededDraw(seed * 2 + seat),
    );
  });

  for (; !match.result && !onFrame?.(match, frame); frame++) {
    referee.advance(seats, frame);
    for (const { dueFrame, give } of replies.values()) if (dueFrame === frame) give();
    for (const pilot of pilots) pilot.step();
  }
  return match;
}
